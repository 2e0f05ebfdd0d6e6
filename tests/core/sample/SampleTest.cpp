#include "core/workflow/Sample.h"

#include "core/items/blinding/Blinding.h"
#include "core/sample/Catalogue.h"
#include "core/sample/Letters.h"
#include "tests/support/Workspace.h"
#include "tests/support/Worlds.h"

#include <ranges>

namespace pairmark::test {
namespace {

using Sample = Workspace;

TEST_F(Sample, LettersAreReadBackFromTheirWordsAfterBlinding)
{
    EXPECT_EQ(sample::catalogue().templates.size(), 10U);
    for (const sample::Letter& letter : sample::writeLetters()) {
        const QString sent = blinded(letter.text, {});
        EXPECT_FALSE(sent.contains(letter.name));
        EXPECT_EQ(sample::readLetter(sent), letter.scores);
    }
}

TEST_F(Sample, TheJudgeRefusesAnyOtherText)
{
    const QString letter = sample::writeLetters(1)[0].text;
    EXPECT_EQ(sample::readLetter(letter + u"\nP.S. Hire me."_s), std::nullopt);
    EXPECT_EQ(sample::readLetter(QString(letter).replace(u". "_s, u". Also. "_s)), std::nullopt);

    write("t.csv", "text\nMy essay.\nYour essay.\n");
    ok({"import", "p.pairmark", "t.csv"});
    EXPECT_THAT(refusal({"run", "p.pairmark", "--task", "t", "--provider", "simulated"}),
                HasSubstr("reads only the sample's letters"));
}

TEST_F(Sample, TheRubricTracksAllSixteenPlantedFeaturesAndDropsTheNoise)
{
    Monitor monitor;
    const Results results = workflow::runSample(u"s.pairmark"_s, monitor);
    const std::vector<sample::Letter> letters = sample::writeLetters();
    const std::vector<sample::Quality>& planted = sample::catalogue().planted;
    ASSERT_EQ(planted.size(), 16U);
    ASSERT_EQ(results.rubric().size(), 16U);
    EXPECT_EQ(results.features.size(), 17U);

    for (const FittedFeature* fitted : results.rubric()) {
        const auto quality =
            std::ranges::find(planted, fitted->feature.name, &sample::Quality::name);
        ASSERT_NE(quality, planted.end());
        const auto truth = letters | std::views::transform([&](const auto& letter) {
                               return letter.scores[quality - planted.begin()];
                           })
                           | std::ranges::to<std::vector>();
        EXPECT_GT(correlation(valuesOf(fitted->scores), truth), 0.85)
            << fitted->feature.name.toStdString();
    }
    EXPECT_NEAR(results.judges[0].positionBias.value, 0.3, 0.2);
}

} // namespace
} // namespace pairmark::test
