#include "core/formats/Zip.h"
#include "core/hiring/Casework.h"
#include "core/store/Query.h"
#include "tests/support/Posted.h"

namespace pairmark::test {
namespace {

class Decisions : public Posted<> {
protected:
    Decisions() { runForPost(server.endpoint()); }

    LoopbackServer server;
};

TEST_F(Decisions, TheLogIsOnlyAddedToAndNamesTheScaleAndTheApplicantsOwnId)
{
    write("ids.csv", "id,Candidate ID\n101,C-9\n");
    ok({"items", "p.pairmark", "attach", "ids.csv"});
    EXPECT_THAT(refusal({"decide", "p.pairmark", "101", "advance"}), HasSubstr("needs a reason"));
    EXPECT_THAT(refusal({"decide", "p.pairmark", "101", "hire", "--reason", "x"}),
                HasSubstr("advance, hold or reject"));
    EXPECT_THAT(refusal({"decide", "p.pairmark", "101", "999", "hold", "--reason", "x"}),
                HasSubstr("999"));
    EXPECT_EQ(table("scores").front().at("scale"), "");

    ok({"decide", "p.pairmark", "101", nameOf("102"), "101", "Hold", "--reason", "Wait", "--by",
        "Pat"});
    ok({"settle", "p.pairmark"});
    ok({"freeze", "p.pairmark", "--name", "v2"});
    ok({"decide", "p.pairmark", "101", "advance", "--reason", "Best fit"});
    refusal({"undo", "p.pairmark"});

    const auto log = table("decisions");
    EXPECT_THAT(ok({"export", "p.pairmark", "decisions"}),
                HasSubstr("item,name,decision,reason,by,time,"));
    EXPECT_EQ(columnOf(log, "decision"), (Words{"hold", "hold", "advance"}));
    EXPECT_EQ(columnOf(log, "scale"), (Words{"v1", "v1", "v2"}));
    EXPECT_EQ(columnOf(log, "applicant_id"), (Words{"C-9", "102", "C-9"}));
    EXPECT_EQ(columnOf(log, "in_force"), (Words{"no", "yes", "yes"}));
    EXPECT_THAT(columnOf(log, "by"), testing::ElementsAre("Pat", "Pat", Not("")));

    Project project(u"p.pairmark"_s, Project::Access::Write);
    for (const char* sql : {"DELETE FROM decisions", "UPDATE decisions SET decision = 'reject'"}) {
        EXPECT_NE(errorOf([&] { Query(project, sql).run(); }), "no error") << sql;
    }
}

TEST_F(Decisions, NonePassesToAnotherPerson)
{
    ok({"decide", "p.pairmark", "101", "102", "103", "104", "reject", "--reason", "Thin"});
    const std::vector<sample::Letter> others = sample::writeLetters(2, 9);
    CsvWriter csv;
    csv.texts({u"id"_s, u"name"_s, u"text"_s}).endRow();
    csv.texts({u"101"_s, u"Zed Newman"_s, others[0].text}).endRow();
    csv.texts({u"102"_s, letters[1].name, others[1].text}).endRow();
    write("in.csv", csv.utf8().toStdString());
    ok({"import", "p.pairmark", "in.csv", "--replace"});
    ok({"items", "p.pairmark", "name", "103", "Ada Renamed"});
    ok({"items", "p.pairmark", "join", "105", "104"});

    const auto log = table("decisions");
    EXPECT_EQ(columnOf(log, "in_force"), (Words{"no", "yes", "yes", "no"}));
    EXPECT_EQ(columnOf(log, "name"),
              (Words{nameOf("101"), nameOf("102"), "Ada Renamed", nameOf("104")}));
    Project project(u"p.pairmark"_s, Project::Access::Read);
    EXPECT_EQ(readCasework(project).lapsed, (std::set{ItemId(1), ItemId(5)}));
}

TEST_F(Decisions, AReasonThatLooksLikeAFormulaOrMarkupStaysTextInEveryExport)
{
    const std::string formula = "=HYPERLINK(1)<i>x";
    ok({"decide", "p.pairmark", "101", "reject", "--reason", formula, "--by", formula});
    ok({"items", "p.pairmark", "leave-out", "102", "--reason", formula});
    ok({"export", "p.pairmark", "decisions", "-o", "log.csv"});
    ok({"shortlist", "p.pairmark", "--audit", "audit"});
    for (const char* file : {"log.csv", "audit/decisions.csv", "audit/left-out.csv"}) {
        EXPECT_THAT(read(file),
                    AllOf(HasSubstr("'" + formula), Not(testing::ContainsRegex("[,\"]=HYPER"))))
            << file;
    }
    EXPECT_THAT(ok({"export", "p.pairmark", "decisions"}), HasSubstr("'" + formula));

    ok({"export", "p.pairmark", "decisions", "-o", "log.xlsx"});
    Zip workbook(u"log.xlsx"_s);
    std::string xml;
    for (const auto& entry : workbook.entries()) {
        xml += workbook.read(entry).toStdString();
    }
    EXPECT_THAT(xml, AllOf(HasSubstr(">=HYPERLINK(1)&lt;i"), Not(HasSubstr("<f>"))));
    ok({"shortlist", "p.pairmark", "--explain", "101", "-o", "own.html"});
    EXPECT_THAT(read("own.html"), HasSubstr("=HYPERLINK(1)&lt;i&gt;x"));
}

TEST_F(Decisions, AnExplanationNamesNobodyElse)
{
    const QStringList other = letters[4].name.split(u' ');
    ASSERT_FALSE(letters[0].name.contains(other.front()) || letters[0].name.contains(other.back()));
    decide("101", "reject",
           std::format("Less teamwork than {} and {}, 107 or candidate {}",
                       other.front().toStdString(), nameOf("106"), aliasNumberOf(ItemId(12))));
    const std::string told = ok({"shortlist", "p.pairmark", "--explain", "101"});
    EXPECT_THAT(told, AllOf(HasSubstr(nameOf("101")), HasSubstr("not being taken further"),
                            HasSubstr("Availability:"),
                            HasSubstr("Motivation: Your application was"), Not(HasSubstr("Pat")),
                            HasSubstr("Less teamwork than [someone else] and [someone else], "
                                      "[someone else] or [someone else]")));
}

TEST_F(Decisions, ErasureTakesDecisionsRatingsAndQuotationsButKeepsTheCounts)
{
    ok({"items", "p.pairmark", "name", "104", "Zqfirst Zqlast"});
    decide("104", "hold", "zqsecret one");
    decide("104", "reject", "zqsecret two");
    decide("105", "advance", "Better than zqfirst");
    job({"correct", "104", "Availability", "not-stated", "--by", "zqsecret"});
    job({"swap-test", "--pairs", "30"});
    ok({"panel", "p.pairmark", "pack", "pack", "104", "105"});
    std::string sheet = "code,overall,note\n";
    for (const std::string& code : columnOf(recordsIn(read("pack/rating-sheet.csv")), "code")) {
        sheet += code
                 + (code.contains(std::format("C{}-", aliasNumberOf(ItemId(4))))
                        ? ",2,zqsecret three\n"
                        : ",4,Ahead of Zqlast\n");
    }
    write("back.csv", sheet);
    ok({"panel", "p.pairmark", "take", "back.csv", "Sam"});
    const auto textsWithACue = [] {
        Project project(u"p.pairmark"_s, Project::Access::Read);
        return Query(project,
                     "SELECT count(*) FROM texts WHERE body LIKE '%[name]' AND body LIKE '%child%'")
            .first<int>()
            .value_or(0);
    };
    const int twins = textsWithACue();

    ok({"items", "p.pairmark", "erase", "104", "--yes"});
    const QByteArray bytes = readFile(u"p.pairmark"_s).toLower();
    for (const char* trace : {"zqsecret", "zqfirst", "zqlast"}) {
        EXPECT_FALSE(bytes.contains(trace)) << trace;
    }
    EXPECT_EQ(textsWithACue(), twins - 1);
    EXPECT_EQ(columnOf(table("decisions"), "item"), Words{"105"});
    EXPECT_EQ(columnOf(table("ratings"), "item"), Words{"105"});
    {
        Project project(u"p.pairmark"_s, Project::Access::Read);
        EXPECT_FALSE(Query(project, "SELECT 1 FROM must_have_answers WHERE item = 4 UNION SELECT 1 "
                                    "FROM criterion_quotes WHERE item = 4")
                         .next());
    }
    ok({"shortlist", "p.pairmark", "--audit", "audit"});
    const QString report = QString::fromStdString(read("audit/report.html"))
                               .replace(QRegularExpression(u"<[^>]*>"_s), u" "_s)
                               .simplified();
    EXPECT_THAT(report.toStdString(),
                AllOf(HasSubstr("advanced 1 0 on hold 0 0 rejected 0 1"),
                      HasSubstr("since erased: 1."), HasSubstr("In 30 pairs")));
}

} // namespace
} // namespace pairmark::test
