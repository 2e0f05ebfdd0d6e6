#include "core/workflow/Reviewing.h"

#include "core/base/Error.h"
#include "core/rubric/OwnVerdicts.h"
#include "core/rubric/Scoring.h"
#include "core/stats/Ranking.h"
#include "core/workflow/Choices.h"

namespace pairmark::workflow {

void judgePair(Project& project, const QString& first, const QString& second, bool firstWins)
{
    const std::vector<Item> items = readItems(project);
    const auto idOf = [&](const QString& label) {
        const Item& item = items[findItem(items, label)];
        if (!item.judgedText()) {
            throw inputError(
                Tr::tr("An item that has no text, or is left out, cannot be compared."));
        }
        return item.id;
    };
    addOwnVerdict(project, {idOf(first), idOf(second), firstWins});
}

std::vector<CheckedVerdict> checkOwnVerdicts(Project& project, Monitor& monitor)
{
    const std::vector<OwnVerdict> own = readOwnVerdicts(project);
    if (own.empty()) {
        return {};
    }
    Verdicts others = deriveVerdicts(project);
    others.keepPairs(
        [&](std::size_t pair) { return others.judgeOf(pair).kind != Judge::Kind::Person; });
    const std::optional<Results> results =
        scoreItems(std::move(others), checkedSettings(project).fit, monitor);
    std::vector<CheckedVerdict> checked;
    if (!results) {
        return checked;
    }
    for (const auto& [first, second, firstWins] : own) {
        const std::size_t winner = indexOfItem(results->items, firstWins ? first : second);
        const std::size_t loser = indexOfItem(results->items, firstWins ? second : first);
        if (const double support = probabilityOfBeating(results->overall.scores.at(winner),
                                                        results->overall.scores.at(loser));
            !std::isnan(support)) {
            checked.push_back({winner, loser, support});
        }
    }
    return checked;
}

QString effectOfOwnVerdicts(const Results& published)
{
    if (published.isOverallAveraged) {
        return Tr::tr("The overall score is the rubric's mean, so your verdicts check it but "
                      "hardly move it.");
    }
    return published.scale.isEmpty()
               ? Tr::tr(
                     "Your verdicts count towards the scores, and show how far to trust the model.")
               : Tr::tr("The scores are frozen, so your verdicts count once you freeze a new "
                        "version.");
}

} // namespace pairmark::workflow
