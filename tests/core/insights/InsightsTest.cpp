#include "core/base/Json.h"
#include "core/sample/Catalogue.h"
#include "tests/support/Scored.h"

namespace pairmark::test {
namespace {

class Insights : public Scored<> {
protected:
    static double figure(const std::string& file, const std::string& measure,
                         const std::string& feature = "", const std::string& column = "value")
    {
        const auto rows = recordsIn(read(file));
        const auto found = std::ranges::find_if(rows, [&](const Record& row) {
            return row.at("measure") == measure && row.at("feature") == feature;
        });
        return found == rows.end() ? NAN : std::stod(found->at(column));
    }

    static double firstFeatureOf(const sample::Letter& letter)
    {
        return sample::readLetter(letter.text).value_or(std::vector{0.0}).front();
    }

    const std::string firstFeature = sample::catalogue().planted.front().name.toStdString();
    LoopbackServer server;
};

TEST_F(Insights, ASecondModelIsSetBesideTheFirstAndChangesNoScore)
{
    importAndRun(server.endpoint());
    const auto before = table("scores");
    const std::size_t calls = server.requests().size();
    // It always picks the first text.
    server.intercept([](const LoopbackServer::Request& request) -> Response {
        return LoopbackServer::rankedByPlace(request.body);
    });
    const Words command{"audit", "p.pairmark", "--second-opinion", "other", "--pairs", "30"};
    EXPECT_THAT(ok(command), AllOf(HasSubstr("gpt-6-luna and other on the same pairs"),
                                   testing::ContainsRegex("shown first .*% +\\(.*100% \\(")));
    ok(command);
    ok({"run", "p.pairmark"});
    EXPECT_EQ(server.requests().size(), calls + 30);
    EXPECT_EQ(table("scores"), before);
}

TEST_F(Insights, AColumnOfNumbersOrOfYesAndNoIsForetold)
{
    importAndRun(server.endpoint());
    std::string columns = "id;sales;hired;remark;same\n";
    for (int item = 101; const sample::Letter& letter : letters) {
        const double level = firstFeatureOf(letter);
        columns += std::to_string(item++) + ";"
                   + QString::number(50 + 10 * level).replace(u'.', u',').toStdString()
                   + (level > 0 ? ";YES" : ";no") + ";fine;1\n";
    }
    write("columns.csv", columns);
    ok({"items", "p.pairmark", "attach", "columns.csv"});
    ok({"outcomes", "p.pairmark", "Sales", "-o", "sales.csv"});
    EXPECT_GT(figure("sales.csv", "weight", firstFeature, "low"), 0);
    EXPECT_GT(figure("sales.csv", "r2"), figure("sales.csv", "length_r2"));
    EXPECT_THAT(ok({"outcomes", "p.pairmark", "hired"}), HasSubstr("How often it is foretold"));
    EXPECT_THAT(refusal({"outcomes", "p.pairmark", "remark"}), HasSubstr("has “fine”"));
    EXPECT_THAT(refusal({"outcomes", "p.pairmark", "same"}), HasSubstr("the same for every item"));
}

TEST_F(Insights, PairsAreComparedWithinThemselvesWithTheirContextAndWithoutTheOutcome)
{
    letters = sample::writeLetters(240, 4);
    CsvWriter csv;
    csv.texts(u"prompt,chosen,rejected"_s.split(u',')).endRow();
    for (std::size_t index = 0; index <= letters.size(); index += 2) {
        // The last row repeats the first.
        const std::size_t one = index % letters.size();
        const auto [rejected, chosen] =
            std::ranges::minmax(letters[one], letters[one + 1], {}, firstFeatureOf);
        csv.text(u"Advert zq%1"_s.arg(one / 4)).text(chosen.text).text(rejected.text).endRow();
    }
    write("pairs.csv", csv.utf8().toStdString());
    EXPECT_THAT(ok({"import-pairs", "p.pairmark", "pairs.csv"}), HasSubstr("120 pairs"));
    const Words run{"run",        "p.pairmark",      "--task",  "Letters",
                    "--endpoint", server.endpoint(), "--model", "m"};
    EXPECT_THAT(cli(run).err, HasSubstr("in 340 comparisons"));
    const auto verdicts = table("verdicts");
    EXPECT_EQ(verdicts.size(), 340U);
    for (const Record& row : verdicts) {
        ASSERT_EQ(row.at("first").substr(0, 10), row.at("second").substr(0, 10));
    }
    EXPECT_THAT(
        server.requests().back().body,
        AllOf(HasSubstr("BEGIN CONTEXT"), HasSubstr("Advert zq"), Not(HasSubstr("chosen"))));
    const std::size_t calls = server.requests().size();
    ok(run);
    EXPECT_EQ(server.requests().size(), calls);

    ok({"outcomes", "p.pairmark", "-o", "o.csv"});
    EXPECT_GT(figure("o.csv", "weight", firstFeature, "low"), 0);
    EXPECT_GT(figure("o.csv", "accuracy", "", "low"), 0.55);
    EXPECT_NEAR(figure("o.csv", "length_accuracy"), 0.5, 0.15);
    EXPECT_THAT(refusal({"shortlist", "p.pairmark"}), HasSubstr("cannot be ranked"));
}

} // namespace
} // namespace pairmark::test
