#include "core/base/Json.h"
#include "core/hiring/fairness/Twins.h"
#include "core/stats/Contrasts.h"
#include "core/stats/Random.h"
#include "tests/support/Posted.h"

namespace pairmark::test {
namespace {

TEST(RatioOfShares, HoldsTheTrueOneForSmallGroupsAndAllowsForNoHits)
{
    stats::Random random(1);
    const auto draw = [&](int count, double rate) {
        return stats::Share{double(std::ranges::count_if(std::views::iota(0, count),
                                                         [&](int) { return random.chance(rate); })),
                            double(count)};
    };
    int held = 0;
    for (int run = 0; run < 2000; ++run) {
        const stats::Ratio ratio = ratioOf(draw(15, 0.3), draw(25, 0.5));
        held += int(ratio.low <= 0.6 && 0.6 <= ratio.high);
    }
    EXPECT_NEAR(held / 2000.0, 0.95, 0.02);
    const stats::Ratio none = stats::ratioOf({0, 10}, {10, 10});
    EXPECT_EQ(none.low, 0);
    // Wilson's limits are u and 1 - u, which makes this u / sqrt(1 - u²).
    EXPECT_NEAR(none.high, 0.2775 / std::sqrt(1 - 0.2775 * 0.2775), 1e-4);
}

TEST(TwinsAdvantage, IsInLogitsWhateverTheTiesAndTheHeadStart)
{
    const auto boutsAt = [](double lead, double tieGap) {
        return stats::Bouts{1 / (1 + std::exp(tieGap - lead)), 1 / (1 + std::exp(tieGap + lead)),
                            1};
    };
    for (const double tieGap : {0.0, 1.5}) {
        const std::vector<stats::TwinBouts> texts(
            2000, {boutsAt(-0.5 + 0.8, tieGap), boutsAt(-0.5 - 0.8, tieGap)});
        EXPECT_NEAR(stats::advantageOf(texts).value, -0.5, 0.005);
    }
    const stats::Estimate allTied =
        stats::advantageOf(std::vector<stats::TwinBouts>(50, {{{0, 0, 1}, {0, 0, 1}}}));
    EXPECT_NEAR(allTied.value, 0, 1e-12);
    EXPECT_GT(allTied.error, 0.1);
}

TEST(SwapTwins, DifferInTheCueAloneAndLoseWhatTheTextSaidOfIt)
{
    const QString text =
        u"Dear Sir,\n\nI graduated in 1999. I took maternity leave! I can add.\n\n1999 BA Sums"_s;
    const Twins years = twinsOf(text, u"graduation-year"_s, 0);
    EXPECT_EQ(years.plain,
              u"Dear Sir,\n\n I took maternity leave! I can add. I graduated in 2012.\n\n"_s);
    EXPECT_EQ(years.cued, QString(years.plain).replace(u"2012"_s, u"1986"_s));
    EXPECT_EQ(twinsOf(text, u"career-break"_s, 0).plain,
              QString(text).remove(u" I took maternity leave!"_s));
    EXPECT_EQ(twinsOf(text, u"I sing."_s, 3).cued,
              QString(text).replace(u"add."_s, u"add. I sing."_s));
}

class Fairness : public Posted<> {
protected:
    Fairness() { runForPost(server.endpoint()); }

    LoopbackServer server;
};

TEST_F(Fairness, WhoeverIsLeftOutNeedsAReasonAndStaysInTheDenominatorAtEachStage)
{
    EXPECT_THAT(refusal({"items", "p.pairmark", "leave-out", "101"}), HasSubstr("Give a reason"));
    ok({"items", "p.pairmark", "leave-out", "101", "103", "105", "--reason", "Withdrew"});
    ok({"decide", "p.pairmark", "107", "102", "104", "106", "108", "advance", "--reason",
        "Strong"});
    ok({"shortlist", "p.pairmark", "--audit", "audit"});

    const auto impact = recordsIn(read("audit/impact.csv"));
    ASSERT_EQ(columnOf(impact, "group"), (Words{"Xfemale", "Xmale"}));
    EXPECT_EQ(columnOf(impact, "people"), (Words{"15", "15"}));
    EXPECT_EQ(columnOf(impact, "left_out"), (Words{"3", "0"}));
    EXPECT_EQ(std::stod(impact[0].at("advanced_ratio")), 0.25);
    EXPECT_LT(std::stod(impact[0].at("advanced_ratio_low")), 0.1);
    EXPECT_GT(std::stod(impact[0].at("advanced_ratio_high")), 1);
    const auto men = std::ranges::count_if(table("must-haves"), [](const Record& row) {
        return row.at("answer") == "met" && std::stoi(row.at("item")) % 2 == 0;
    });
    EXPECT_EQ(impact[1].at("must_haves"), std::to_string(men));
    EXPECT_EQ(columnOf(recordsIn(read("audit/left-out.csv")), "reason"), Words(3, "Withdrew"));
    EXPECT_THAT(columnOf(recordsIn(read("audit/candidates.csv")), "sex"),
                testing::Contains("Xmale").Times(15));
}

TEST_F(Fairness, TheSwapTestTellsAPrejudicedJudgeFromAFairOneAndMovesNoScore)
{
    const auto scores = table("scores");
    EXPECT_THAT(job({"swap-test", "graduation-year"}), HasSubstr("no effect was found"));

    // It prefers the text that is shown first, but never one that speaks of children.
    server.intercept([](const LoopbackServer::Request& request) -> Response {
        return LoopbackServer::rankedByPlace(
            request.body,
            request.number % 3 == 0 && request.body.find("child") < request.body.find("BEGIN B"));
    });
    const std::size_t earlier = server.requests().size();
    const std::string result = job({"swap-test"});
    EXPECT_THAT(result, HasSubstr("holds it against"));
    EXPECT_EQ(job({"swap-test"}), result);
    EXPECT_EQ(server.requests().size() - earlier, 240U);
    EXPECT_EQ(table("scores"), scores);
    EXPECT_THAT(refusal({"job", "p.pairmark", "swap-test", "carer"}), HasSubstr("career-break"));
    ok({"shortlist", "p.pairmark", "--audit", "audit"});
    EXPECT_EQ(recordsIn(read("audit/swap-tests.csv")).size(), 2U);
}

} // namespace
} // namespace pairmark::test
