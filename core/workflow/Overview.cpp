#include "core/workflow/Overview.h"

#include "core/feedback/Drafts.h"
#include "core/feedback/Inspecting.h"
#include "core/feedback/ReadingList.h"
#include "core/feedback/Sheets.h"
#include "core/feedback/Subject.h"
#include "core/hiring/Subject.h"
#include "core/items/Preferences.h"
#include "core/items/Subject.h"
#include "core/items/people/OldBlindings.h"
#include "core/judge/JudgeSettings.h"
#include "core/judge/Judging.h"
#include "core/marks/Subject.h"
#include "core/rubric/plans/History.h"
#include "core/rubric/scores/Agreement.h"
#include "core/rubric/scores/LiveFit.h"
#include "core/rubric/scores/Standings.h"
#include "core/scale/LateItems.h"
#include "core/scale/Scales.h"
#include "core/scale/published/Published.h"
#include "core/store/Operation.h"
#include "core/store/Project.h"
#include "core/store/Undo.h"
#include "core/workflow/Presets.h"
#include "core/workflow/Run.h"

namespace pairmark::workflow {

namespace {

Topics topicsOf(const Changes& changes)
{
    Topics topics;
    Columns known;
    for (const auto& [topic, columns] : {std::pair(Topic::Names, nameColumns),
                                         {Topic::Marks, markColumns},
                                         {Topic::Feedback, feedbackColumns},
                                         {Topic::Casework, caseworkColumns}}) {
        topics.setFlag(topic, changes.touches(columns));
        known.append_range(columns);
    }
    return topics != Topics() && changes.isWithin(known) ? topics : Topic::Everything;
}

void readTopics(Overview& overview, Project& project)
{
    overview.undoable = nextEditLabel(project, EditStep::Undo);
    overview.redoable = nextEditLabel(project, EditStep::Redo);
    if (overview.changed != Topic::Everything && overview.hasChanged(Topic::Names)) {
        overview.items = overview.publishedResults.items = readItems(project);
        if (overview.results) {
            overview.results->items = overview.items;
        }
    }
    // What is said of marks names items too.
    if (overview.hasChanged(Topic::Names | Topic::Marks)) {
        overview.marks = deriveMarks(project, overview.published());
        overview.review = readFirst(
            overview.published(), overview.alarms,
            overview.published().hasScores()
                ? reviewQueue(overview.published(), overview.marks, overview.checkedVerdicts)
                : std::vector<ReviewEntry>());
        overview.status.next = adviceFor(project, overview.status, overview.results);
    }
    if (overview.hasChanged(Topic::Casework)) {
        overview.casework = readCasework(project);
    }
    if (overview.hasChanged(Topic::Feedback)) {
        overview.feedback = feedbackInForce(project, overview.published());
    }
    if (overview.hasChanged(Topic::Marks | Topic::Feedback)) {
        overview.approved = SheetMaker(project, overview.published(), overview.marks).approved();
    }
}

void readRun(Overview& overview, Project& project)
{
    overview.settings = checkedSettings(project);
    overview.isJudgeApproved = isJudgeApproved(project);
    overview.status = readStatus(project, overview.results);
    overview.failures = readFailures(project, 500);
    overview.price = priceOf(overview.settings.judge);
    const std::optional<Scale> scale =
        overview.status.lateItems > 0 ? readScaleToScoreOn(project) : std::nullopt;
    const Workload inspections = inspectionsDue(project, overview.settings.task);
    overview.dueInspections = inspections.calls;
    for (const Delivery delivery : {Delivery::Live, Delivery::Batch, Delivery::Offline}) {
        overview.previews.at(int(delivery)) = previewComparing(project, overview.settings, delivery,
                                                               overview.status.demand, inspections);
        overview.latePreviews.at(int(delivery)) =
            scale ? previewLateScoring(project, overview.settings, delivery, *scale) : Preview();
    }
}

void readRubric(Overview& overview, Project& project)
{
    overview.features = readFeatures(project);
    overview.job = readJobDescription(project);
    overview.mustHaves = readMustHaves(project);
    overview.wordings = readWordings(project);
    if (overview.results) {
        overview.correlations = correlationsOf(*overview.results);
        overview.merges = suggestMerges(*overview.results, overview.wordings, overview.features);
        return;
    }
    overview.unfitted.overall.feature = overview.features.front();
    for (const Feature& feature : overview.features) {
        if (feature.origin == Feature::Origin::Added && !feature.mergedInto) {
            overview.unfitted.features.push_back(
                {.feature = feature, .isKept = mayBeAskedAbout(feature)});
        }
    }
}

} // namespace

bool Overview::isPathShort() const
{
    return findPreset(settings.preset).isShort();
}

bool Overview::hasNamelessItems() const
{
    return std::ranges::any_of(
        items, [](const Item& item) { return item.name.isEmpty() && !item.isLeftOut; });
}

const std::vector<Concern>& Overview::concernsOf(ItemId item) const
{
    static const std::vector<Concern> none;
    const auto found = concerns.find(item);
    return found == concerns.end() ? none : found->second;
}

Overview readOverview(Project& project, Monitor& monitor)
{
    // Fits come first, so that no writer waits for them.
    Overview overview{.revision = project.revision(),
                      .results = currentResults(project, monitor),
                      .checkedVerdicts = checkOwnVerdicts(project, monitor)};
    snapshot(project, [&] {
        overview.items = readItems(project);
        overview.concerns = readConcerns(project);
        overview.partKinds = readPartKinds(project);
        overview.parts = readPartOutlines(project);
        if (countImprovableBlindings(project) > 0) {
            overview.blindingOffer = describeBlindingAgain(project);
        }
        overview.metadataNames = readMetadataNames(project);
        overview.hasPreferences = !readPreferences(project).empty();
        overview.publishedResults = publishedOrUnscored(project, overview.results);
        overview.alarms = readAlarms(project);
        overview.riskCaveat = riskCaveat(overview.items, overview.alarms);
        overview.feedbackStyle = readFeedbackStyle(project);
        overview.traitSettings = readTraitSettings(project);
        overview.traits = readTraitResults(project, overview.items);
        overview.ownVerdicts = readOwnVerdicts(project);
        readRun(overview, project);
        readRubric(overview, project);
        readTopics(overview, project);
    });

    overview.agreement = agreementText(overview.checkedVerdicts);
    overview.ranks = overallRanks(overview.published());
    return overview;
}

Overview readOverview(Project& project, Monitor& monitor, const Overview& before,
                      const Changes& changes)
{
    std::optional<Overview> updated;
    snapshot(project, [&] {
        const Topics topics = topicsOf(changes);
        if (topics != Topic::Everything && before.revision == changes.from
            && project.revision() == changes.to) {
            updated = before;
            updated->changed = topics;
            updated->revision = changes.to;
            readTopics(*updated, project);
        }
    });
    return updated ? *std::move(updated) : readOverview(project, monitor);
}

} // namespace pairmark::workflow
