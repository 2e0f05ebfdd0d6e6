#include "tests/support/Judging.h"
#include "tests/support/WorldJudge.h"

#include <set>

namespace pairmark::test {
namespace {

using Worlds = Workspace;

TEST_F(Worlds, TheSmartPlanMatchesThePapersWithTwoFifthsOfTheReadingsAndHonestErrorBars)
{
    const World correlated{.correlation = 0.6, .citationBias = -3.5, .noiseFeatures = 1};
    const WorldRun paper = runInWorld(u"a.pairmark"_s, correlated, 120,
                                      {.fit = {u"paper"_s, 1, 0}, .plan = {.isSmart = false}});
    const WorldRun smart = runInWorld(u"b.pairmark"_s, correlated, 120, {.perItem = 4});
    EXPECT_LE(smart.readings, 0.4 * paper.readings);
    EXPECT_GT(smart.rSquared, paper.rSquared);
    EXPECT_NEAR(smart.reliability, smart.rSquared, 0.07);
    EXPECT_NEAR(smart.coverage, 0.95, 0.03);
    EXPECT_EQ(smart.noiseKept, 0);
}

TEST_F(Worlds, MarginsSharpenTheScoresAndIdleOnesDoNoHarm)
{
    const WorldRun sound =
        runInWorld(u"a.pairmark"_s, {.scoreSd = 4, .citationBias = -5}, 120, {.perItem = 3});
    const WorldRun idle = runInWorld(
        u"b.pairmark"_s, {.scoreSd = 4, .citationBias = -5, .idleMargins = 1}, 120, {.perItem = 3});
    EXPECT_GT(sound.rSquared, idle.rSquared + 0.01);
    for (const WorldRun& run : {sound, idle}) {
        EXPECT_NEAR(run.coverage, 0.95, 0.03);
        EXPECT_NEAR(run.reliability, run.rSquared, 0.06);
    }
}

TEST_F(Worlds, ItStopsAtTheTargetAndBatchesComeInAFewRounds)
{
    const World clear{.scoreSd = 2.2, .correlation = 0.85, .features = 6};
    const WorldRun run = runInWorld(u"a.pairmark"_s, clear, 100, {.perItem = 30});
    EXPECT_LT(run.readings, 400);
    EXPECT_GE(run.reliability, 0.8);
    EXPECT_EQ(
        runInWorld(u"b.pairmark"_s, clear, 100, {.plan = {.targetReliability = 1}}, Pace::Batched)
            .rounds,
        4);
}

class SmartPlan : public Judging {
protected:
    Record feature(const std::string& name)
    {
        const auto rubric = table("rubric");
        return *std::ranges::find(rubric, name,
                                  [](const Record& row) { return row.at("feature"); });
    }

    /// The rankings that the command adds.
    std::vector<Record> bought(const Words& arguments)
    {
        const std::size_t before = table("rankings").size();
        ok(arguments);
        const std::vector<Record> all = table("rankings");
        return {all.begin() + std::ptrdiff_t(before), all.end()};
    }
};

TEST_F(SmartPlan, KeepsToTheBudgetNeverRepeatsACallAndIsFreeToRunAgain)
{
    EXPECT_THAT(cli(command("run", {"--target-reliability", "1"})).err,
                HasSubstr("Up to 120 readings, each of one text, in 36 comparisons; a capable "
                          "judge may need as few as 72."));
    EXPECT_EQ(status()["readings"], 120);
    EXPECT_EQ(table("verdicts").size(), 24U);
    EXPECT_EQ((columnOf(table("rankings"), "shown") | std::ranges::to<std::set>()).size(), 12U);
    const int callsBefore = calls();
    ok({"run", "p.pairmark"});
    ok({"compare", "p.pairmark", "--per-item", "3"});
    EXPECT_EQ(calls(), callsBefore);
}

TEST_F(SmartPlan, ExportedVerdictsKeepTheirMargins)
{
    ok(command("run", {"--target-reliability", "1", "--context", "3400"}));
    ok({"export", "p.pairmark", "verdicts", "-o", "v.csv"});
    ok({"import-verdicts", "q.pairmark", "v.csv"});
    EXPECT_THAT(columnOf(table("verdicts"), "clear wins"),
                AllOf(testing::Contains(""), testing::Contains(HasSubstr(" | "))));
    EXPECT_THAT(read("v.csv"), HasSubstr(",=,"));
    EXPECT_EQ(table("verdicts", "q.pairmark"), table("verdicts"));
}

TEST_F(SmartPlan, ImprovingAFeatureOrSettlingItemsBuysJustThat)
{
    ok(command("run", {"--per-item", "6", "--min-reliability", "0"}));
    const double before = std::stod(feature("Teamwork").at("reliability"));
    const auto improving = bought({"improve", "p.pairmark", "teamwork", "--more", "8"});
    EXPECT_EQ(columnOf(improving, "Leadership"), Words(16, "?"));
    EXPECT_GT(std::stod(feature("Teamwork").at("reliability")), before);

    const auto error = [&] { return std::stod(table("scores")[2].at("overall se")); };
    const double errorBefore = error();
    const auto settling =
        bought({"settle", "p.pairmark", "letter-003", "letter-004", "--more", "4"});
    EXPECT_EQ(settling.size(), 4U);
    for (const Record& row : settling) {
        EXPECT_THAT(row.at("shown"), AllOf(HasSubstr("003"), HasSubstr("004")));
    }
    EXPECT_LT(error(), errorBefore);
}

TEST_F(SmartPlan, ScoresOneGivenFeatureWithoutDiscoveryAndOnlyInItsPresentWords)
{
    EXPECT_THAT(refusal(command("run", {"--discovery", "off"})), HasSubstr("add a feature"));
    ok({"features", "p.pairmark", "add", "Teamwork", "--description", "Gets on with others."});
    ok({"run", "p.pairmark", "--target-reliability", "1"});
    EXPECT_EQ(calls(), 20);
    const auto scores = table("scores");
    EXPECT_EQ(columnOf(scores, "overall"), columnOf(scores, "Teamwork"));

    ok({"features", "p.pairmark", "rename", "Teamwork", "Teamwork", "--description",
        "Something else."});
    EXPECT_EQ(feature("Teamwork").at("times_cited"), "0");
    ok({"features", "p.pairmark", "undo"});
    EXPECT_EQ(table("scores"), scores);
}

TEST_F(SmartPlan, APublishedRubricWithWeightsDecidesTheOverallScoreOfLateItemsToo)
{
    write("r.csv", "Our rubric\n\nCRITERIA;Excellent;Poor;Weight "
                   "(%)\nTeamwork;Unites;Divides;75,0\nLeadership;Leads;Hides;25 %\nTotal;;;100\n");
    ok({"features", "p.pairmark", "import", "r.csv"});
    ok(command("run"));
    EXPECT_THAT(ok({"features", "p.pairmark", "show", "Teamwork"}),
                HasSubstr("Excellent (2): Unites\nPoor (1): Divides"));
    ok({"freeze", "p.pairmark"});
    writeLetters("late", 1, 7);
    ok({"score", "p.pairmark", "late", "--ignore-drift"});
    const auto scores = table("scores");
    ASSERT_EQ(scores.size(), 13U);
    for (const Record& row : scores) {
        EXPECT_NEAR(std::stod(row.at("overall")),
                    0.75 * std::stod(row.at("Teamwork")) + 0.25 * std::stod(row.at("Leadership")),
                    0.11);
    }
    write("r.csv", "feature,weight\nWit,lots\n");
    EXPECT_THAT(refusal({"features", "p.pairmark", "import", "r.csv"}),
                HasSubstr("row 2: “lots” is not a weight"));
}

TEST_F(SmartPlan, WithoutDiscoveryLaterItemsAreAnnouncedAndScoredAndSettlingKeepsEveryScore)
{
    ok({"features", "p.pairmark", "add", "Teamwork"});
    ok(command("run", {"--discovery", "off", "--target-reliability", "0.3"}));
    writeLetters("late", 2, 7);
    ok({"import", "p.pairmark", "late"});
    EXPECT_THAT(cli({"run", "p.pairmark"}).err, HasSubstr("readings, each of one text"));
    ok({"settle", "p.pairmark", "letter-001", "--more", "2"});
    EXPECT_THAT(columnOf(table("scores"), "overall"), Not(testing::Contains("")));
}

TEST_F(SmartPlan, ItemsThatJoinAfterTheTargetWasMetCatchUpOnEveryFeature)
{
    ok({"features", "p.pairmark", "add", "Track record"});
    ok(command("run", {"--target-reliability", "0.1"}));
    writeLetters("late", 2, 7);
    ok({"import", "p.pairmark", "late"});
    ok({"run", "p.pairmark"});
    EXPECT_THAT(columnOf(table("scores"), "Track record"), Not(testing::Contains("")));
}

TEST_F(SmartPlan, RepeatingAnUnfinishedPurchaseBuysNothingMore)
{
    ok(command("run", {"--per-item", "6"}));
    for (int time = 0; time < 2; ++time) {
        ok({"improve", "p.pairmark", "Teamwork", "--offline"});
    }
    EXPECT_EQ(bought({"improve", "p.pairmark", "Teamwork"}).size(), 4U);
    EXPECT_EQ(bought({"improve", "p.pairmark", "Teamwork"}).size(), 4U);
}

TEST_F(SmartPlan, RedoingNeverMakesTwoFeaturesOfOneNameAndMergingKeepsWeights)
{
    ok({"features", "p.pairmark", "add", "Teamwork"});
    ok({"features", "p.pairmark", "undo"});
    ok(command("run", {"--min-reliability", "0"}));
    EXPECT_THAT(refusal({"features", "p.pairmark", "redo"}), HasSubstr("no such change"));
    EXPECT_EQ(std::ranges::count(columnOf(table("rubric"), "feature"), "Teamwork"), 1);
    ok({"features", "p.pairmark", "weigh", "Teamwork", "--weight", "9"});
    ok({"features", "p.pairmark", "merge", "Leadership", "Teamwork"});
    EXPECT_EQ(feature("Leadership").at("weight"), "9.000");
}

TEST_F(SmartPlan, SuggestsMergingOnlyWhatIsAlikeInMeaningAndScores)
{
    writeLetters("in", 60);
    ok({"import", "p.pairmark", "in"});
    ok({"features", "p.pairmark", "add", "Team leadership", "--description",
        "Has taken responsibility for other people's work and development."});
    const std::string shown = ok(command("run"));
    EXPECT_THAT(shown, HasSubstr("“Team leadership” and “Leadership” mean much the same"));
    EXPECT_EQ(QString::fromStdString(shown).count(u"could merge"), 1);
}

} // namespace
} // namespace pairmark::test
