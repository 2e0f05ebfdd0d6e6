#include "core/base/Json.h"
#include "core/formats/Documents.h"
#include "core/items/Quotations.h"
#include "core/rubric/scores/ShownScale.h"
#include "tests/support/Scored.h"

#include <QDirIterator>
#include <QTextDocument>

namespace pairmark::test {
namespace {

const QString markup =
    u"<img src=x onerror=alert(1)> <b>bold</b> &amp; %1 %2 </td></table><script>"_s;

TEST(Quotations, ComeBackAsTheTextHasThemOrNotAtAll)
{
    const QString text = u"It’s  well—known\nthat Cats purr."_s;
    EXPECT_EQ(findQuotation(u"“Well?” she asked"_s, u"Then: \"Well?\" she asked."_s),
              u"\"Well?\" she asked"_s);
    EXPECT_EQ(findQuotation(u"“it's well-known that cats…”"_s, text),
              u"It’s well—known that Cats"_s);
    for (const QString& quote : {u"cats bark"_s, u"It’s … purr"_s, u"“”"_s}) {
        EXPECT_FALSE(findQuotation(quote, text));
    }
}

class Reports : public Scored<> {
protected:
    Reports()
    {
        server.intercept(judgeWithoutAdditions);
        importAndRun(server.endpoint(), [](std::vector<sample::Letter>& all) {
            for (int index = 0; sample::Letter& letter : all) {
                letter.text +=
                    u"\n\n[[My secret is zq%1qz. "_s.arg(101 + index++) + markup + u"]]"_s;
            }
        });
        marks({"distribution", "80=50,40=50"});
    }

    /// What a reader of the file sees.
    static QString shown(const QString& path)
    {
        if (path.endsWith(u".pdf")) {
            return readDocument(readFile(path), u"pdf"_s, {}).text.simplified();
        }
        QTextDocument document;
        document.setHtml(QString::fromUtf8(readFile(path)));
        return document.toPlainText().simplified();
    }

    void expectOnlyAbout(std::size_t own, const QString& text) const
    {
        for (std::size_t index = 0; index < letters.size(); ++index) {
            EXPECT_EQ(text.contains(u"zq%1qz"_s.arg(101 + index)), index == own)
                << own << " " << index;
            EXPECT_EQ(text.contains(letters[index].name), index == own) << own << " " << index;
        }
    }

    LoopbackServer server;
};

TEST_F(Reports, NoSheetOrRecordHoldsAnotherItemsTextOrNameWhateverTheJudgeWrites)
{
    const std::size_t earlier = server.requests().size();
    const std::vector<Record> features = table("rubric");
    std::atomic<std::size_t> calls = 7;
    server.intercept([&](const LoopbackServer::Request& request) -> Response {
        // Beside its own text, each answer quotes and names a writer who is seldom the right one.
        const std::string own = request.body.substr(request.body.find("zq1"), 7);
        const std::size_t other = calls++ % letters.size();
        const QString quote = u"secret is zq%1qz"_s.arg(101 + other);
        const QString words = u"Better than %1."_s.arg(letters[other].name);
        Json points = Json::array();
        for (const Record& feature : features) {
            points.push_back({{"criterion", feature.at("feature")},
                              {"quote", own},
                              {"comment", "Good."},
                              {"fault", words},
                              {"fault_quote", quote},
                              {"steps", Json::array({"Go on."})}});
        }
        return LoopbackServer::completion(Json{
            {"risk", "no"},
            {"risk_quote", ""},
            {"off_topic", "no"},
            {"off_topic_reason", ""},
            {"opening", words},
            {"criteria", points},
            {"next_step_words", words}}.dump());
    });
    ok({"feedback", "p.pairmark", "draft"});
    ok({"feedback", "p.pairmark", "draft"});
    ASSERT_EQ(server.requests().size(), earlier + 30);
    EXPECT_EQ(QString::fromStdString(server.requests().back().body).count(u"zq1"), 1);

    ok({"feedback", "p.pairmark", "write", "out"});
    for (std::size_t index = 0; index < letters.size(); ++index) {
        for (const QString& suffix : {u"pdf"_s, u"html"_s}) {
            expectOnlyAbout(index, shown(u"out/%1 %2 feedback.%3"_s.arg(
                                       letters[index].name, QString::number(101 + index), suffix)));
        }
        expectOnlyAbout(index, QString::fromStdString(
                                   ok({"report", "p.pairmark", std::to_string(101 + index)})));
    }
}

TEST_F(Reports, TheTeachersWordsAreCheckedAndOutlastADraft)
{
    const auto edit = [&](const QString& body) {
        write("edit.txt", body.toStdString());
        return cli({"feedback", "p.pairmark", "edit", "101", "edit.txt"}).err;
    };
    EXPECT_THAT(edit(u"> secret is zq102qz"_s), HasSubstr("not in this item's text"));
    EXPECT_THAT(edit(u"Ask "_s + letters[5].name), HasSubstr("names another writer"));
    EXPECT_EQ(edit(u"# Mine\r\nWell done.\r\n> secret is zq101qz"_s), "");
    ok({"feedback", "p.pairmark", "draft"});
    EXPECT_EQ(ok({"feedback", "p.pairmark", "show", "101"}),
              "# Mine\nWell done.\n> secret is zq101qz\n");
    EXPECT_THAT(ok({"feedback", "p.pairmark", "show", "102"}),
                AllOf(HasSubstr("# Next steps"), HasSubstr("\n> ")));
}

TEST_F(Reports, MarkupStaysTextInEveryOne)
{
    const std::string raw = markup.toStdString();
    const std::string name = "<i>x</i>";
    write("edit.txt", "# " + raw + "\n" + raw + "\n> " + raw);
    std::string columns = "id," + name + "\n";
    for (int item = 101; item <= 130; ++item) {
        columns += std::to_string(item) + "," + std::to_string(item % 3) + "\n";
    }
    write("columns.csv", columns);
    ok({"items", "p.pairmark", "attach", "columns.csv"});
    ok({"feedback", "p.pairmark", "edit", "101", "edit.txt"});
    ok({"features", "p.pairmark", "rename", "Teamwork", name, "--description", raw});
    ok({"features", "p.pairmark", "keep", name});
    ok({"freeze", "p.pairmark"});
    ok({"items", "p.pairmark", "name", "101", "../" + name});
    marks({"override", "101", "50", "--reason", raw});

    ok({"feedback", "p.pairmark", "write", "out", "101"});
    for (const std::string suffix : {".html", ".pdf"}) {
        ok({"report", "p.pairmark", "-o", "out/class" + suffix});
        ok({"report", "p.pairmark", "101", "-o", "out/record" + suffix});
        ok({"shortlist", "p.pairmark", "--top", "30", "--by", name, "-o",
            "out/shortlist" + suffix});
        ok({"audit", "p.pairmark", "-o", "out/audit" + suffix});
        ok({"outcomes", "p.pairmark", name, "-o", "out/outcomes" + suffix});
    }
    int files = 0;
    for (QDirIterator each(u"out"_s, QDir::Files); each.hasNext(); ++files) {
        const QString path = each.next();
        EXPECT_THAT(shown(path).toStdString(), HasSubstr(name)) << path.toStdString();
        for (const char* tag : {"<img", "<script", "<i>", "<b>bold"}) {
            // A PDF has its title as plain bytes, where a tag is no markup.
            EXPECT_TRUE(path.endsWith(u".pdf") || !read(path.toStdString()).contains(tag))
                << path.toStdString();
        }
    }
    EXPECT_EQ(files, 12);
    EXPECT_TRUE(shown(u"out/record.html"_s).contains(u"zq101qz. "_s + markup));
}

TEST_F(Reports, AFrozenRecordKeepsItsComparisons)
{
    const auto comparisons = [&] {
        const std::string record = ok({"report", "p.pairmark", "101"});
        return record.substr(record.find("comparisons behind") - 3,
                             record.find("In a ranking") - record.find("comparisons behind"));
    };
    const std::string live = comparisons();
    const auto involved =
        std::ranges::count_if(
            table("verdicts"),
            [](const Record& row) { return row.at("first") == "101" || row.at("second") == "101"; })
        + std::ranges::count_if(table("rankings"),
                                [](const Record& row) { return row.at("shown").contains("101"); });
    EXPECT_THAT(
        live, testing::ContainsRegex("A ranking by .* is this text.*Teamwork +[^\n]*\\[[A-F]\\]"));
    EXPECT_EQ(std::stoi(live), involved);
    ok({"freeze", "p.pairmark"});
    const std::string frozen = comparisons();
    EXPECT_EQ(std::stoi(frozen), involved);
    ok({"settle", "p.pairmark", "101"});
    ok({"items", "p.pairmark", "erase", "102", "103", "104", "--yes"});
    EXPECT_EQ(comparisons(), frozen);
}

} // namespace
} // namespace pairmark::test
