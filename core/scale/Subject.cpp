#include "core/scale/Subject.h"

#include "core/base/Tr.h"
#include "core/items/import/Admission.h"
#include "core/rubric/scores/LiveFit.h"
#include "core/scale/Divergence.h"
#include "core/scale/Freezing.h"
#include "core/scale/Trials.h"
#include "core/scale/published/GroundTables.h"
#include "core/scale/published/ScoreTables.h"
#include "core/store/Erasure.h"
#include "core/store/Parts.h"

namespace pairmark {

namespace {

constexpr const char* findErased = R"(
    INSERT OR IGNORE INTO withdrawn_requests SELECT request FROM trials WHERE item IN erased_items)";

constexpr const char* removeErased = R"(
    DELETE FROM trials WHERE request IN erased_requests;
    DELETE FROM anchors WHERE text IN erased_texts;
    DELETE FROM placements WHERE item IN erased_items;

    INSERT INTO used_texts SELECT text FROM anchors UNION SELECT task FROM scales
    UNION SELECT instructions FROM scales UNION SELECT schema FROM scales
    UNION SELECT features FROM scales)";

} // namespace

void registerScale()
{
    registerPart(VerdictSource{forEachTrial});
    registerFitInputs({"placements.is_late"});
    registerDivergence();
    registerPart(TextWatcher{guardFrozenText});
    registerPart(ErasurePart{
        .find = findErased,
        .remove = removeErased,
        .cleared = {"anchors.scores", "placements.scores", "placements.record", "trials.shown"},
        .kept = {"scales.name", "scales.summary", "scales.prompt", "scales.frozen_at",
                 "grounds.body", "drift_checks.checked_at", "divergence.taken_out"}});
    registerScoreTables();
    registerGroundTables();
}

} // namespace pairmark
