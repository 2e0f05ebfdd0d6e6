#include "core/workflow/Status.h"

#include "core/base/Json.h"
#include "core/base/Monitor.h"
#include "core/base/Tr.h"
#include "core/items/Items.h"
#include "core/judge/JudgeSettings.h"
#include "core/judge/batch/Batches.h"
#include "core/judge/requests/Ledger.h"
#include "core/rubric/features/Citations.h"
#include "core/rubric/features/Features.h"
#include "core/rubric/plans/History.h"
#include "core/scale/LateScoring.h"
#include "core/scale/Scales.h"
#include "core/store/Operation.h"
#include "core/store/Project.h"

namespace pairmark::workflow {

QStringList Status::progressLines() const
{
    QString counts = Tr::tr("Comparisons: %L1 answered, %L2 pending, %L3 failed")
                         .arg(comparisons.answered)
                         .arg(comparisons.pending)
                         .arg(comparisons.failed);
    if (comparisons.refused > 0) {
        counts = Tr::tr("%1, %L2 refused").arg(counts).arg(comparisons.refused);
    }
    if (comparisons.setAside > 0) {
        counts = Tr::tr("%1, %L2 set aside").arg(counts).arg(comparisons.setAside);
    }
    if (inBatches > 0) {
        counts = Tr::tr("%1; %L2 in an open batch").arg(counts).arg(inBatches);
    }
    const std::optional<double> cost = spending.costUsd();
    return {counts, Tr::tr("Readings: %L1").arg(comparisons.readings),
            Tr::tr("Cost: %1").arg(cost ? dollarText(*cost) : Tr::tr("unknown"))};
}

QStringList Status::lines() const
{
    return QStringList{Tr::tr("Items: %L1").arg(items)} + progressLines()
           + QStringList{Tr::tr("Tokens: %L1 in, %L2 out")
                             .arg(spending.inputTokens)
                             .arg(spending.outputTokens),
                         Tr::tr("Citations: %L1, of which %L2 still to group")
                             .arg(citations)
                             .arg(ungroupedCitations),
                         Tr::tr("Features: %L1").arg(features),
                         Tr::tr("Frozen scales: %1")
                             .arg(scales.isEmpty() ? Tr::tr("none") : scales.join(u", ")),
                         Tr::tr("Next: %1").arg(next.sentence)};
}

QString Status::json() const
{
    const std::optional<double> cost = spending.costUsd();
    return jsonText(
        {{"items", items},
         {"comparisons",
          {{"answered", comparisons.answered},
           {"pending", comparisons.pending},
           {"failed", comparisons.failed}}},
         {"cost_usd", cost},
         {"readings", comparisons.readings},
         {"in_batches", inBatches},
         {"set_aside", comparisons.setAside},
         {"refused", comparisons.refused},
         {"citations", {{"total", citations}, {"ungrouped", ungroupedCitations}}},
         {"features", features},
         {"scales", std::vector(scales.begin(), scales.end())},
         {"tokens", {{"input", spending.inputTokens}, {"output", spending.outputTokens}}}});
}

Status readStatus(Project& project, const std::optional<Results>& results)
{
    Status status;
    snapshot(project, [&] {
        status.items = countItems(project).all;
        status.comparisons = countComparisons(project);
        for (const Wording& wording : readWordings(project)) {
            status.citations += wording.timesCited;
            status.ungroupedCitations += wording.isSorted ? 0 : wording.timesCited;
        }
        status.features = std::ranges::count_if(readFeatures(project), [](const Feature& feature) {
            return feature.id != FeatureId::Overall && !feature.mergedInto;
        });
        status.spending = readPricedSpending(project);
        for (const Batch& batch : readOpenBatches(project)) {
            status.inBatches += batch.size;
        }
        status.scales = readScaleNames(project);
        if (const std::optional<Scale> scale = readScaleToScoreOn(project)) {
            status.lateItems = std::ssize(unplacedItems(project, *scale));
        }
        const Settings settings = checkedSettings(project);
        status.demand = demandOfRun(
            project, readHistory(project, settings, judgeOf(settings.judge)), settings, results);
        status.next = adviceFor(project, status, results);
    });
    return status;
}

} // namespace pairmark::workflow
