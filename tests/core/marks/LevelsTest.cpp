#include "core/base/Json.h"
#include "core/formats/Documents.h"
#include "core/formats/Zip.h"
#include "core/rubric/import/LevelHeadings.h"
#include "tests/support/Levelled.h"

#include <QDir>

#include <format>
#include <ranges>
#include <set>

namespace pairmark::test {
namespace {

std::string levelsIn(const QStringList& headings)
{
    std::map<int, QString> columns;
    for (const QString& heading : headings) {
        columns.emplace(int(columns.size()), heading);
    }
    std::string text;
    for (const auto& [column, level] : levelsNamedBy(columns)) {
        text += std::format("{}={};", level.name.toStdString(), level.worth);
    }
    return text;
}

TEST(LevelHeadings, SayTheirWorthInAnyUsualWayOrByTheirOrder)
{
    EXPECT_EQ(levelsIn({u"Meets (3)"_s, u"2 - Nearly"_s, u"Weak: 0,5 pts"_s, u"Best [7-8]"_s,
                        u"Level 4"_s, u"Notes"_s}),
              "Meets=3;Nearly=2;Weak=0.5;Best=8;Level 4=4;");
    EXPECT_EQ(levelsIn({u"Excellent"_s, u"Good"_s, u"Poor"_s, u"Comments"_s}),
              "Excellent=3;Good=2;Poor=1;");
    EXPECT_EQ(levelsIn({u"Emerging"_s, u"Secure"_s}), "Emerging=1;Secure=2;");
    EXPECT_EQ(levelsIn({u"Red"_s, u"Green"_s}), "");
}

using ImportedLevels = Workspace;

TEST_F(ImportedLevels, VerdictsCountForTheCriterionOfTheirNameWhicheverComesFirst)
{
    std::string verdicts = "first,second,Teamwork,motivation\n";
    for (int first = 0; first < 8; ++first) {
        for (int second = first + 1; second < 8; ++second) {
            verdicts += std::format("e{0},e{1},B,B\ne{1},e{0},A,A\n", first, second);
        }
    }
    write("v.csv", verdicts);
    write("r.csv", departmentRubric);
    ok({"import-verdicts", "p.pairmark", "v.csv"});
    ok({"features", "p.pairmark", "import", "r.csv"});
    write("t.csv", "id,text\ne0,Some words\n");
    ok({"import", "q.pairmark", "t.csv"});
    ok({"features", "q.pairmark", "import", "r.csv"});
    ok({"import-verdicts", "q.pairmark", "v.csv"});
    for (const std::string project : {"p.pairmark", "q.pairmark"}) {
        ok({"levels", project, "give", "e0", "Teamwork=1", "Motivation=1"});
        ok({"levels", project, "give", "e4", "Teamwork=meets", "Motivation=3"});
        ok({"levels", project, "give", "e7", "Teamwork=4", "Motivation=4"});
        const Words marks = columnOf(table("marks", project), "mark");
        EXPECT_EQ((Words{marks[0], marks[4], marks[7]}), (Words{"3", "9", "12"}));
        EXPECT_TRUE(std::ranges::is_sorted(
            marks, {}, [](const std::string& mark) { return std::stod(mark); }));
    }
}

class Levels : public Levelled<> {
protected:
    Levels() { runWithRubric(server.endpoint()); }

    /// Has every text inspected by a judge whose answers `alter` may change.
    void inspectAgain(const std::function<void(Json&, const std::string& request)>& alter)
    {
        server.intercept([alter](const LoopbackServer::Request& request) -> Response {
            Json answer{{"risk", "no"},
                        {"risk_quote", ""},
                        {"off_topic", "no"},
                        {"off_topic_reason", ""},
                        {"opening", "A fair start."},
                        {"criteria", Json::array()},
                        {"next_step_words", "Siguiente paso"}};
            answer["criteria"].push_back(
                {{"criterion", "Teamwork"},
                 {"quote", "not in any text"},
                 {"comment", "Clear."},
                 {"fault", "Vague claims"},
                 {"fault_quote", ""},
                 {"steps", Json::array({"beginning: Name one team.",
                                        "Approaching: Say what you did in it."})}});
            alter(answer, request.body);
            return LoopbackServer::completion(answer.dump());
        });
        ok({"feedback", "p.pairmark", "style", "--reading-level", "age 11", "--teacher",
            "Ms Quill"});
        ok({"feedback", "p.pairmark", "draft"});
    }

    std::string sheetOf(const std::string& item)
    {
        ok({"feedback", "p.pairmark", "write", "sheet.pdf", item});
        return readDocument(readFile(u"sheet.pdf"_s), u"pdf"_s, {}).text.simplified().toStdString();
    }

    LoopbackServer server;
};

TEST_F(Levels, FollowEightExamplesAndSumToTheMark)
{
    EXPECT_THAT(ok({"levels", "p.pairmark"}), HasSubstr("at least 3 more items a level"));
    const Words examples = giveExamples();
    std::map<std::string, double> sums;
    std::set<std::string> reached;
    for (const Record& row : table("levels")) {
        sums[row.at("item")] += std::stod(row.at("points"));
        reached.insert(row.at("level"));
        EXPECT_EQ(row.at("source") == "given", std::ranges::contains(examples, row.at("item")));
    }
    EXPECT_EQ(table("levels").size(), 60U);
    EXPECT_EQ(reached.size(), 4U);
    for (const Record& row : table("marks")) {
        EXPECT_EQ(std::stod(row.at("mark")), sums[row.at("item")]);
        EXPECT_NEAR(std::stod(row.at("percent")), 100 * sums[row.at("item")] / 12, 0.1);
    }
    EXPECT_THAT(refusal({"levels", "p.pairmark", "give", "101", "Teamwork=Good"}),
                HasSubstr("“Beginning”, “Approaching”"));
    EXPECT_THAT(refusal({"levels", "p.pairmark", "give", "101", "Initiative=2"}),
                HasSubstr("no criterion"));
}

TEST_F(Levels, ACorrectionOrAnErasureMovesNobodyElse)
{
    const Words examples = giveExamples();
    ok({"freeze", "p.pairmark"});
    const std::string corrected = ranking()[29];
    const auto others = [&] {
        std::vector<Record> marks = table("marks");
        std::erase_if(marks, [&](const Record& row) {
            return row.at("item") == corrected || row.at("item") == examples[7];
        });
        return columnOf(marks, "mark");
    };
    const Words before = others();
    ASSERT_THAT(before, testing::Each(Not("")));
    ok({"levels", "p.pairmark", "give", corrected, "Teamwork=Beginning"});
    EXPECT_LE(std::stod(markOf(corrected).at("mark")), 6);
    EXPECT_EQ(others(), before);
    ok({"items", "p.pairmark", "erase", examples[7], "--yes"});
    EXPECT_EQ(others(), before);
}

TEST_F(Levels, OtherPointsKeepTheVerdictsAndTheLevelsAndSetTheRange)
{
    const Words examples = giveExamples();
    const std::size_t calls = server.requests().size();
    write("rubric.csv", QString::fromStdString(departmentRubric)
                            .replace(u"Teamwork,8"_s, u"Teamwork,6"_s)
                            .toStdString());
    ok({"features", "p.pairmark", "import", "rubric.csv"});
    EXPECT_EQ(markOf(examples[0]).at("mark"), "2.500");
    EXPECT_EQ(markOf(examples[7]).at("percent"), "100.0");
    ok({"feedback", "p.pairmark", "draft"});
    EXPECT_EQ(server.requests().size(), calls);
}

TEST_F(Levels, ASingleOverallMarkStillSetsTheOthers)
{
    const Words order = ranking();
    marks({"give", order[0] + "=3", order[10] + "=6", order[20] + "=8", order[29] + "=12"});
    EXPECT_THAT(columnOf(table("marks"), "mark"), testing::Each(Not("")));
    EXPECT_THAT(columnOf(table("levels"), "level"), testing::Each(""));
}

TEST_F(Levels, ASheetGivesTheLevelAndTheStepFromItAndNoComparison)
{
    const Words examples = giveExamples();
    const std::vector<Record> scores = table("scores");
    inspectAgain([](Json&, const std::string&) {});
    EXPECT_EQ(table("scores"), scores);
    EXPECT_THAT(server.requests().back().body, HasSubstr("age 11"));
    EXPECT_THAT(
        sheetOf(examples[0]),
        AllOf(HasSubstr("Teamwork: Beginning, 2 of 8 Clear. Siguiente paso: Name one team."),
              HasSubstr("Aim for this. Says why"), HasSubstr("Ms Quill"), Not(HasSubstr("average")),
              Not(HasSubstr("not in any"))));
    EXPECT_THAT(ok({"feedback", "p.pairmark", "approve", examples[0]}),
                HasSubstr("1 sheet approved"));

    ok({"levels", "p.pairmark", "give", examples[0], "Teamwork=2"});
    EXPECT_THAT(sheetOf(examples[0]),
                HasSubstr("Approaching, 4 of 8 Clear. Siguiente paso: Say what you did"));
    EXPECT_THAT(cli({"feedback", "p.pairmark", "write", "a.pdf", examples[0]}).err,
                HasSubstr("not yet approved 1 sheet"));
    ok({"feedback", "p.pairmark", "style", "--compare", "on"});
    EXPECT_THAT(sheetOf(examples[0]), HasSubstr("average"));
}

TEST_F(Levels, AWriterAtRiskIsReadFirstAndIsInNoExport)
{
    giveExamples();
    std::atomic<int> calls = 0;
    inspectAgain([&](Json& answer, const std::string&) {
        const int call = calls++;
        answer["risk"] = call == 9 ? "yes" : "no";
        answer["risk_quote"] = "Dear";
        answer["off_topic"] = call == 3 ? "yes" : "no";
    });
    const Output list = cli({"review", "p.pairmark", "--minutes", "5"});
    EXPECT_THAT(list.out,
                testing::ContainsRegex("^[^\n]*may be at risk: “Dear”\n[^\n]*off the topic"));
    EXPECT_LE(std::ranges::count(list.out, '\n'), 4);
    EXPECT_THAT(list.err, HasSubstr("can miss"));
    EXPECT_THAT(columnOf(table("marks"), "flags"),
                testing::Contains(HasSubstr("off-topic")).Times(1));
    for (const std::string name : {"marks", "items", "levels"}) {
        EXPECT_THAT(ok({"export", "p.pairmark", name}), Not(HasSubstr("at risk")));
    }
    EXPECT_THAT(ok({"report", "p.pairmark"}),
                AllOf(testing::StartsWith("What to reteach"),
                      HasSubstr("Vague claims: 28 texts, under Teamwork"),
                      HasSubstr("Works well in a team"), Not(HasSubstr("at risk"))));

    const auto sheetsIn = [&](const std::string& folder) {
        ok({"feedback", "p.pairmark", "write", folder});
        return QDir(QString::fromStdString(folder)).entryList({u"*.pdf"_s}).size();
    };
    EXPECT_EQ(sheetsIn("held") + 1, std::ssize(columnOf(table("marks"), "item")));
    const std::string writer = list.out.substr(0, list.out.find("  "));
    EXPECT_THAT(cli({"feedback", "p.pairmark", "write", "own.pdf", writer}).err,
                HasSubstr("held back"));
    ok({"feedback", "p.pairmark", "approve", writer});

    EXPECT_EQ(sheetsIn("all"), std::ssize(columnOf(table("marks"), "item")));
}

TEST_F(Levels, ApprovedFeedbackAloneGoesIntoAWorksheetAndAnArchiveHasMoodlesNames)
{
    const Words examples = giveExamples();
    std::string platforms = "id,platform\n";
    std::string sheet = "Identifier,Status,Grade,Maximum Grade,Grade can be changed,Last modified "
                        "(grade),Feedback comments\n";
    for (int item = 101; item <= 130; ++item) {
        platforms += std::format("{},Moodle\n", item);
        sheet += std::format("Participant {},Submitted,,12,Yes,-,\n", item);
    }
    write("platforms.csv", platforms);
    write("sheet.csv", sheet);
    ok({"items", "p.pairmark", "attach", "platforms.csv"});
    ok({"feedback", "p.pairmark", "approve", examples[0]});
    ok({"gradebook", "p.pairmark", "sheet.csv", "-o", "filled.csv"});
    const Words comments = columnOf(recordsIn(read("filled.csv")), "Feedback comments");
    EXPECT_THAT(comments, AllOf(testing::Contains(HasSubstr("Beginning, 2 of 8")).Times(1),
                                testing::Contains("").Times(29)));

    ok({"feedback", "p.pairmark", "write", "back.zip"});
    const Zip archive(u"back.zip"_s);
    ASSERT_EQ(archive.entries().size(), 30U);
    EXPECT_THAT(archive.entries()[0].name.toStdString(),
                "Ben Calloway_124_assignsubmission_file_feedback.pdf");
    EXPECT_TRUE(archive.read(archive.entries()[0]).startsWith("%PDF"));
}

TEST_F(Levels, AColleagueMarksABlindSampleAndIsFoundToBeSevere)
{
    giveExamples();
    const std::vector<Record> own = table("marks");
    marks({"sample", "out"});
    const QString pack = readDocument(readFile(u"out/texts.pdf"_s), u"pdf"_s, {}).text;
    EXPECT_TRUE(std::ranges::none_of(
        letters, [&](const sample::Letter& letter) { return pack.contains(letter.name); }));
    const Words codes = columnOf(recordsIn(read("out/marks.csv")), "code");
    ASSERT_EQ(codes.size(), 10U);
    EXPECT_THAT(refusal({"marks", "p.pairmark", "moderate", "out/marks.csv"}),
                HasSubstr("no marks in it"));

    std::string filled =
        "Code;Mark;Teamwork;Motivation\n" + codes[0] + ";;2;beginning\n"; // Points, as printed.
    for (const std::string& code : codes | std::views::drop(1)) {
        filled += code + ";3;;\n";
    }
    write("back.csv", filled);
    EXPECT_THAT(
        marks({"moderate", "back.csv", "--by", "Mr Ode"}),
        AllOf(HasSubstr("Mr Ode"), HasSubstr("of 10 texts"), HasSubstr("more severe than you")));
    EXPECT_EQ(table("marks"), own);
}

} // namespace
} // namespace pairmark::test
