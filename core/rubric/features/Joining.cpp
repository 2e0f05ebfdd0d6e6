#include "core/rubric/features/Joining.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/judge/requests/Backlog.h"
#include "core/rubric/features/Grouping.h"
#include "core/rubric/features/Protection.h"
#include "core/rubric/verdicts/Verdicts.h"
#include "core/stats/fitting/Likeness.h"
#include "core/store/Operation.h"
#include "core/store/Texts.h"

#include <ranges>

namespace pairmark {
namespace {

// These are correlations of true scores.
/// Above this, a difference is too small to be worth a row, however sure.
constexpr double sameInEffect = 0.97;
/// Features below this are never joined.
constexpr double leastLikeness = 0.8;
/// Nor are those that may be below this.
constexpr double leastSureLikeness = 0.6;
/// A longer rubric does not fit on a page, and so has its closest features joined too.
constexpr std::size_t featuresOnPage = 12;

using Group = std::vector<std::size_t>;

std::vector<Feature> joinableFeatures(Project& project, const Results& results)
{
    const std::vector<Feature> all = readFeatures(project);
    const std::vector<FeatureId> apart = readKeptApart(project);
    std::vector<Feature> features;
    for (const FittedFeature* fitted : results.rubric()) {
        const Feature& feature = fitted->feature;
        if (feature.origin == Feature::Origin::Discovered && feature.protectedAttribute.isEmpty()
            && !std::ranges::contains(apart, feature.id)) {
            features.push_back(feature);
        }
    }
    return features;
}

/// The closest first, and only where every member of one agrees with every member of the other.
std::vector<Group> groupsOf(const std::vector<std::vector<stats::Estimate>>& likeness,
                            std::size_t others)
{
    std::vector<Group> groups;
    groups.reserve(likeness.size());
    for (std::size_t feature = 0; feature < likeness.size(); ++feature) {
        groups.push_back({feature});
    }
    const auto closeness = [&](const Group& one, const Group& other) {
        const bool isLong = groups.size() + others > featuresOnPage;
        double least = 2;
        for (const auto [first, second] : std::views::cartesian_product(one, other)) {
            const stats::Estimate pair = likeness[first][second];
            const bool isSame =
                pair.low() >= leastLikeness && (pair.value >= sameInEffect || pair.high() >= 1);
            const bool agrees =
                isSame
                || (isLong && pair.value >= leastLikeness && pair.low() >= leastSureLikeness);
            least = std::min(least, agrees ? pair.value : 0);
        }
        return least;
    };
    while (true) {
        std::tuple best(0.0, 0UZ, 0UZ);
        for (std::size_t one = 0; one < groups.size(); ++one) {
            for (std::size_t other = one + 1; other < groups.size(); ++other) {
                best = std::max(best, {closeness(groups[one], groups[other]), one, other});
            }
        }
        const auto [value, one, other] = best;
        if (value == 0) {
            std::erase_if(groups, [](const Group& group) { return group.size() < 2; });
            return groups;
        }
        groups[one].append_range(groups[other]);
        groups.erase(groups.begin() + std::ptrdiff_t(other));
    }
}

std::vector<std::vector<Feature>> agreeingGroups(Project& project, const Results& results)
{
    const std::vector<Feature> features = joinableFeatures(project, results);
    if (features.size() < 2) {
        return {};
    }
    const Verdicts verdicts = deriveVerdicts(project);
    std::vector<int> columns;
    columns.reserve(features.size());
    for (const Feature& feature : features) {
        columns.push_back(int(std::ranges::find(verdicts.features, feature.id, &Feature::id)
                              - verdicts.features.begin()));
    }
    std::vector<std::vector<Feature>> groups;
    for (Group& group : groupsOf(likenesses(verdicts.evidence, columns),
                                 results.rubric().size() - features.size())) {
        std::ranges::sort(group);
        groups.emplace_back(std::from_range, group | std::views::transform([&](std::size_t index) {
                                                 return features[index];
                                             }));
    }
    return groups;
}

/// Without a name that can be used, the group goes by its most cited part's.
void join(Project& project, std::vector<Feature> parts, const std::optional<Json>& answer,
          Monitor& monitor)
{
    const auto names =
        parts | std::views::transform(&Feature::name) | std::ranges::to<QStringList>();
    Feature whole = featureFrom(answer.value_or(Json()));
    if (foldedName(whole.name).isEmpty() || isReservedName(whole.name)
        || !protectedAttributeIn(whole.name).isEmpty()
        || findFeature(readFeatures(project), whole.name) != nullptr) {
        whole = parts.front();
        parts.erase(parts.begin());
    } else {
        whole.id = addFeature(project, whole);
    }
    for (Feature& part : parts) {
        part.mergedInto = whole.id;
        updateFeature(project, part);
    }
    // A group's verdicts are its parts' majority, and would draw in more features at each run.
    keepApart(project, whole.id);
    monitor.notice(Tr::tr("Joined %1 as “%2”, because their scores agree.")
                       .arg(quotedList(names), whole.name));
}

} // namespace

bool joinAgreeingFeatures(const Pipeline& pipeline, const QString& task, const Results& results)
{
    Project& project = pipeline.project();
    const std::vector<std::vector<Feature>> groups = agreeingGroups(project, results);
    if (groups.empty()) {
        return false;
    }
    std::vector<RequestId> requests;
    recordWork(project, [&] {
        for (const std::vector<Feature>& parts : groups) {
            Request request = pipeline.draft(prompts::nameGroup());
            request.passages = {{u"TASK"_s, storeText(project, task), true},
                                {u"FEATURES"_s, storeText(project, prompts::featureList(parts))}};
            requests.push_back(storeRequest(project, request));
        }
    });
    // A name is not worth holding a run up for, so one that has failed is not asked for again.
    pipeline.answer(Tr::tr("Naming joined features"),
                    requests | std::views::filter([&](RequestId id) {
                        return readLastFailure(project, id).isEmpty();
                    }) | std::ranges::to<std::vector>());
    recordWork(project, [&] {
        for (const auto& [parts, request] : std::views::zip(groups, requests)) {
            join(project, parts, readAnswer(project, request), pipeline.monitor());
        }
        setAwaited(project, {});
    });
    return true;
}

} // namespace pairmark
