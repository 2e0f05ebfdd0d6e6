#include "tests/guarantees/Class.h"

namespace pairmark::test {
namespace {

using RightMarks = Class;

TEST_F(RightMarks, ExamplesCloseInScoreGiveNoMarksAndSayWhichToMarkNext)
{
    start();
    const Words order = ranking();
    const std::string advice =
        marks({"give", order[14] + "=60", order[15] + "=65", order[16] + "=70"});
    EXPECT_FALSE(std::ranges::contains(columnOf(table("marks"), "source"), "scores"));
    EXPECT_THAT(advice, testing::AnyOf(HasSubstr("Mark “" + order.front() + "” next"),
                                       HasSubstr("Mark “" + order.back() + "” next")));
}

TEST_F(RightMarks, ASlipOrAZeroKeepsItsMarkIsNamedAndMovesNobody)
{
    start();
    const Words order = ranking();
    giveExamples(order);
    const auto othersMarks = [&] {
        std::vector<Record> rows = table("marks");
        std::erase_if(rows, [&](const Record& row) {
            return row.at("item") == order[29] || row.at("item") == order[9];
        });
        return columnOf(rows, "mark");
    };
    const Words before = othersMarks();
    EXPECT_THAT(marks({"give", order[29] + "=9"}),
                HasSubstr(markOf(order[29]).at("name") + " (9)"));
    EXPECT_EQ(othersMarks(), before);
    marks({"give", order[9] + "=0"});
    EXPECT_EQ(othersMarks(), before);
    EXPECT_EQ(markOf(order[29]).at("mark"), "9");
    EXPECT_EQ(markOf(order[9]).at("mark"), "0");
    EXPECT_EQ(markOf(order[9]).at("flags"), "off-the-line");
}

TEST_F(RightMarks, ASlipAtTheEndOfTheRangeIsCaughtAmongFewExamples)
{
    start();
    const Words order = ranking();
    giveExamples(order);
    marks({"give", order[1] + "=4", order[17] + "="});
    EXPECT_EQ(markOf(order[1]).at("flags"), "off-the-line");
    EXPECT_NEAR(std::stod(markOf(order[0]).at("mark")), 40, 2);
}

TEST_F(RightMarks, AMarkKeepsItsMeaningWhenTheRangeOrTheLettersChange)
{
    start();
    marks({"give", "101=25%"});
    marks({"scheme", "--out-of", "30", "--letters", "A=24, B=15, C=0"});
    EXPECT_EQ(markOf("101").at("percent"), "25.0");
    marks({"give", "102=B"});
    marks({"override", "103", "27", "--reason", "Read again"});
    marks({"scheme", "--out-of", "60"});
    EXPECT_EQ(markOf("101").at("mark"), "15");
    EXPECT_EQ(markOf("101").at("letter"), "C");
    EXPECT_EQ(markOf("103").at("mark"), "54");
    marks({"scheme", "--letters", "A=50%, B=30%, C=0"});
    EXPECT_EQ(markOf("102").at("letter"), "B");
}

TEST_F(RightMarks, ABoundaryFollowsItsItemAndANumberIsNotKeptForAnotherSpread)
{
    start();
    const std::string weakestToPass = ranking()[10];
    marks({"boundaries", "50=@" + weakestToPass});
    marks({"scheme", "--out-of", "20"});
    go({"features", "drop", "Teamwork"});
    EXPECT_EQ(markOf(weakestToPass).at("mark"), "10");

    marks({"boundaries", "10=490, 15=520"});
    go({"features", "auto", "Teamwork"});
    EXPECT_THAT(refusal(about({"export", "marks"})), HasSubstr("set them again"));
    marks({"boundaries", "10=490, 15=520"});
    EXPECT_NE(markOf("101").at("mark"), "");
}

TEST_F(RightMarks, NoShortlistFollowsFromNoise)
{
    write("v.csv", "first,second,overall\na,b,A\nb,c,A\nc,a,A\n");
    go({"import-verdicts", "v.csv"});
    EXPECT_THAT(refusal(about({"shortlist", "--top", "1"})), HasSubstr("mostly noise"));
}

TEST_F(RightMarks, UndoNeverChangesWhatAnOverrideIsOutOf)
{
    start();
    marks({"scheme", "--out-of", "20"});
    marks({"override", "101", "18", "--reason", "Read again"});
    EXPECT_THAT(refusal(about({"undo"})), HasSubstr("cannot be taken back"));
    EXPECT_EQ(markOf("101").at("percent"), "90.0");
}

TEST_F(RightMarks, IdenticalTextsAreJudgedOnceAndShareTheirScores)
{
    start([](auto& all) {
        all[7] = all[9] = all[2];
        all[9].text.replace(u". "_s, u".  "_s);
    });
    EXPECT_EQ(scoreOf("110"), scoreOf("103"));
    EXPECT_EQ(rowOf("scores", "103").at("overall"), rowOf("scores", "108").at("overall"));
    EXPECT_EQ(rowOf("scores", "103").at("Teamwork"), rowOf("scores", "108").at("Teamwork"));
    EXPECT_FALSE(std::ranges::contains(columnOf(table("verdicts"), "first"), "108"));

    // The copy keeps the verdicts when the first goes.
    const double score = scoreOf("108");
    go({"items", "leave-out", "103"});
    EXPECT_NEAR(scoreOf("108"), score, 0.5);
    go({"items", "erase", "103", "--yes"});
    EXPECT_NEAR(scoreOf("108"), score, 5);

    go({"freeze"});
    sent();
    write("late.csv", "id,name,text\nL," + letters[4].name.toStdString() + ",\""
                          + letters[4].text.toStdString() + "\"\n");
    go({"score", "late.csv"});
    EXPECT_EQ(scoreOf("L"), scoreOf("105"));
    EXPECT_EQ(sent(), "");
}

TEST_F(RightMarks, AZeroAndFeedbackForABlankFileLapseWithTheRealSubmission)
{
    start();
    write("more/ann.txt", "");
    write("more/bo.txt", letter(5));
    go({"import", "more"});
    marks({"give", "ann=0"});
    marks({"override", "ann", "0", "--reason", "Blank"});
    write("words.txt", "You handed in a blank file.");
    go({"feedback", "edit", "ann", "words.txt"});

    write("more/ann.txt", letter(6));
    go({"import", "more"});
    marks({"give", "101=50"});
    EXPECT_EQ(markOf("ann").at("mark"), "");
    EXPECT_THAT(go({"feedback", "show", "ann"}), Not(HasSubstr("blank")));
}

TEST_F(RightMarks, ImportedVerdictsAreAboutTheFirstTextAndNotItsReplacement)
{
    write("v.csv", "first,second,overall\na,b,A\nb,c,A\na,c,A\nc,d,A\n");
    go({"import-verdicts", "v.csv"});
    marks({"give", "a=90"});
    replaceText("a", "The essay that was judged.");
    EXPECT_NE(rowOf("scores", "a").at("overall"), "");
    EXPECT_EQ(markOf("a").at("mark"), "90");
    replaceText("a", "Quite another essay.");
    EXPECT_EQ(rowOf("scores", "a").at("overall"), "");
    write("v.csv", read("v.csv") + "b,d,A\n");
    go({"import-verdicts", "v.csv"});
    EXPECT_EQ(rowOf("scores", "a").at("overall"), "");
}

TEST_F(RightMarks, ADraftThatSpeaksOfADroppedFeatureIsDraftedAgain)
{
    start();
    go({"feedback", "draft"});
    const QString draft = QString::fromStdString(go({"feedback", "show", "101"}));
    const std::string praised = draft.section(u'\n', 2, 2).section(u':', 0, 0).toStdString();
    go({"features", "drop", praised});
    EXPECT_THAT(go({"feedback", "show", "101"}), Not(HasSubstr(praised + ":")));
    EXPECT_THAT(go({"feedback", "draft"}), HasSubstr("Drafted feedback"));
    EXPECT_THAT(go({"feedback", "show", "101"}), Not(HasSubstr(praised + ":")));
}

TEST_F(RightMarks, ALaterAttemptThatCannotBeReadLeavesALastingFlag)
{
    write("first/doejane_11_501_essay.txt", letter(1));
    write("first/roerich_12_502_essay.txt", letter(2));
    write("second/doejane_11_601_final.pages", "not readable");
    write("second/roerich_12_502_essay.txt", letter(2));
    go({"import", "first"});
    go({"import", "second"});
    go({"import", "first"});
    EXPECT_EQ(columnOf(table("items"), "flags"), (Words{"unread-attempt", ""}));
    write("second/doejane_11_602_final.txt", letter(3));
    QFile::remove(u"second/doejane_11_601_final.pages"_s);
    go({"import", "second"});
    EXPECT_EQ(columnOf(table("items"), "flags"), (Words{"", ""}));

    write("ann.txt", letter(4));
    write("ann.pages", "not readable");
    go({"import", "ann.txt"});
    go({"import", "ann.pages"});
    EXPECT_EQ(rowOf("items", "ann").at("flags"), "unread-attempt");
}

TEST_F(RightMarks, ARowsNumberIsNobodysId)
{
    write("in.csv", "text\nOne essay\nAnother essay\nA third essay\n");
    write("v.csv", "first,second,overall\n1,2,A\n3,1,A\n");
    go({"import", "in.csv"});
    go({"import-verdicts", "v.csv"});
    marks({"give", "3=80"});
    write("book.csv", "Identifier,Full name,Grade,Maximum Grade,Grade can be changed\nParticipant "
                      "3,Cy Fox,,100,Yes\n");
    EXPECT_THAT(refusal(about({"gradebook", "book.csv"})), HasSubstr("only row numbers"));
    go({"export", "items", "-o", "items.csv"});
    ok({"import", "q.pairmark", "items.csv"});
    ok({"marks", "q.pairmark", "give", "3=80"});
    EXPECT_THAT(refusal({"gradebook", "q.pairmark", "book.csv"}), HasSubstr("only row numbers"));
    write("groups.csv", "student id,group\n1,x\n2,y\n3,x\n");
    EXPECT_THAT(refusal(about({"items", "attach", "groups.csv"})), HasSubstr("only row numbers"));
}

TEST_F(RightMarks, WhatIsTakenOutDoesNotCountThroughTheOverallVerdicts)
{
    start();
    // Two projects that differ only in their overall verdicts, and in a column that is taken out.
    const auto scoresWith = [&](const std::string& project, const std::string& column,
                                bool isFlipped) {
        std::string verdicts = "first,second,overall,Leadership,Teamwork," + column + "\n";
        for (int index = 0; const Record& row : table("verdicts")) {
            const bool firstWins = (row.at("overall") == "A") != isFlipped;
            verdicts += std::format("{},{},{},{},{},{}\n", row.at("first"), row.at("second"),
                                    firstWins ? "A" : "B", row.at("Leadership"), row.at("Teamwork"),
                                    ++index % 2 == 0 ? "A" : "B");
        }
        write("v.csv", verdicts);
        ok({"import-verdicts", project, "v.csv"});
        ok({"features", project, "keep", "Leadership", "Teamwork"});
        if (column != "Age") {
            ok({"features", project, "drop", column});
        }
        return columnOf(table("scores", project), "overall");
    };
    EXPECT_EQ(scoresWith("a.pairmark", "Noise", false), scoresWith("b.pairmark", "Noise", true));
    EXPECT_EQ(scoresWith("c.pairmark", "Age", false), scoresWith("d.pairmark", "Age", true));
    EXPECT_THAT(ok({"features", "c.pairmark"}), HasSubstr("kept out: may reflect age"));

    ok({"features", "a.pairmark", "drop", "Leadership", "Teamwork"});
    EXPECT_THAT(columnOf(table("scores", "a.pairmark"), "overall"), testing::Each(""));
}

TEST_F(RightMarks, MovingTheCitationsOfAFeatureThatIsKeptOutDoesNotBringItBack)
{
    start();
    go({"features", "rename", "Teamwork", "Age"});
    Words move{"features", "move"};
    for (const Record& row : table("citations")) {
        if (row.at("feature") == "Age") {
            move.push_back(row.at("wording"));
        }
    }
    move.insert(move.end(), {"--to", "Leadership"});
    EXPECT_THAT(go(move), HasSubstr("their mean"));
}

TEST_F(RightMarks, AFrozenScaleSaysThatItStillCountsWhatWasDropped)
{
    start();
    go({"freeze"});
    go({"features", "drop", "Teamwork"});
    for (const Words& command : {Words{"shortlist"}, {"export", "scores"}, {"report"}}) {
        EXPECT_THAT(said(command), HasSubstr("still counts what has been taken out: “Teamwork”"));
    }
}

TEST_F(RightMarks, AWeightedFeatureWithoutVerdictsIsNotPassedOver)
{
    start();
    go({"features", "add", "Track record", "--description", "Shows past results."});
    EXPECT_THAT(go({"features", "weigh", "Track record", "--weight", "5"}),
                HasSubstr("has no verdicts"));
    EXPECT_THAT(columnOf(table("scores"), "overall"), testing::Each(""));
    go({"run"});
    EXPECT_THAT(columnOf(table("scores"), "overall"), testing::Each(Not("")));
}

TEST_F(RightMarks, AProjectsOwnVerdictsNeverCountTwice)
{
    start();
    go({"export", "verdicts", "-o", "own.csv"});
    go({"export", "rankings", "-o", "ranked.csv"});
    go({"review", "judge", "101", "102", "A"});
    go({"features", "merge", "Teamwork", "Leadership"});
    go({"items", "leave-out", "103"});
    const std::vector<Record> before = table("scores");
    EXPECT_THAT(go({"import-verdicts", "own.csv"}), HasSubstr("already has these verdicts"));
    EXPECT_THAT(go({"import-verdicts", "ranked.csv"}), HasSubstr("already has these verdicts"));
    EXPECT_EQ(table("scores"), before);
}

} // namespace
} // namespace pairmark::test
