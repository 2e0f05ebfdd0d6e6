#include "core/scale/ScaleQuestion.h"

#include "core/rubric/Prompts.h"

#include <ranges>

namespace pairmark {

namespace {

ScaleQuestion questionFrom(const Prompt& prompt, const QString& features)
{
    return {prompt.name, prompt.instructions(), jsonText(prompt.schema), features};
}

} // namespace

std::vector<Feature> askedFeatures(const Results& results)
{
    return (results.isOverallAveraged ? results.rubric() : results.scored())
           | std::views::transform(&FittedFeature::feature) | std::ranges::to<std::vector>();
}

ScaleQuestion presentQuestionFor(const Results& results)
{
    const std::vector<Feature> asked = askedFeatures(results);
    return questionFrom(prompts::namedComparison(asked), prompts::featureList(asked));
}

ScaleQuestion wholeQuestion(const ScaleQuestion& stored, const Results& results)
{
    const std::vector<Feature> asked = askedFeatures(results);
    return stored.instructions.isEmpty()
               ? questionFrom(prompts::v1::namedComparison(asked), prompts::v1::featureList(asked))
               : stored;
}

} // namespace pairmark
