#include "core/scale/ScaleQuestion.h"

#include "core/judge/Schema.h"
#include "core/rubric/Prompts.h"

#include <ranges>

namespace pairmark {

namespace {

ScaleQuestion questionFrom(const Prompt& prompt, const QString& features, int size)
{
    return {prompt.name, prompt.instructions(), jsonText(prompt.schema), features, size};
}

} // namespace

std::vector<Feature> askedFeatures(const Results& results)
{
    return (results.isOverallAveraged ? results.rubric() : results.scored())
           | std::views::transform(&FittedFeature::feature) | std::ranges::to<std::vector>();
}

ScaleQuestion presentQuestionFor(const Results& results, int size)
{
    const std::vector<Feature> asked = askedFeatures(results);
    return questionFrom(prompts::ranking(asked, size), prompts::featureList(asked), size);
}

QString schemaFor(const ScaleQuestion& whole, int size)
{
    return size == whole.size
               ? whole.schema
               : jsonText(schema::withShape(parseJson(whole.schema.toUtf8()).value_or(Json()),
                                            schema::ranking(size)));
}

ScaleQuestion wholeQuestion(const ScaleQuestion& stored, const Results& results)
{
    const std::vector<Feature> asked = askedFeatures(results);
    return stored.instructions.isEmpty() ? questionFrom(prompts::v1::namedComparison(asked),
                                                        prompts::v1::featureList(asked), 2)
                                         : stored;
}

} // namespace pairmark
