#include "core/rubric/verdicts/Answers.h"

#include "core/items/Refusals.h"
#include "core/judge/Pipeline.h"
#include "core/rubric/Prompts.h"
#include "core/rubric/features/Citations.h"
#include "core/rubric/verdicts/Comparisons.h"
#include "core/store/Project.h"

namespace pairmark {
namespace {

constexpr qsizetype maxCitedName = 100;
constexpr qsizetype maxCitedDescription = 300;

std::vector<Citation> citationsIn(const Json& criteria)
{
    std::vector<Citation> citations;
    for (const Json& criterion : criteria) {
        const QString name = stringAt(criterion, "/name").simplified();
        const QString description = stringAt(criterion, "/description").simplified();
        citations.push_back({.name = (name.isEmpty() ? description : name).left(maxCitedName),
                             .description = description.left(maxCitedDescription),
                             .firstWins = criterion["stronger"] == "A"});
    }
    return citations;
}

} // namespace

void absorbAnswers(Project& project)
{
    recogniseRefusals(project);
    for (const Comparison& comparison : readNewlyAnswered(project)) {
        const std::optional<Json> answer =
            readAnswer(project, comparison.request.value_or(RequestId{}));
        if (!answer) {
            continue;
        }
        std::string verdicts;
        // A named feature's field is never a list.
        if (const Json& criteria = valueAt(*answer, "/criteria"); criteria.is_array()) {
            addCitations(project, comparison.id, citationsIn(criteria));
            verdicts.push_back(valueAt(*answer, "/overall") == "A" ? verdictCode::first
                                                                   : verdictCode::second);
        } else {
            for (const Json& field : *answer) {
                appendCode(verdicts, prompts::orderIn(field));
            }
        }
        setVerdicts(project, comparison.id, verdicts);
    }
}

} // namespace pairmark
