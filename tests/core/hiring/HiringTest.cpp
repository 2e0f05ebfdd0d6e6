#include "core/base/Json.h"
#include "tests/support/Scored.h"

#include <QDir>

namespace pairmark::test {
namespace {

class Hiring : public Scored<> {
protected:
    LoopbackServer server;
};

TEST_F(Hiring, TheShortlistShowsTiesAndImpactRatiosOfGroupsThatTheJudgeNeverSaw)
{
    importAndRun(server.endpoint());
    // Of the best ten, 8 are among the 15 in one group and 2 among the 13 in the other.
    std::string groups = "Applicants\n\nref;Region\n";
    const Words order = ranking();
    for (int rank = 0; rank < 30; ++rank) {
        const bool isNorth = rank >= 22 || (rank >= 2 && rank < 9);
        const std::string north = rank % 2 == 0 ? "North" : " north";
        const std::string other = rank < 2 ? "I do not wish to answer" : "South";
        groups += order[rank] + ";" + (isNorth ? north : other) + "\n";
    }
    write("groups.csv", groups);
    ok({"items", "p.pairmark", "attach", "groups.csv"});
    ok({"import", "p.pairmark", "in.csv"});
    EXPECT_THAT(
        ok({"shortlist", "p.pairmark", "--by", "region,SEX", "--audit", "audit"}),
        AllOf(HasSubstr("too close to call"), HasSubstr("0.28, low"), HasSubstr("region × SEX")));

    const auto impact = recordsIn(read("audit/impact.csv"));
    EXPECT_EQ(columnOf({impact.begin(), impact.begin() + 3}, "people"), (Words{"15", "13", "2"}));
    EXPECT_NEAR(std::stod(impact[1].at("listed_ratio")), (2.0 / 13) / (8.0 / 15), 1e-4);
    EXPECT_NEAR(std::stod(impact[1].at("above_median_ratio")), 1, 1e-4);
    const auto candidates = recordsIn(read("audit/candidates.csv"));
    EXPECT_EQ(candidates.front().at("item"), order.back());
    EXPECT_EQ(std::ranges::count(columnOf(candidates, "listed"), "yes"), 10);
    EXPECT_EQ(candidates[10].at("close"), "yes");
    for (const LoopbackServer::Request& request : server.requests()) {
        ASSERT_THAT(request.body, Not(HasSubstr("Xfemale")));
    }
    EXPECT_THAT(refusal({"shortlist", "p.pairmark", "--by", "age"}),
                HasSubstr("they have “sex”, “Region”"));
    EXPECT_THAT(refusal({"shortlist", "p.pairmark", "--top", "31"}), HasSubstr("between 1 and 30"));
}

TEST_F(Hiring, AnErasedPersonIsInNoByteOfTheFileAndOthersKeepTheirScoresAndMarks)
{
    // The judge quotes them in its citations, and once in an answer that cannot be used.
    std::atomic<bool> hasRambled = false;
    server.intercept([&](const LoopbackServer::Request& request) -> Response {
        if (!request.body.contains("zqsecret") || !request.body.contains("criteria on which A")) {
            return judgeWithoutAdditions(request);
        }
        if (!hasRambled.exchange(true)) {
            return LoopbackServer::completion("It says zqsecret.");
        }
        return LoopbackServer::completion(
            R"({"criteria": [{"name": "zqsecret talk", "description": "Says zqsecret.", "stronger": "A"}], "overall": "A"})");
    });
    importAndRun(server.endpoint(), [](std::vector<sample::Letter>& all) {
        all[3].name = u"Zqfirst Zqlast"_s;
        all[3].text += u"\n\n[["_s + u" zqsecret one"_s.repeated(900) + u"]]"_s;
    });
    write("in.csv", QString::fromStdString(read("in.csv"))
                        .replace(u"zqsecret one"_s, u"zqsecret two"_s)
                        .toStdString());
    ok({"import", "p.pairmark", "in.csv"});
    ok({"run", "p.pairmark"});
    ok({"review", "p.pairmark", "judge", "104", "105", "A"});
    ok({"freeze", "p.pairmark"});
    writeLetters("late", 8, 2);
    ok({"score", "p.pairmark", "late"});
    const Words order = ranking();
    marks({"give", order[0] + "=20", order[1] + "=30", order[36] + "=80", order[37] + "=90",
           "104=55"});
    marks({"override", "104", "60", "--reason", "zqsecret reason"});
    marks({"override", "105", "60", "--reason", "Copied from Zqfirst Zqlast"});
    EXPECT_THAT(ok({"report", "p.pairmark", "105"}), Not(HasSubstr("Zqlast")));
    ok({"feedback", "p.pairmark", "draft"});
    write("edit.txt", "> zqsecret two");
    ok({"feedback", "p.pairmark", "edit", "104", "edit.txt"});
    const auto without104 = [&](const std::string& name, const std::string& column) {
        auto rows = table(name);
        std::erase_if(rows, [](const Record& row) { return row.at("item") == "104"; });
        return columnOf(rows, column);
    };
    const auto state = [&] {
        return std::tuple(without104("scores", "overall"), without104("scores", "overall se"),
                          without104("marks", "mark"),
                          Json::parse(ok({"status", "p.pairmark", "--json"}))["cost_usd"].dump());
    };
    const auto before = state();

    EXPECT_THAT(refusal({"items", "p.pairmark", "erase", "104"}), HasSubstr("--yes"));
    ASSERT_THAT(read("p.pairmark"),
                AllOf(HasSubstr("zqsecret one"), HasSubstr("zqsecret talk"), HasSubstr("Zqlast")));
    ok({"items", "p.pairmark", "erase", "Zqfirst Zqlast", "--yes"});
    const std::string bytes = QByteArray::fromStdString(read("p.pairmark")).toLower().toStdString();
    for (const char* trace : {"zqsecret", "zqfirst", "zqlast"}) {
        EXPECT_EQ(bytes.find(trace), std::string::npos)
            << bytes.substr(bytes.find(trace) - 60, 120);
    }
    EXPECT_EQ(QDir().entryList({u"p.*"_s}), QStringList{u"p.pairmark"_s});
    EXPECT_EQ(state(), before);
    EXPECT_EQ(table("scores").size(), 37U);

    // The project goes on working, without them as an anchor.
    write("later/x.txt", sample::writeLetters(1, 3)[0].text.toStdString());
    ok({"score", "p.pairmark", "later"});
    ok({"run", "p.pairmark"});
    EXPECT_EQ(table("failures").size(), 0U);
}

} // namespace
} // namespace pairmark::test
