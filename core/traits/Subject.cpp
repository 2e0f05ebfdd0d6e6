#include "core/traits/Subject.h"

#include "core/base/Tr.h"
#include "core/store/Erasure.h"
#include "core/store/Parts.h"

namespace pairmark {

namespace {

constexpr const char* findErased = R"(
    -- Those that were proposed of nobody else, and are not true enough of others to be candidates.
    CREATE TEMP TABLE erased_traits AS SELECT id, statement FROM traits
    WHERE position IS NULL AND NOT is_candidate
      AND id IN (SELECT trait FROM trait_proposals WHERE item IN erased_items
                 EXCEPT SELECT trait FROM trait_proposals WHERE item NOT IN erased_items);

    -- Lists of them were sent too.
    INSERT OR IGNORE INTO erased_texts SELECT id FROM texts
    WHERE id IN (SELECT text FROM sent WHERE label IN ('LINES', 'TRAITS'))
      AND id NOT IN (SELECT text FROM item_texts)
      AND EXISTS (SELECT 1 FROM erased_traits WHERE instr(body, statement)))";

constexpr const char* removeErased = R"(
    DELETE FROM trait_proposals WHERE item IN erased_items;
    DELETE FROM trait_values WHERE item IN erased_items OR trait IN (SELECT id FROM erased_traits);
    DELETE FROM traits WHERE id IN (SELECT id FROM erased_traits))";

} // namespace

void registerTraits()
{
    registerPart(
        ErasurePart{.find = findErased,
                    .remove = removeErased,
                    .cleared = {"traits.folded", "traits.statement", "traits.low", "traits.high"},
                    .kept = {"trait_selection.scorer"}});
}

} // namespace pairmark
