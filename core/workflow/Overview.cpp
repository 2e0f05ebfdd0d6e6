#include "core/workflow/Overview.h"

#include "core/project/Operation.h"
#include "core/project/Preferences.h"
#include "core/project/Project.h"
#include "core/project/Scales.h"
#include "core/results/Standings.h"
#include "core/results/feedback/Drafts.h"
#include "core/rubric/History.h"
#include "core/workflow/Choices.h"
#include "core/workflow/Judging.h"
#include "core/workflow/Marking.h"
#include "core/workflow/Reviewing.h"
#include "core/workflow/Run.h"
#include "core/workflow/Scaling.h"

namespace pairmark::workflow {

const std::vector<Concern>& Overview::concernsOf(ItemId item) const
{
    static const std::vector<Concern> none;
    const auto found = concerns.find(item);
    return found == concerns.end() ? none : found->second;
}

const Results& Overview::published() const
{
    if (frozen) {
        return *frozen;
    }
    return results ? *results : unscored;
}

Overview readOverview(Project& project, Monitor& monitor)
{
    Overview overview{.results = currentResults(project, monitor)};
    project.transact([&] {
        overview.settings = checkedSettings(project);
        overview.isJudgeApproved = isJudgeApproved(project);
        overview.items = readItems(project);
        overview.concerns = readConcerns(project);
        overview.features = readFeatures(project);
        overview.wordings = readWordings(project);
        overview.undoable = nextEditLabel(project, EditStep::Undo);
        overview.redoable = nextEditLabel(project, EditStep::Redo);
        overview.status = readStatus(project, overview.results);
        overview.failures = readFailures(project, 500);
        overview.price = priceOf(overview.settings.judge);
        const std::optional<Scale> scale = readScaleToScoreOn(project);
        for (const Delivery delivery : {Delivery::Live, Delivery::Batch, Delivery::Offline}) {
            overview.previews.at(int(delivery)) =
                previewComparing(project, overview.settings, delivery, overview.status.demand);
            overview.latePreviews.at(int(delivery)) =
                scale ? previewLateScoring(project, overview.settings, delivery, *scale)
                      : Preview();
        }
        overview.frozen = frozenResults(project);
        if (overview.frozen) {
            noteChange(*overview.frozen, overview.results);
        } else if (!overview.results) {
            overview.unscored = unscoredResults(project);
        }
        overview.traitSettings = readTraitSettings(project);
        overview.traits = readTraitResults(project, overview.items);
        overview.ownVerdicts = readOwnVerdicts(project);
        overview.feedback = feedbackInForce(project, overview.published());
        overview.metadataNames = readMetadataNames(project);
        overview.hasPreferences = !readPreferences(project).empty();
        overview.marks = deriveMarks(project, overview.published());
    });
    const std::vector<CheckedVerdict> checked = checkOwnVerdicts(project, monitor);
    overview.agreement = agreementText(checked);
    if (overview.published().hasScores()) {
        overview.review = reviewQueue(overview.published(), overview.marks, checked);
    }

    if (overview.results) {
        overview.correlations = correlationsOf(*overview.results);
        overview.merges = suggestMerges(*overview.results, overview.wordings, overview.features);
    } else {
        overview.unfitted.overall.feature = overview.features.front();
        for (const Feature& feature : overview.features) {
            if (feature.origin == Feature::Origin::Added && !feature.mergedInto) {
                overview.unfitted.features.push_back(
                    {.feature = feature, .isKept = mayBeAskedAbout(feature)});
            }
        }
    }
    overview.ranks = overallRanks(overview.published());
    return overview;
}

} // namespace pairmark::workflow
