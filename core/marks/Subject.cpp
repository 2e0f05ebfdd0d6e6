#include "core/marks/Subject.h"

#include "core/base/Tr.h"
#include "core/items/Notes.h"
#include "core/marks/MarkTables.h"
#include "core/marks/Marks.h"
#include "core/marks/levels/LevelEdits.h"
#include "core/rubric/plans/Decisions.h"
#include "core/scale/Scales.h"
#include "core/store/Erasure.h"
#include "core/store/Parts.h"

#include <ranges>

namespace pairmark {

namespace {

constexpr const char* removeErased = R"(
    DELETE FROM examples WHERE item IN erased_items;
    DELETE FROM given_levels WHERE item IN erased_items;
    DELETE FROM second_marks WHERE code IN (SELECT code FROM sampled_texts WHERE item IN erased_items);
    DELETE FROM sampled_texts WHERE item IN erased_items;
    DELETE FROM overrides WHERE item IN erased_items)";

/// The scale in use keeps the first curve that it can have, until the user's marking lets it go.
void pinScaleInUse(Project& project)
{
    if (const QStringList scales = readScaleNames(project);
        !scales.isEmpty() && !readPinnedCurve(project, scales.back())) {
        pinMarks(project, readFrozenResults(project, readScale(project).value_or(Scale())));
    }
}

std::vector<double> doubtsAboutMarks(Project& project, const Results& results)
{
    if (!hasMarking(project) && readExamples(project).empty()) {
        return {};
    }
    const Marks marks = deriveMarks(project, results);
    return marks.followScores() ? marks.marks | std::views::transform(&Mark::crossingChance)
                                      | std::ranges::to<std::vector>()
                                : std::vector<double>();
}

} // namespace

void registerMarks()
{
    registerPart(Follower{{"features"}, followRubricTotal});
    registerPart(Follower{{"scales", "marking", "examples", "given_levels", "pinned_curves"},
                          pinScaleInUse});
    registerPart(ErasurePart{
        .remove = removeErased,
        .cleared = {"examples.letter", "examples.made_at", "overrides.letter", "overrides.reason",
                    "overrides.made_at", "given_levels.name", "sampled_texts.code",
                    "second_marks.code", "second_marks.marker"},
        .kept = {"marking.letters", "marking.method", "marking.rule", "marking.boundary_items",
                 "pinned_curves.scale", "pinned_curves.curve"}});
    registerPart(NoteColumn{"SELECT id, reason, item, 1 FROM overrides",
                            "UPDATE overrides SET reason = ? WHERE id = ?"});
    registerPart(Decision{doubtsAboutMarks});
    registerMarkTables();
}

} // namespace pairmark
