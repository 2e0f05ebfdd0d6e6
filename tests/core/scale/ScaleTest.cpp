#include "core/base/Json.h"
#include "core/base/Monitor.h"
#include "core/rubric/scores/Results.h"
#include "core/sample/Catalogue.h"
#include "core/sample/Letters.h"
#include "core/scale/published/Published.h"
#include "core/store/Project.h"
#include "tests/support/LoopbackServer.h"
#include "tests/support/Workspace.h"
#include "tests/support/Worlds.h"

#include <bit>

namespace pairmark::test {
namespace {

using testing::StartsWith;

/// Forty letters, compared over HTTP and frozen.
class FrozenScale : public Workspace {
protected:
    FrozenScale()
    {
        writeLetters("in", 40);
        writeLetters("late", 3, 2);
        ok({"import", "p.pairmark", "in"});
        ok({"run", "p.pairmark", "--task", "Letters", "--endpoint", server.endpoint(), "--model",
            "m"});
        live = ok({"export", "p.pairmark", "scores", "--long"});
        ok({"freeze", "p.pairmark"});
        callsAtFreeze = server.requests().size();
    }

    std::size_t newCalls() const { return server.requests().size() - callsAtFreeze; }

    static std::vector<std::uint64_t> frozenBits()
    {
        Project project(u"p.pairmark"_s, Project::Access::Read);
        Monitor monitor;
        const Results results = publishedResults(project, monitor);
        std::vector<std::uint64_t> bits;
        for (const FittedFeature* fitted : results.scored()) {
            for (int item = 0; item < 40; ++item) {
                bits.push_back(std::bit_cast<std::uint64_t>(fitted->scores[item].value));
                bits.push_back(std::bit_cast<std::uint64_t>(fitted->scores[item].error));
            }
        }
        return bits;
    }

    LoopbackServer server;
    std::string live;
    std::size_t callsAtFreeze = 0;
};

TEST_F(FrozenScale, LateItemsLeaveEveryFrozenNumberAsItWas)
{
    const auto bits = frozenBits();
    const std::string wide = ok({"export", "p.pairmark", "scores"});
    EXPECT_THAT(ok({"score", "p.pairmark", "late"}), HasSubstr("letter-003 (2)"));
    EXPECT_EQ(newCalls(), 3U + 12); // They share their calls.

    EXPECT_EQ(frozenBits(), bits);
    EXPECT_THAT(ok({"export", "p.pairmark", "scores"}), StartsWith(wide));
    EXPECT_THAT(ok({"export", "p.pairmark", "scores", "--long"}), StartsWith(live));
    EXPECT_EQ(table("scores").back().at("flags"), "late");
    EXPECT_THAT(ok({"score", "p.pairmark", "late"}), HasSubstr("already has its scores"));
    EXPECT_THAT(ok({"freeze", "p.pairmark"}), HasSubstr("already frozen"));
    EXPECT_EQ(newCalls(), 15U);
}

TEST_F(FrozenScale, CanBeReusedForAnotherPileAndTracksItsPlantedFeatures)
{
    writeLetters("next", 30, 3);
    ok({"score", "q.pairmark", "next", "--scale-from", "p.pairmark"});
    const auto scores = table("scores", "q.pairmark");
    ASSERT_EQ(scores.size(), 30U);
    const std::vector<sample::Letter> letters = sample::writeLetters(30, 3);
    std::vector<double> fitted;
    std::vector<double> planted;
    for (int feature = 0; feature < 16; ++feature) {
        for (int item = 0; item < 30; ++item) {
            fitted.push_back(std::stod(
                scores[item].at(sample::catalogue().planted[feature].name.toStdString())));
            planted.push_back(letters[item].scores[feature]);
        }
    }
    EXPECT_GT(correlation(fitted, planted), 0.88);
    // Only the anchors' blinded texts came along.
    for (const sample::Letter& earlier : sample::writeLetters(40)) {
        EXPECT_THAT(read("q.pairmark"), Not(HasSubstr(earlier.text.right(120).toStdString())));
    }
    ok({"score", "q.pairmark", "next", "--scale-from", "p.pairmark"});
    EXPECT_EQ(newCalls(), 42U);
}

TEST_F(FrozenScale, AChangedRubricIsNoticedAndNeedsANamedVersion)
{
    const std::string before = ok({"export", "p.pairmark", "scores"});
    EXPECT_THAT(ok({"features", "p.pairmark", "drop", "Teamwork"}),
                HasSubstr("the rubric has changed"));
    EXPECT_EQ(ok({"export", "p.pairmark", "scores"}), before);
    EXPECT_THAT(ok({"export", "p.pairmark", "scores", "--live"}), Not(HasSubstr("Teamwork")));
    EXPECT_THAT(refusal({"freeze", "p.pairmark"}), HasSubstr("Give the new version a name"));
    EXPECT_THAT(refusal({"freeze", "p.pairmark", "--name", "V1"}), HasSubstr("already is a scale"));

    ok({"freeze", "p.pairmark", "--name", "No teamwork"});
    EXPECT_EQ(table("scores")[0].at("scale"), "No teamwork");
    EXPECT_FALSE(table("scores")[0].contains("Teamwork"));
    EXPECT_EQ(ok({"export", "p.pairmark", "scores", "--scale", "v1"}), before);
}

TEST_F(FrozenScale, NeitherMoreComparisonsNorAnotherJudgeNorAnEditMovesIt)
{
    const auto bits = frozenBits();
    EXPECT_THAT(refusal({"score", "p.pairmark", "late", "--model", "other"}),
                HasSubstr("was made with “m”"));
    EXPECT_EQ(newCalls(), 0U);
    EXPECT_EQ(table("items").size(), 40U);
    EXPECT_THAT(ok({"run", "p.pairmark", "--model", "m", "--per-item", "12", "--plan", "plain"}),
                HasSubstr("the verdicts have changed"));
    write("in/letter-001.txt", "Rewritten after the marks went out.");
    EXPECT_THAT(refusal({"import", "p.pairmark", "in"}), HasSubstr("has frozen scores"));
    EXPECT_EQ(frozenBits(), bits);
}

TEST_F(FrozenScale, ADriftedJudgeScoresNothing)
{
    server.intercept([](const auto& request) {
        return Response(LoopbackServer::rankedByPlace(request.body, true));
    });
    EXPECT_THAT(refusal({"score", "p.pairmark", "late"}), HasSubstr("the judge has drifted"));
    EXPECT_EQ(table("scores").back().at("overall"), "");
    server.intercept({});
    ok({"score", "p.pairmark"});
    EXPECT_NE(table("scores").back().at("overall"), "");
}

TEST_F(FrozenScale, AFailedAnswerHoldsUpOnlyTheItemsInIt)
{
    writeLetters("late", 6, 2);
    server.intercept([this](const auto& request) {
        return std::size_t(request.number) == callsAtFreeze + 13 ? Response({400, "{}"})
                                                                 : Response();
    });
    EXPECT_EQ(cli({"score", "p.pairmark", "late"}).code, 3);
    EXPECT_EQ(std::ranges::count(columnOf(table("scores"), "overall"), ""), 3);
    ok({"score", "p.pairmark"});
    EXPECT_EQ(std::ranges::count(columnOf(table("scores"), "flags"), "late"), 6);
}

TEST_F(FrozenScale, ShowsBiasesAndHeadToHeadChances)
{
    const Record bias = table("biases").at(0);
    EXPECT_LT(std::stod(bias.at("low")), 0.3);
    EXPECT_GT(std::stod(bias.at("high")), 0.3);
    EXPECT_THAT(ok({"versus", "p.pairmark", "letter-001", "letter-002"}),
                AllOf(HasSubstr("a tie within"), HasSubstr("is stronger, with a chance")));
    EXPECT_THAT(refusal({"versus", "p.pairmark", "letter-001", "nobody"}),
                HasSubstr("“nobody” is not"));
}

TEST_F(FrozenScale, ImportedVerdictsCanBeExtendedOnceTextsAndAJudgeAreGiven)
{
    std::string verdicts = "shown,Leadership,Teamwork\n";
    for (const Record& row : table("rankings")) {
        verdicts += row.at("shown") + "," + row.at("Leadership") + "," + row.at("Teamwork") + "\n";
    }
    write("v.csv", verdicts);
    ok({"import-verdicts", "q.pairmark", "v.csv"});
    ok({"freeze", "q.pairmark"});
    EXPECT_THAT(refusal({"score", "q.pairmark", "late"}), HasSubstr("imported verdicts alone"));
    ok({"import", "q.pairmark", "in"});
    ok({"freeze", "q.pairmark", "--name", "v2", "--task", "Letters", "--endpoint",
        server.endpoint(), "--model", "m"});
    ok({"score", "q.pairmark", "late"});
    const Record late = table("scores", "q.pairmark").back();
    EXPECT_NEAR(std::stod(late.at("overall")),
                (std::stod(late.at("Leadership")) + std::stod(late.at("Teamwork"))) / 2, 0.11);
}

} // namespace
} // namespace pairmark::test
