#include "core/rubric/plans/Demand.h"

#include "core/base/Tr.h"
#include "core/items/Workload.h"
#include "core/rubric/Prompts.h"
#include "core/rubric/features/Citations.h"
#include "core/rubric/plans/Comparing.h"

namespace pairmark {

namespace {

constexpr double openAnswerTokens = 250; ///< About five criteria, each with a sentence.

constexpr int usualFeatures = 14;

constexpr int usualDescriptionLength = 110;

/// What grouping takes for each open comparison: a call cites two or three new wordings.
constexpr Usage groupingShare{.inputTokens = 170, .outputTokens = 25};

} // namespace

Demand demandOf(const History& history, const ComparisonPlan& plan)
{
    Demand demand{.open = history.unanswered};
    for (const auto& [features, pairs] : plan.parts) {
        (features.empty() ? demand.open : demand.named) += std::ssize(pairs);
        demand.features = std::max(demand.features, int(features.size()));
    }
    return demand;
}

Demand demandOfRun(Project& project, const History& history, const Settings& settings,
                   const std::optional<Results>& results)
{
    if (!usesSmartPlan(settings)) {
        return demandOf(history, plainPlan(history, settings));
    }
    // Grouping may yet find features that are short of the target.
    const auto [open, named] = needsGrouping(project) ? outlookOf(history, settings, {})
                                                      : outlookOf(history, settings, results);
    const int known = int(history.features.size());
    return {open + history.unanswered, named,
            settings.plan.discovers ? std::max(known, usualFeatures) : known, named > 0};
}

Preview previewComparisons(Project& project, const JudgeSettings& judge, Delivery delivery,
                           const std::vector<Workload>& works, bool mayStopEarly)
{
    int calls = 0;
    std::ranges::for_each(works, [&](const Workload& work) { calls += int(work.calls); });
    if (calls == 0) {
        return {.text = Tr::tr("No comparisons are missing.")};
    }
    return previewWork(
        project, judge, delivery, works,
        mayStopEarly
            ? Tr::tr(
                  "Up to %Ln comparison(s) to make; fewer if the rubric becomes reliable sooner.",
                  nullptr, calls)
            : Tr::tr("%Ln comparison(s) to make.", nullptr, calls));
}

Preview previewComparing(Project& project, const Settings& settings, Delivery delivery,
                         const Demand& demand)
{
    // Features that are still to be found are as long as this.
    const std::vector<Feature> features(
        demand.features,
        {.name = u"Use of evidence"_s, .description = QString(usualDescriptionLength, u'x')});
    return previewComparisons(
        project, settings.judge, delivery,
        {{demand.open, prompts::openComparison(), settings.task, openAnswerTokens, groupingShare},
         {demand.named, prompts::namedComparison(features),
          settings.task + prompts::featureList(features), namedVerdictTokens * demand.features}},
        demand.mayStopEarly);
}

Preview previewGrouping(Project& project, const Settings& settings, Delivery delivery)
{
    // A call sorts about 50 wordings, which is what 20 open comparisons cite; one more proposes.
    constexpr int wordingsPerCall = 50;
    constexpr int sharesPerCall = 20;
    const auto wordings = std::ranges::count_if(
        readWordings(project), [](const Wording& each) { return each.meanings.empty(); });
    const Workload work{.calls = (wordings + wordingsPerCall - 1) / wordingsPerCall + 1,
                        .prompt = prompts::assignCitations(1, {}),
                        .sharedText = settings.task,
                        .answerTokens = sharesPerCall * groupingShare.outputTokens,
                        .extraPerCall = {.inputTokens = sharesPerCall * groupingShare.inputTokens},
                        .textsPerCall = 0};
    return previewWork(project, settings.judge, delivery, {work},
                       Tr::tr("Wordings to group: %L1.").arg(wordings));
}

} // namespace pairmark
