#include "core/scale/Trials.h"

#include "core/items/StandIns.h"
#include "core/rubric/verdicts/Comparisons.h"
#include "core/store/Texts.h"

#include <ranges>

namespace pairmark {

namespace {

/// Whether the scores now rest on another model or task than the one that the scale asks.
bool isSuperseded(const Scale& scale, Project& project)
{
    return std::ranges::any_of(readQuestions(project), [&](const Question& question) {
        const Judge judge = readJudge(project, question.judge);
        return question.isInUse && judge.takesRequests()
               && (judge != scale.judge || readText(project, question.context) != scale.task);
    });
}

void forEachTrialOn(const Scale& scale, Project& project, const std::vector<Item>& items,
                    const VerdictSource::Visit& visit)
{
    const std::map<ItemId, std::vector<Encounter>> records = readLateRecords(project, scale);
    if (records.empty() || scale.summary.isBorrowed || isSuperseded(scale, project)) {
        return;
    }
    const std::unordered_map<TextId, ItemId> standIns = readStandIns(project);
    const std::vector<const FittedFeature*> scored = scale.summary.scored();
    for (const auto& [id, record] : records) {
        // A twin's record is a copy of another's.
        const Item& item = items.at(indexOfItem(items, id));
        const bool counts = item.judgedText() && !item.twinOf;
        for (const Encounter& trial : record) {
            const auto anchor = standIns.find(trial.otherText);
            if (!counts || trial.other != ItemId{} || anchor == standIns.end()
                || anchor->second == id) {
                continue;
            }
            OutsideComparison comparison{
                id,
                anchor->second,
                scale.judge.value_or(Judge()),
                {.origin = qint64(scale.id), .texts = {trial.ownText, trial.otherText}}};
            for (const auto& [fitted, verdict] : std::views::zip(scored, trial.verdicts)) {
                comparison.verdicts.emplace_back(&fitted->feature, verdict);
            }
            if (!trial.wasFirst) {
                std::swap(comparison.first, comparison.second);
                std::ranges::reverse(comparison.source.texts);
            }
            visit(comparison);
        }
    }
}

} // namespace

std::vector<std::vector<Encounter>> recordsOf(Verdicts verdicts, const Results& results)
{
    verdicts.keepScored(results);
    const std::vector<Item>& items = verdicts.items;
    const stats::Evidence& evidence = verdicts.evidence;
    std::vector<std::vector<Encounter>> all(items.size());
    for (std::size_t index = 0; index < evidence.pairs.size(); ++index) {
        std::vector<stats::Verdict> row(verdicts.features.size());
        std::ranges::transform(evidence.verdicts, row.begin(),
                               [&](const auto& column) { return column[index]; });
        const auto [first, second] = evidence.pairs[index];
        for (const auto& [own, other] : {std::pair(first, second), std::pair(second, first)}) {
            const std::array<TextId, 2>& texts = verdicts.sources[index].texts;
            const TextId otherText = texts.at(own == first ? 1 : 0);
            all[own].push_back(
                {evidence.judgeOf(index), own == first, results.overall.scores.at(other).value, row,
                 items[other].id,
                 otherText == TextId{} ? items[other].judgedText().value_or(TextId{}) : otherText,
                 texts.at(own == first ? 0 : 1)});
        }
    }
    for (const auto& [item, record] : std::views::zip(items, all)) {
        if (item.twinOf) {
            record = all[indexOfItem(items, *item.twinOf)];
        }
    }
    return all;
}

void forEachTrial(Project& project, const std::vector<Item>& items,
                  const VerdictSource::Visit& visit)
{
    for (const QString& name : readScaleNames(project)) {
        forEachTrialOn(readScale(project, name).value_or(Scale()), project, items, visit);
    }
}

} // namespace pairmark
