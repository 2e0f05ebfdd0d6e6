#include "core/rubric/Subject.h"

#include "core/base/Tr.h"
#include "core/items/Notes.h"
#include "core/items/import/Admission.h"
#include "core/rubric/Settings.h"
#include "core/rubric/import/VerdictImport.h"
#include "core/rubric/scores/LiveFit.h"
#include "core/rubric/verdicts/Answers.h"
#include "core/rubric/verdicts/Comparisons.h"
#include "core/store/Erasure.h"
#include "core/store/Parts.h"

namespace pairmark {

namespace {

constexpr const char* findErased = R"(
    -- Identical texts are judged once, so those comparisons pass to an item that stays.
    CREATE TEMP VIEW heirs AS
    SELECT text, min(item) AS heir FROM item_texts WHERE item NOT IN erased_items GROUP BY text;
    UPDATE readings SET item = heir FROM heirs WHERE item IN erased_items AND heirs.text = readings.text;

    CREATE TEMP TABLE touched_comparisons AS
    SELECT DISTINCT comparison AS id FROM readings WHERE item IN erased_items;
    -- A ranking still says how the others in it compare.
    CREATE TEMP TABLE erased_comparisons AS
    SELECT id FROM comparisons WHERE id IN touched_comparisons AND (verdicts IS NULL
        OR (SELECT count(*) FROM readings WHERE comparison = id AND item NOT IN erased_items) < 2);
    CREATE TEMP TABLE erased_wordings AS SELECT id, name FROM wordings
    WHERE id IN (SELECT wording FROM citations WHERE comparison IN erased_comparisons);
    INSERT OR IGNORE INTO withdrawn_requests
    SELECT request FROM comparisons WHERE id IN touched_comparisons AND request NOT NULL;

    -- Lists of citations were sent too.
    INSERT OR IGNORE INTO erased_texts SELECT id FROM texts
    WHERE id IN (SELECT text FROM sent WHERE label IN ('CITATIONS', 'LINES'))
      AND id NOT IN (SELECT text FROM item_texts)
      AND EXISTS (SELECT 1 FROM erased_wordings WHERE instr(body, name)))";

constexpr const char* removeErased = R"(
    DELETE FROM citations WHERE comparison IN erased_comparisons;
    DELETE FROM readings WHERE item IN erased_items OR comparison IN erased_comparisons;
    DELETE FROM comparisons WHERE id IN erased_comparisons;
    UPDATE comparisons SET request = NULL WHERE id IN touched_comparisons;
    -- A description may be about them even where the name is cited of others too.
    UPDATE wordings SET description = '' WHERE id IN (SELECT id FROM erased_wordings);
    UPDATE wordings SET name = '', folded_name = hex(randomblob(16)), is_sorted = 1
    WHERE id IN (SELECT id FROM erased_wordings) AND id NOT IN (SELECT wording FROM citations);
    DELETE FROM settings WHERE name = 'open_purchase';

    INSERT INTO used_texts SELECT context FROM questions UNION SELECT text FROM readings)";

constexpr std::array<NoteColumn, 5> rubricNotes{
    {{"SELECT id, name, 0, 0 FROM wordings",
      "UPDATE wordings SET name = ?, folded_name = hex(randomblob(16)) WHERE id = ?"},
     {"SELECT id, description, 0, 0 FROM wordings",
      "UPDATE wordings SET description = ? WHERE id = ?"},
     {"SELECT id, description, 0, 0 FROM features WHERE origin = 'discovered'",
      "UPDATE features SET description = ? WHERE id = ?"},
     {"SELECT id, low, 0, 0 FROM features WHERE origin = 'discovered'",
      "UPDATE features SET low = ? WHERE id = ?"},
     {"SELECT id, high, 0, 0 FROM features WHERE origin = 'discovered'",
      "UPDATE features SET high = ? WHERE id = ?"}}};

/// It suits the judge, and so comes only where that does.
void borrowPerItem(Project& from, Project& to)
{
    if (Settings settings = readSettings(to); judgeOf(settings.judge).name.isEmpty()) {
        settings.perItem = checkedSettings(from).perItem;
        writeSettings(to, settings);
    }
}

} // namespace

void registerRubric()
{
    registerPart(Arrears{hasNewAnswers, absorbAnswers});
    registerLiveFit();
    registerPart(TextWatcher{tieVerdictsToText});
    registerPart(Loan{borrowPerItem});
    registerPart(ErasurePart{
        .find = findErased,
        .remove = removeErased,
        .cleared = {"comparisons.verdicts", "wordings.folded_name", "wordings.name",
                    "wordings.description", "features.description", "features.low", "features.high",
                    "fit.summary", "fit.doubts", "fitted_scores.scores"},
        .kept = {"features.origin", "features.name", "features.protected_attribute",
                 "features.choice", "features.levels", "features.approved_by",
                 "features.approved_at", "questions.signature", "question_features.words"}});
    std::ranges::for_each(rubricNotes, registerPart<NoteColumn>);
}

} // namespace pairmark
