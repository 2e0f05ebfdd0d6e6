#include "core/scale/published/Reasons.h"

#include "core/base/Error.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/items/StandIns.h"
#include "core/rubric/import/RankingCells.h"
#include "core/rubric/scores/Explanations.h"
#include "core/rubric/scores/ShownScale.h"
#include "core/rubric/verdicts/Verdicts.h"
#include "core/scale/Trials.h"
#include "core/scale/published/Published.h"
#include "core/store/Project.h"
#include "core/store/Texts.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace pairmark {

namespace {

QString verdictText(const Encounter& encounter, std::size_t scored, int other)
{
    const stats::Verdict verdict = encounter.verdictOn(scored, other);
    const bool won = encounter.outcomeOn(scored, other) > 0;
    if (verdict == stats::Verdict::Equal) {
        return Tr::tr("equal");
    }
    if (!hasMargin(verdict)) {
        return won ? Tr::tr("stronger") : Tr::tr("weaker");
    }
    if (isRemarked(verdict)) {
        return won ? Tr::tr("clearly stronger") : Tr::tr("clearly weaker");
    }
    return won ? Tr::tr("slightly stronger") : Tr::tr("slightly weaker");
}

/// The other item's position, or -1 if it is another project's or has been erased.
int indexIn(const std::vector<Item>& items, const Encounter::Shown& shown)
{
    if (shown.item != ItemId{}) {
        return indexOfItem(items, shown.item);
    }
    const auto anchor = std::ranges::find(items, std::optional(shown.text), &Item::blindedText);
    return anchor == items.end() ? -1 : int(anchor - items.begin());
}

/// With the item in that place. Returns what to call it.
QString addMeetings(Reasons& reasons, const Encounter& encounter, int place, int ranking,
                    const Results& results, Project& project)
{
    const Encounter::Shown& shown = encounter.shown[place];
    const int other = indexIn(results.items, shown);
    const bool isReadable = hasText(project, shown.text) && (other >= 0 || shown.item == ItemId{});
    const QString unnamed =
        isReadable ? Tr::tr("an anchor of the scale") : Tr::tr("an erased item");
    QString label = other >= 0 ? results.items[other].label() : unnamed;
    const bool isUnchanged =
        other >= 0 && results.items[other].blindedText.value_or(TextId{}) == shown.text;
    for (const auto& [index, fitted] : std::views::enumerate(results.scored())) {
        if (const int outcome = encounter.outcomeOn(index, place);
            outcome != 0 || encounter.verdictOn(index, place) == stats::Verdict::Equal) {
            const stats::Estimate recorded{index == 0 ? shown.score : stats::unknown};
            reasons.scores[index].meetings.push_back(
                {label, isReadable ? std::optional(shown.text) : std::nullopt,
                 fitted->shownScale.of(isUnchanged ? fitted->scores[other] : recorded).value,
                 outcome, verdictText(encounter, index, place), ranking});
        }
    }
    return label;
}

void addEncounter(Reasons& reasons, const Encounter& encounter, int ranking, const Results& results,
                  Project& project)
{
    QStringList labels(encounter.size(), Tr::tr("[this item]"));
    for (const int place : encounter.others()) {
        labels[place] = addMeetings(reasons, encounter, place, ranking, results, project);
    }
    for (const auto& [index, score] : std::views::enumerate(reasons.scores)) {
        if (const std::optional<stats::Order> order = encounter.orderOn(index);
            order && ranking > 0) {
            score.rankings.append(Tr::tr("Ranking %1: %2")
                                      .arg(QString::number(ranking), rankingText(*order, labels)));
            for (Reasons::Meeting& meeting :
                 score.meetings | std::views::reverse | std::views::take(encounter.size() - 1)) {
                meeting.rankingText = score.rankings.back();
            }
        }
    }
}

} // namespace

std::vector<Encounter> encountersOf(Project& project, const Results& results, std::size_t item)
{
    if (const std::optional<Scale> scale = scaleOf(project, results)) {
        return readRecord(project, *scale, results.items[item]);
    }
    return recordsOf(deriveVerdicts(project), results).at(item);
}

std::vector<TextId> textsShownIn(Project& project, const std::vector<Encounter>& record,
                                 const Results& results, std::size_t item)
{
    auto texts =
        record
        | std::views::transform([](const Encounter& each) { return each.shown[each.place].text; })
        | std::ranges::to<std::set>();
    texts.erase(TextId{});
    // A record from release 0.1.0 does not say. It had one form for each item: the first one sent
    // of those that still count.
    if (texts.empty() && !record.empty() && !results.scale.isEmpty()) {
        const std::unordered_map<TextId, ItemId> standIns = readStandIns(project);
        for (const auto& [sentItem, text] : readSentTexts(project)) {
            const auto standIn = standIns.find(text);
            if (texts.empty() && sentItem == results.items[item].id && standIn != standIns.end()
                && standIn->second == results.items[item].standIn()) {
                texts.insert(text);
            }
        }
    }
    std::erase_if(texts, [&](TextId text) { return !hasText(project, text); });
    return {texts.begin(), texts.end()};
}

QStringList Reasons::Meeting::headings()
{
    return {Tr::tr("This item was"), Tr::tr("Compared with"), Tr::tr("Whose score is"),
            Tr::tr("In")};
}

QStringList Reasons::Meeting::cells() const
{
    return {verdict, other, scoreText(otherScore),
            ranking > 0 ? Tr::tr("ranking %1").arg(ranking) : Tr::tr("a pair")};
}

QStringList Reasons::Score::headings()
{
    return {Tr::tr("Feature"), Tr::tr("Score"), Tr::tr("Verdicts")};
}

QStringList Reasons::Score::cells() const
{
    const auto wins = std::ranges::count(meetings, 1, &Meeting::outcome);
    return {feature, scoreText(value),
            meetings.empty() ? Tr::tr("no verdicts of its own")
                             : Tr::tr("stronger in %1 of %2").arg(wins).arg(meetings.size())};
}

Report Reasons::report(const QString& feature) const
{
    const auto chosen = std::ranges::find_if(scores, [&](const Score& score) {
        return feature.isEmpty() || foldedName(feature) == u"overall"
               || foldedName(score.feature) == foldedName(feature);
    });
    if (chosen == scores.end()) {
        throw inputError(Tr::tr("“%1” is not in the rubric.").arg(feature));
    }
    Report::Grid profile{Score::headings()};
    std::ranges::transform(scores, std::back_inserter(profile.rows), &Score::cells);
    Report::Grid comparisons{Meeting::headings()};
    std::ranges::transform(chosen->meetings, std::back_inserter(comparisons.rows), &Meeting::cells);
    Report report{
        item.label(), notes.join(u", "), {profile, Report::Heading{chosen->feature}, comparisons}};
    for (const QString& ranking : chosen->rankings) {
        report.say(ranking);
    }
    return report;
}

Reasons reasonsFor(Project& project, const QString& item, Monitor& monitor)
{
    const Results results = publishedResults(project, monitor);
    const std::size_t index = findItem(results.items, item);
    Reasons reasons{.item = results.items[index], .notes = notesOn(results, index)};
    if (results.isSimulated()) {
        reasons.notes.append(Tr::tr("scored by the simulated judge"));
    }
    for (const FittedFeature* fitted : results.scored()) {
        reasons.scores.push_back({displayName(fitted->feature), fitted->shown(index)});
    }
    for (int rankings = 0; const Encounter& encounter : encountersOf(project, results, index)) {
        addEncounter(reasons, encounter, encounter.size() > 2 ? ++rankings : 0, results, project);
    }
    for (Reasons::Score& score : reasons.scores) {
        std::ranges::stable_sort(
            score.meetings, std::greater(),
            [](const Reasons::Meeting& meeting) { return std::fmax(meeting.otherScore, -1e9); });
    }
    return reasons;
}

} // namespace pairmark
