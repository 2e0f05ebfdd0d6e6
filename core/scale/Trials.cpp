#include "core/scale/Trials.h"

#include "core/items/StandIns.h"
#include "core/rubric/verdicts/Comparisons.h"
#include "core/store/Texts.h"

#include <ranges>
#include <set>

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

std::vector<TextId> textsShownIn(const Encounter& trial, const Item& item)
{
    std::vector<TextId> texts;
    for (const auto& [place, shown] : std::views::enumerate(trial.shown)) {
        const bool isImplied = place == trial.place && shown.text == TextId{};
        texts.push_back(isImplied ? item.judgedText().value_or(TextId{}) : shown.text);
    }
    return texts;
}

void forEachTrialOn(const Scale& scale, Project& project, const std::vector<Item>& items,
                    const VerdictSource::Visit& visit)
{
    const std::map<ItemId, std::vector<Encounter>> records = readLateRecords(project, scale);
    if (records.empty() || scale.summary.isBorrowed || isSuperseded(scale, project)) {
        return;
    }
    const std::unordered_map<TextId, ItemId> standIns = readStandIns(project);
    OutsideComparison comparison{.judge = scale.judge.value_or(Judge()),
                                 .origin = qint64(scale.id)};
    for (const FittedFeature* fitted : scale.summary.scored()) {
        comparison.features.push_back(&fitted->feature);
    }
    // A call is in the record of each late item that it showed, and a twin's record is a copy.
    std::set<std::pair<std::vector<TextId>, std::vector<stats::Verdict>>> visited;
    for (const auto& [id, record] : records) {
        const Item& item = items.at(indexOfItem(items, id));
        for (const Encounter& trial :
             item.judgedText() && !item.twinOf ? record : std::vector<Encounter>()) {
            comparison.readings.clear();
            for (const auto& [place, shown] : std::views::enumerate(trial.shown)) {
                const auto standIn = standIns.find(shown.text);
                const ItemId other = standIn == standIns.end() ? ItemId{} : standIn->second;
                comparison.readings.push_back({place == trial.place ? id : other, shown.text});
            }
            const bool hasAnchor = std::ranges::any_of(
                trial.others(), [&](int other) { return trial.shown[other].item == ItemId{}; });
            if (hasAnchor && visited.emplace(textsShownIn(trial, item), trial.verdicts).second) {
                comparison.verdicts = trial.verdicts;
                visit(comparison);
            }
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
    for (const stats::Call call : evidence.calls()) {
        const stats::Lineup lineup = evidence.lineupOf(call);
        Encounter encounter{.judge = evidence.judgeOf(call.start),
                            .verdicts = evidence.verdictsIn(call)};
        for (const auto& [place, item] : std::views::enumerate(lineup)) {
            const auto& texts = verdicts.sources[call.pairAt(0, std::max(1, int(place)))].texts;
            encounter.shown.push_back(
                {items[item].id, texts[place == 0 ? 0 : 1], results.overall.scores.at(item).value});
        }
        for (const auto& [place, item] : std::views::enumerate(lineup)) {
            Encounter& own = all[item].emplace_back(encounter);
            own.place = int(place);
            // An imported verdict names no text, and the other's present one is there to be read.
            for (const int other : own.others()) {
                TextId& text = own.shown[other].text;
                text =
                    text == TextId{} ? items[lineup[other]].judgedText().value_or(TextId{}) : text;
            }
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
