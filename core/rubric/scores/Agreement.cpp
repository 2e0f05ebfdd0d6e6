#include "core/rubric/scores/Agreement.h"

#include "core/base/Error.h"
#include "core/rubric/scores/Explanations.h"
#include "core/rubric/scores/Scoring.h"
#include "core/rubric/verdicts/OwnVerdicts.h"
#include "core/stats/Ranking.h"
#include "core/stats/Regression.h"

namespace pairmark {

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

QString agreementText(const std::vector<CheckedVerdict>& verdicts)
{
    if (verdicts.empty()) {
        return {};
    }
    const auto agreed = std::ranges::count_if(
        verdicts, [](const CheckedVerdict& each) { return each.support > 0.5; });
    return Tr::tr("The model's scores agree with %1 of your %n verdict(s): %2.", nullptr,
                  int(verdicts.size()))
        .arg(QString::number(agreed),
             shareText(stats::proportion(double(agreed), double(verdicts.size()))));
}

} // namespace pairmark
