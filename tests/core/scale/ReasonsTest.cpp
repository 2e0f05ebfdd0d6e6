#include "tests/support/LoopbackServer.h"
#include "tests/support/Scored.h"

namespace pairmark::test {
namespace {

class Why : public Scored<> {
protected:
    Why() { importAndRun(server.endpoint()); }

    LoopbackServer server;
};

TEST_F(Why, ListsTheVerdictsThatTheItemWonAndLostAndTheSameAfterAFreeze)
{
    int wins = 0;
    int all = 0;
    for (const Record& row : table("verdicts")) {
        const std::string& verdict = row.at("Teamwork");
        if ((row.at("first") == "101" || row.at("second") == "101")
            && (verdict == "A" || verdict == "B")) {
            wins += (verdict == "A") == (row.at("first") == "101") ? 1 : 0;
            ++all;
        }
    }
    const std::string live = ok({"why", "p.pairmark", "101", "teamwork"});
    for (const Record& row : table("rankings")) {
        const QString ranking = QString::fromStdString(row.at("Teamwork"));
        if (ranking.contains(u"101")) {
            const QStringList tiers = ranking.split(QRegularExpression(u">>?"_s));
            wins += int(tiers.sliced(tiers.indexOf(QRegularExpression(u".*101.*"_s)) + 1)
                            .join(u'=')
                            .split(u'=', Qt::SkipEmptyParts)
                            .size());
            all += int(std::ranges::count(row.at("shown"), '|'));
        }
    }
    EXPECT_THAT(live, testing::ContainsRegex("Ranking 2: .*\\[this item\\]"));
    EXPECT_THAT(live, testing::ContainsRegex("Teamwork +[0-9]+ ± [0-9]+ +stronger in "
                                             + std::to_string(wins) + " of " + std::to_string(all)
                                             + "\n"));
    ok({"freeze", "p.pairmark"});
    EXPECT_EQ(ok({"why", "p.pairmark", "101", "teamwork"}), live);
    EXPECT_THAT(refusal({"why", "p.pairmark", "101", "Luck"}), HasSubstr("not in the rubric"));
}

TEST_F(Why, NeverTakesANewcomerForAnErasedOpponent)
{
    const auto verdicts = table("verdicts");
    const std::string opponent = std::ranges::find(verdicts, "130", [](const Record& row) {
                                     return row.at("first");
                                 })->at("second");
    ok({"freeze", "p.pairmark"});
    ok({"items", "p.pairmark", "erase", "130", "--yes"});
    write("newcomer.txt", "Somebody else altogether.");
    ok({"import", "p.pairmark", "newcomer.txt"});
    EXPECT_THAT(ok({"why", "p.pairmark", opponent}),
                AllOf(HasSubstr("an erased item"), Not(HasSubstr("newcomer"))));
}

TEST_F(Why, NamesTheAnchorsOfALateItem)
{
    writeLetters("late", 1, 7);
    ok({"freeze", "p.pairmark"});
    ok({"score", "p.pairmark", "late"});
    EXPECT_THAT(ok({"why", "p.pairmark", "letter-001"}),
                AllOf(HasSubstr("late"), HasSubstr(" of 9"), Not(HasSubstr("anchor")),
                      Not(HasSubstr("erased"))));
}

TEST_F(Workspace, StatusNamesTheNextStepOfThePreset)
{
    const LoopbackServer server;
    const auto expectNext = [&](const std::string& advice) {
        EXPECT_THAT(ok({"status", "p.pairmark"}), HasSubstr("Next: " + advice));
    };
    writeLetters("in", 12);
    ok({"import", "p.pairmark", "in"});
    expectNext("Describe the task");
    const Output run = cli({"run", "p.pairmark", "--preset", "Essays", "--task", "Letters",
                            "--endpoint", server.endpoint(), "--model", "m"});
    EXPECT_THAT(run.err, AllOf(HasSubstr("Up to 120 readings"), HasSubstr("Found ")));
    expectNext("Mark a few essays");
    ok({"freeze", "p.pairmark"});
    expectNext("Mark a few essays");
    EXPECT_THAT(refusal({"run", "p.pairmark", "--preset", "poems"}), HasSubstr("no preset"));
}

} // namespace
} // namespace pairmark::test
