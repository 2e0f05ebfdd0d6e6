#include "core/scale/LateScoring.h"

#include "core/base/Tr.h"
#include "core/items/Refusals.h"
#include "core/rubric/plans/RankingSize.h"
#include "core/scale/Gauge.h"
#include "core/store/Operation.h"
#include "core/store/Project.h"

#include <ranges>
#include <set>

namespace pairmark {
namespace {

/// Each round is a wait, which in a batch takes hours.
constexpr int trialsPerRound = 2;

/// With this many more refusals than answers, the cause is the item and not its anchors.
constexpr int maxRefusalLead = 4;

/// An item that needs more trials.
struct Seeker {
    const Item* item = nullptr;
    Gauge::Trials trials;
    int wanted = 0; ///< In this round.
    double standing = 0;
};

/// Plans up to `wanted` trials for each of the group, in calls that they share.
void addTrials(const Gauge& gauge, std::span<Seeker> group, int anchors,
               std::vector<RequestId>& requests)
{
    const auto items =
        group | std::views::transform(&Seeker::item) | std::ranges::to<std::vector>();
    auto earlier = group | std::views::transform([](const Seeker& each) { return each.trials.all; })
                   | std::ranges::to<std::vector>();
    int count = 0;
    for (const int wanted = std::ranges::min(group | std::views::transform(&Seeker::wanted));
         count < wanted; ++count) {
        const stats::Lineup call = chooseTrial(gauge.ruler(), earlier, anchors);
        if (call.empty()) {
            break;
        }
        requests.push_back(gauge.addTrial(items, call));
        for (const auto& [index, trials] : std::views::enumerate(earlier)) {
            trials.push_back({stats::seenBy(int(index), call)});
        }
    }
    std::ranges::for_each(group, [&](Seeker& each) { each.wanted = count; });
}

/// Items of like standing share their anchors, which halves the readings or better. One that has
/// been in a refused call goes on in pairs, which show whose text is the cause. Afterwards,
/// `wanted` says how many each has got.
void addTrials(const Gauge& gauge, std::vector<Seeker>& seekers, int size,
               std::vector<RequestId>& requests)
{
    std::ranges::stable_sort(seekers, {}, [](const Seeker& each) {
        return std::pair(each.trials.refusals > 0, each.standing);
    });
    std::span sharing(seekers.begin(), std::ranges::find_if(seekers, [](const Seeker& each) {
                          return each.trials.refusals > 0;
                      }));
    for (Seeker& alone : std::span(seekers).subspan(sharing.size())) {
        addTrials(gauge, {&alone, 1}, 1, requests);
    }
    const std::size_t room = size / 2;
    for (std::size_t calls = (sharing.size() + room - 1) / room; calls > 0; --calls) {
        const std::size_t count = (sharing.size() + calls - 1) / calls;
        addTrials(gauge, sharing.first(count), size - int(room), requests);
        sharing = sharing.subspan(count);
    }
}

int trialsWanted(const Gauge& gauge, const Gauge::Trials& trials, bool mayStopEarly, int perItem)
{
    const int answered = int(trials.record.size());
    const bool isFirm = mayStopEarly && trials.worth() >= stats::firmWorth;
    if (trials.refusals >= answered + maxRefusalLead
        || (isFirm && isPlaced(gauge.ruler(), trials.all))) {
        return 0;
    }
    return std::clamp(perItem - answered, 0, isFirm ? 1 : trialsPerRound);
}

/// Gives each unscored item the scores of another with the same text, if there is one.
void placeTwins(Project& project, const Scale& scale)
{
    const Results frozen = readFrozenResults(project, scale);
    std::map<ItemId, std::size_t> placed;
    for (const auto& [index, item] : std::views::enumerate(frozen.items)) {
        if (frozen.overall.scores[index].isKnown()) {
            placed.try_emplace(item.standIn(), index);
        }
    }
    for (const auto& [index, item] : std::views::enumerate(frozen.items)) {
        const auto twin = placed.find(item.standIn());
        if (twin != placed.end() && item.judgedText() && !frozen.overall.scores[index].isKnown()) {
            storePlacement(project, scale.id, item,
                           {.scores = frozen.scoresOf(twin->second),
                            .isLate = !scale.isWaiting,
                            .doubts = frozen.doubts[twin->second],
                            .record = readRecord(project, scale, frozen.items[twin->second])});
        }
    }
}

std::vector<RequestId> withoutRepeats(const std::vector<RequestId>& requests)
{
    return requests | std::ranges::to<std::set>() | std::ranges::to<std::vector>();
}

/// Of the items that show these texts.
QStringList labelsOf(Project& project, const std::set<TextId>& texts)
{
    QStringList labels;
    for (const Item& item : readItems(project)) {
        if (texts.contains(item.blindedText.value_or(TextId{}))) {
            labels.append(item.label());
        }
    }
    return labels;
}

Seeker seekerFor(const Item& item, Gauge::Trials trials, const Gauge& gauge, int wanted, int size)
{
    const double standing = wanted > 0 && size > 2 ? standingOf(gauge.ruler(), trials.all) : 0;
    return {&item, std::move(trials), wanted, standing};
}

} // namespace

std::vector<Item> unplacedItems(Project& project, const Scale& scale)
{
    const Results frozen = readFrozenResults(project, scale);
    std::vector<Item> items;
    for (std::size_t index = 0; index < frozen.items.size(); ++index) {
        if (const Item& item = frozen.items[index];
            item.judgedText() && !item.isRefused() && !frozen.overall.scores[index].isKnown()) {
            items.push_back(item);
        }
    }
    return items;
}

std::vector<Item> itemsToCompareLate(Project& project, const Scale& scale)
{
    const Results frozen = readFrozenResults(project, scale);
    std::set<ItemId> covered;
    for (const auto& [item, score] : std::views::zip(frozen.items, frozen.overall.scores)) {
        covered.insert(score.isKnown() ? item.standIn() : ItemId{});
    }
    std::vector<Item> items = unplacedItems(project, scale);
    std::erase_if(items,
                  [&](const Item& item) { return item.twinOf || covered.contains(item.id); });
    return items;
}

stats::Drift checkJudge(const Pipeline& pipeline, const Scale& scale)
{
    Project& project = pipeline.project();
    const Gauge gauge(pipeline, scale);
    stats::Evidence probes{.pairs = probePairs(gauge.ruler())};
    std::vector<RequestId> requests;
    recordWork(project, [&] {
        const int earlierChecks = countDriftChecks(project, scale.id);
        for (const auto [first, second] : probes.pairs) {
            const QString occasion = u"check %1 %2"_s.arg(earlierChecks).arg(first);
            requests.push_back(
                gauge.ask({scale.anchors[first].text, scale.anchors[second].text}, occasion));
        }
    });
    pipeline.answer(Tr::tr("Checking the judge"), requests);
    pipeline.requireAnsweredOrRefused(requests);

    probes.verdicts.assign(gauge.ruler().features.size(),
                           std::vector<stats::Verdict>(requests.size()));
    for (std::size_t index = 0; index < requests.size(); ++index) {
        for (auto column = probes.verdicts.begin();
             const stats::Verdict verdict : gauge.verdictsOf(requests[index], 2)) {
            (*column++)[index] = verdict;
        }
    }
    const stats::Drift drift = measureDrift(gauge.ruler(), probes);
    storeDriftCheck(project, scale.id, drift);
    return drift;
}

int sizeOfTrials(Project& project, const Scale& scale, const std::vector<Item>& items,
                 const Settings& settings)
{
    return std::min(scale.question.size,
                    rankingSizeFor(project, items, settings, judgeOf(settings.judge)));
}

void placeItems(const Pipeline& pipeline, const Scale& scale, const Settings& settings)
{
    Project& project = pipeline.project();
    const Gauge gauge(pipeline, scale);
    std::vector<Item> active = itemsToCompareLate(project, scale);
    const int size = sizeOfTrials(project, scale, active, settings);
    std::vector<RequestId> failed;
    std::set<TextId> refused;
    for (int round = 1; !active.empty(); ++round) {
        std::vector<RequestId> requests;
        std::vector<Item> waiting;
        recordWork(project, [&] {
            recogniseRefusals(project);
            std::vector<Seeker> seekers;
            std::vector<Seeker> finished;
            for (const Item& item : active) {
                pipeline.monitor().throwIfCancelled();
                Gauge::Trials trials = gauge.trialsOf(item);
                if (trials.missing.empty()) {
                    const int wanted =
                        trialsWanted(gauge, trials, scale.question.isRanking(), settings.perItem);
                    (wanted > 0 ? seekers : finished)
                        .push_back(seekerFor(item, std::move(trials), gauge, wanted, size));
                } else if (round == 1) { // What an earlier run left unanswered gets another try.
                    requests.append_range(trials.missing);
                    waiting.push_back(item);
                } else {
                    failed.append_range(trials.missing);
                }
            }
            addTrials(gauge, seekers, size, requests);
            seekers.append_range(finished | std::views::as_rvalue);
            for (const auto& [item, trials, wanted, standing] : seekers) {
                if (wanted > 0) {
                    waiting.push_back(*item);
                } else if (trials.record.empty()
                           || trials.refusals >= std::ssize(trials.record) + maxRefusalLead) {
                    refused.insert(item->judgedText().value_or(TextId{}));
                } else {
                    refused.insert_range(trials.refusedAnchors);
                    gauge.place(*item, trials);
                }
            }
        });
        active = std::move(waiting);
        std::ranges::sort(active, {}, &Item::id);
        pipeline.answer(Tr::tr("Scoring, round %1").arg(round), withoutRepeats(requests));
    }
    recordWork(project, [&] { placeTwins(project, scale); });
    pipeline.noteRefused(labelsOf(project, refused));
    pipeline.requireAnswered(withoutRepeats(failed));
}

} // namespace pairmark
