#include "core/judge/Providers.h"
#include "tests/support/LoopbackServer.h"
#include "tests/support/Scored.h"

namespace pairmark::test {
namespace {

/// What must be right without the user's having read a warning.
class Defaults : public Scored<> {
protected:
    LoopbackServer server;
};

TEST_F(Defaults, ADroppedFeatureNoLongerCountsOverallEvenIfItWasNoise)
{
    importAndRun(server.endpoint());
    EXPECT_THAT(ok({"features", "p.pairmark", "drop", "Warmth of tone"}), HasSubstr("their mean"));

    EXPECT_THAT(ok({"features", "p.pairmark", "drop", "Teamwork"}), HasSubstr("their mean"));
    const Record first = table("scores").at(0);
    double sum = 0;
    for (const Record& feature : table("rubric")) {
        sum += feature.at("kept") == "yes" ? std::stod(first.at(feature.at("feature"))) : 0;
    }
    EXPECT_NEAR(std::stod(first.at("overall")), sum / 15, 0.11);
}

TEST_F(Defaults, ItemsThatWereNeverComparedMoveNobodysScore)
{
    for (const int seed : {2, 3, 4}) {
        const std::string project = std::to_string(seed) + ".pairmark";
        writeLetters("in", 30, seed);
        writeLetters("late", 6, seed + 10);
        ok({"import", project, "in"});
        ok({"run", project, "--preset", "essays", "--task", "Letters", "--provider", "simulated"});
        const Words before = columnOf(table("scores", project), "overall");
        ok({"import", project, "late"});
        const Words after = columnOf(table("scores", project), "overall");
        for (std::size_t item = 0; item < before.size(); ++item) {
            EXPECT_NEAR(std::stod(after[item]), std::stod(before[item]), 0.21) << seed;
        }
    }
}

TEST_F(Defaults, NoMarksFollowFromNoiseAndAnUnlinkedItemHasNoRank)
{
    write("v.csv", "first,second,overall\na,b,A\nb,c,A\nc,a,A\nx,y,A\n");
    ok({"import-verdicts", "p.pairmark", "v.csv"});
    ok({"fit", "p.pairmark"});
    EXPECT_THAT(refusal({"marks", "p.pairmark", "distribution", "80=50,40=50"}),
                HasSubstr("mostly noise"));
    EXPECT_THAT(ok({"status", "p.pairmark"}), HasSubstr("Next: The scores are mostly noise"));
    EXPECT_EQ(columnOf(table("scores"), "best rank"), (Words{"1", "1", "1", "", ""}));
    EXPECT_THAT(ok({"versus", "p.pairmark", "a", "x"}), HasSubstr("not linked"));
}

TEST_F(Defaults, AnErasureTakesOutWholeNamesAndNoOtherWords)
{
    write("t.csv", "id,name,text\nessay,Al,One.\nb,Ann Lee,Two.\nc,Cy Fox,Three.\n");
    write("v.csv", "first,second,overall\nessay,c,A\nb,c,A\n");
    ok({"import", "p.pairmark", "t.csv"});
    ok({"import-verdicts", "p.pairmark", "v.csv"});
    marks({"override", "c", "50", "--reason", "Also an essay like those of LEE, ANN and Al"});
    ok({"items", "p.pairmark", "erase", "essay", "b", "--yes"});
    EXPECT_EQ(table("overrides").at(0).at("reason"),
              "Also an essay like those of [erased] and [erased]");
}

TEST(Keys, OneProvidersIsKeptFromAnotherButNotFromTheUsersOwnServer)
{
    const QString openAi = providerNamed(u"openai").endpoint;
    EXPECT_TRUE(isRivalsKey(u"sk-ant-made-up"_s, openAi));
    EXPECT_FALSE(isRivalsKey(u"sk-proj-made-up"_s, openAi));
    EXPECT_FALSE(isRivalsKey(u"sk-ant-made-up"_s, u"https://gateway.example/v1"_s));
}

} // namespace
} // namespace pairmark::test
