#include "core/rubric/plans/Demand.h"

#include "core/base/Tr.h"
#include "core/items/ReadingAlone.h"
#include "core/items/Workload.h"
#include "core/rubric/Prompts.h"
#include "core/rubric/features/Citations.h"
#include "core/rubric/plans/Comparing.h"
#include "core/rubric/plans/Decisions.h"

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
    Demand demand{history.unansweredOpen, history.unansweredNamed};
    demand.open += plan.open();
    demand.named += plan.named();
    demand.features = history.unansweredNamed.calls > 0 ? int(history.features.size()) : 0;
    for (const auto& [features, lineups] : plan.parts) {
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
    const bool isKnown = results && !needsGrouping(project);
    const Outlook outlook =
        isKnown ? outlookOf(history, settings, results, doubtsAboutDecisions(project, *results))
                : outlookOf(history, settings, {}, {});
    Demand demand = demandOf(history, {});
    const qint64 least = outlook.leastReadings + demand.open.readings + demand.named.readings;
    demand.open += outlook.open;
    demand.named += outlook.named;
    const int known = int(history.features.size());
    demand.features = settings.plan.discovers ? std::max(known, usualFeatures) : known;
    demand.leastReadings =
        least < demand.open.readings + demand.named.readings ? std::optional(least) : std::nullopt;
    demand.isOptional = outlook.isOptional;
    return demand;
}

Preview previewComparisons(Project& project, const JudgeSettings& judge, Delivery delivery,
                           std::vector<Workload> works, std::optional<qint64> leastReadings,
                           const Workload& other)
{
    int calls = 0;
    qint64 readings = 0;
    for (const Workload& work : works) {
        calls += int(work.calls);
        readings += work.readings();
    }
    if (calls + other.calls == 0) {
        return {.text = Tr::tr("No comparisons are missing.")};
    }
    QString count = Tr::tr("%L1 readings, each of one text, in %Ln comparison(s).", nullptr, calls)
                        .arg(readings);
    if (leastReadings == 0) {
        count = Tr::tr("Up to %L1 more readings, unless the answers so far prove to be enough.")
                    .arg(readings);
    } else if (leastReadings) {
        count = Tr::tr("Up to %L1 readings, each of one text, in %Ln comparison(s); a capable "
                       "judge may need as few as %L2.",
                       nullptr, calls)
                    .arg(readings)
                    .arg(*leastReadings);
    }
    if (other.calls > 0) {
        works.push_back(other);
        count = ((calls > 0 ? count : QString()) + u' ' + inspectionsText(other.calls)).trimmed();
    }
    return previewWork(project, judge, delivery, works, count);
}

Preview previewComparing(Project& project, const Settings& settings, Delivery delivery,
                         const Demand& demand, const Workload& other)
{
    // Features that are still to be found are as long as this.
    const std::vector<Feature> features(
        demand.features,
        {.name = u"Use of evidence"_s, .description = QString(usualDescriptionLength, u'x')});
    const double size =
        double(demand.named.readings) / double(std::max<qint64>(demand.named.calls, 1));
    return previewComparisons(project, settings.judge, delivery,
                              {{demand.open.calls, prompts::openComparison(), settings.task,
                                openAnswerTokens, groupingShare},
                               {demand.named.calls,
                                prompts::ranking(features, qRound(size)),
                                settings.task + prompts::featureList(features),
                                rankingTokens(features.size(), size),
                                {},
                                size}},
                              demand.leastReadings, other);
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
