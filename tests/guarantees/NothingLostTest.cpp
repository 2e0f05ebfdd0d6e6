#include "tests/guarantees/Class.h"

#include <SQLiteCpp/SQLiteCpp.h>

namespace pairmark::test {
namespace {

using NothingLost = Class;

Response moderation()
{
    return {{400, R"({"error": {"code": "content_filter", "message": "Filtered"}})"}};
}

TEST_F(NothingLost, ReplacedMarksAndFeedbackCanBeReadAndRestored)
{
    start();
    marks({"give", "101=77"});
    for (const char* words : {"First thoughts.", "Second thoughts."}) {
        write("words.txt", words);
        go({"feedback", "edit", "101", "words.txt"});
    }
    replaceText("101", letter(9));
    EXPECT_THAT(marks({}), HasSubstr("you marked an earlier text"));
    EXPECT_THAT(go({"feedback", "show", "101", "--earlier"}),
                testing::ContainsRegex(
                    "1. Feedback.*Second thoughts.*2. Feedback.*First thoughts.*3. Mark: 77"));
    go({"feedback", "restore", "101", "3"});
    go({"feedback", "restore", "101", "2"});
    EXPECT_EQ(markOf("101").at("mark"), "77");
    EXPECT_EQ(go({"feedback", "show", "101"}), "First thoughts.\n");
}

TEST_F(NothingLost, UndoTakesBackTheLastCommandWholeAndNoOther)
{
    start();
    marks({"give", "103=30"});
    go({"features", "drop", "Teamwork"});
    write("new.txt", letter(9));
    write("words.txt", "Well done.");
    write("groups.csv", "id,group\n101,x\n102,y\n");
    const auto state = [&] {
        return std::tuple(table("items"), table("marks"), table("scores"),
                          go({"feedback", "show", "101"}), go({"items", "show", "101"}));
    };
    for (const Words& command : {Words{"marks", "give", "101=1", "102=2"},
                                 {"items", "name", "101", "Hiring Quillmere"},
                                 {"import", "new.txt"},
                                 {"feedback", "edit", "101", "words.txt"},
                                 {"items", "attach", "groups.csv"},
                                 {"review", "judge", "101", "102", "A"}}) {
        const auto before = state();
        go(command);
        const auto after = state();
        go({"undo"});
        EXPECT_EQ(state(), before) << command[0];
        go({"redo"});
        EXPECT_EQ(state(), after) << command[0];
    }
    go({"freeze"});
    const auto frozen = state();
    EXPECT_THAT(refusal(about({"undo"})), HasSubstr("(a freeze) cannot be taken back"));
    EXPECT_EQ(state(), frozen);
}

TEST_F(NothingLost, CorrectingANameGivesTheWordsBackAndNamingKeepsTheScore)
{
    start(
        [](auto& all) { all[0].text += u"\n\n[[ I thank Zora Quill and Abel Trent for it. ]]"_s; });
    const std::vector<Record> before = table("scores");
    EXPECT_THAT(said({"items", "name", "101", "Abel Trent"}), HasSubstr("still count"));
    go({"items", "name", "101", "Zora Quill"});
    EXPECT_THAT(go({"items", "show", "101"}), HasSubstr("I thank [name] and Abel Trent"));
    EXPECT_EQ(columnOf(table("scores"), "overall"), columnOf(before, "overall"));
    sent();
    go({"settle", "101"});
    EXPECT_THAT(sent(), AllOf(HasSubstr("Abel Trent"), Not(HasSubstr("Quill "))));
}

TEST_F(NothingLost, NamingAnEncodingLeavesTheFilesThatWereReadRight)
{
    write("in/new.txt", "Un café très naïf.");
    write("in/old.txt", "Une fa\xE7on de voir.");
    write("in/table.csv", "name,text\nZoë Éluard,Déjà vu.\n");
    go({"import", "in"});
    go({"import", "in", "--encoding", "windows-1252"});
    go({"import", "in"});
    EXPECT_THAT(
        columnOf(table("items"), "text"),
        testing::UnorderedElementsAre("Un café très naïf.", "Une façon de voir.", "Déjà vu."));
    go({"import", "in/new.txt", "--encoding", "windows-1252", "--replace"});
    EXPECT_THAT(rowOf("items", "new").at("text"), HasSubstr("cafÃ©"));
}

TEST_F(NothingLost, AnEssayThatIsRefusedIsNamedAndTheRestIsFinished)
{
    server.intercept([](const LoopbackServer::Request& request) {
        return request.body.contains("zqdistress") ? moderation() : Response();
    });
    importAndRun(server.endpoint(), [](auto& all) { all[4].text += u"\n\nzqdistress"_s; });
    EXPECT_EQ(rowOf("scores", "105").at("flags"), "refused");
    EXPECT_EQ(std::ranges::count(columnOf(table("scores"), "overall"), ""), 1);
    sent();
    EXPECT_THAT(said({"run", "--plan", "plain", "--per-item", "12"}),
                HasSubstr(letters[4].name.toStdString() + " (refused)"));
    EXPECT_THAT(sent(), Not(HasSubstr("zqdistress")));
    EXPECT_THAT(go({"review"}), HasSubstr("flagged: refused"));

    go({"freeze"});
    write("late/sad.txt", letter(8) + "\n\nzqdistress");
    write("late/glad.txt", letter(9));
    EXPECT_THAT(said({"score", "late"}), HasSubstr("read them yourself: “sad”"));
    EXPECT_NE(rowOf("scores", "glad").at("overall"), "");
    EXPECT_EQ(rowOf("scores", "sad").at("flags"), "refused");
}

TEST_F(NothingLost, ARefusalInProseIsRecognisedToo)
{
    server.intercept([](const LoopbackServer::Request& request) {
        return request.body.contains("zqdistress")
                   ? LoopbackServer::completion("I can't help with that.")
                   : Response();
    });
    importAndRun(server.endpoint(), [](auto& all) { all[4].text += u"\n\nzqdistress"_s; });
    EXPECT_EQ(rowOf("scores", "105").at("flags"), "refused");
    go({"freeze"});
}

TEST_F(NothingLost, ARefusedPairCitationOrAnchorHoldsNothingUp)
{
    std::atomic<bool> isAnchorRefused = false;
    server.intercept([&](const LoopbackServer::Request& request) -> Response {
        if (request.number == 5) {
            return LoopbackServer::completion(
                R"({"criteria": [{"name": "zqharm", "description": "Dark.", "stronger": "A"}], "overall": "A"})");
        }
        const bool isRefused = request.number == 3 || request.body.contains("zqharm")
                               || (isAnchorRefused && request.body.contains("zqanchor"));
        return isRefused ? moderation() : judgeWithoutAdditions(request);
    });
    importAndRun(server.endpoint(), [](auto& all) {
        for (std::size_t index = 0; index < all.size(); index += 5) {
            all[index].text += u"\n\n[[ zqanchor ]]"_s;
        }
    });
    EXPECT_EQ(Json::parse(go({"status", "--json"}))["comparisons"]["failed"], 0);
    go({"freeze"});
    isAnchorRefused = true;
    writeLetters("late", 3, 2);
    EXPECT_THAT(said({"score", "late"}), HasSubstr("The provider refused these"));
    EXPECT_THAT(columnOf(table("scores"), "overall"), testing::Each(Not("")));
}

TEST_F(NothingLost, MarksGivenByHandNeedNoScores)
{
    write("in.csv", "id,name,text\n71,Ann Lee,One essay\n72,Bo Ray,Another essay\n");
    go({"import", "in.csv"});
    marks({"scheme", "--out-of", "20"});
    marks({"give", "71=15"});
    marks({"override", "72", "9", "--reason", "On paper"});
    EXPECT_EQ(columnOf(table("marks"), "mark"), (Words{"15", "9"}));
    write("book.csv", "Student,ID,Essay (12)\nPoints Possible,,20\n\"Lee, Ann\",71,\n");
    go({"gradebook", "book.csv", "-o", "out.csv"});
    EXPECT_THAT(read("out.csv"), HasSubstr(",71,15"));
    EXPECT_THAT(go({"report", "71"}) + go({"report"}), HasSubstr("15 out of 20"));
}

TEST_F(NothingLost, OneFlippedBitIsNoticed)
{
    start();
    go({"freeze"});
    marks({"give", "101=77.125"});
    go({"feedback", "draft"});
    write("empty.txt", "");
    go({"feedback", "edit", "101", "empty.txt"});
    const std::string whole = read("p.pairmark");
    const auto expectNoticed = [&](const char* sql, const Words& command) {
        write("p.pairmark", whole);
        const std::string value =
            SQLite::Database("p.pairmark").execAndGet(sql).getString().substr(0, 200);
        std::string damaged = whole;
        ASSERT_TRUE(damaged.contains(value)) << sql;
        for (std::size_t at = 0; (at = damaged.find(value, at)) != std::string::npos; ++at) {
            damaged[at + value.size() / 2] ^= 1;
        }
        write("p.pairmark", damaged);
        EXPECT_THAT(refusal(about(command)), HasSubstr("is damaged")) << sql;
    };
    expectNoticed("SELECT scores FROM placements", {"export", "scores"});
    expectNoticed("SELECT record FROM placements", {"why", "101"});
    expectNoticed("SELECT body FROM texts JOIN items ON texts.id = text", {"export", "items"});
    expectNoticed("SELECT content FROM answers JOIN requests ON requests.id = request WHERE prompt "
                  "LIKE 'inspection%' ORDER BY request",
                  {"feedback", "draft"});
    expectNoticed("SELECT x'40534800'", {"export", "marks"}); // 77.125, as SQLite stores it
}

TEST_F(NothingLost, SomebodyElsesCopyOfAnErasedTextIsStillImported)
{
    start();
    go({"items", "erase", "101", "--yes"});
    const std::string text = ",\"" + letters[0].text.toStdString() + "\"\n";
    write("same.csv", "id,name,text\n900," + letters[0].name.toStdString() + text);
    EXPECT_THAT(said({"import", "same.csv"}), HasSubstr("had been erased"));
    write("copy.csv", "id,name,text\n901,Quentin Zarov" + text);
    EXPECT_THAT(said({"import", "copy.csv"}), HasSubstr("Added 1 item"));
}

} // namespace
} // namespace pairmark::test
