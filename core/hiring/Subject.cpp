#include "core/hiring/Subject.h"

#include "core/base/Error.h"
#include "core/base/Tr.h"
#include "core/hiring/Panel.h"
#include "core/hiring/Shortlist.h"
#include "core/items/Notes.h"
#include "core/rubric/Settings.h"
#include "core/rubric/plans/Decisions.h"
#include "core/store/Erasure.h"
#include "core/store/Exports.h"
#include "core/store/Parts.h"

namespace pairmark {
namespace {

std::vector<double> doubtsAboutShortlist(Project& project, const Results& results)
try {
    const int size = readSettings(project).plan.shortlistSize;
    if (size == 0) {
        return {};
    }
    std::vector<double> doubts(results.items.size());
    for (const auto& [item, chance, isListed] : shortlistOf(results, size).candidates) {
        doubts[item] = isListed ? 1 - chance : chance;
    }
    return doubts;
} catch (const Error& error) {
    if (error.kind() != Error::Kind::Input) {
        throw;
    }
    return {}; // These scores give no such shortlist yet.
}

constexpr const char* findErased = R"(
    CREATE TEMP TABLE counted_decisions AS SELECT max(id) FROM decisions
    WHERE item IN erased_items AND item NOT IN (SELECT former FROM former_items) GROUP BY item)";

constexpr const char* removeErased = R"(
    UPDATE decisions SET decision = iif(id IN counted_decisions, decision, NULL), item = NULL, name = '',
        text = NULL, reason = '', made_by = '', scale = '', made_at = '', checksum = NULL
    WHERE item IN erased_items;
    INSERT INTO erased_ratings SELECT NULL, count(*) FROM panel_ratings WHERE item IN erased_items AND feature = 1;
    DELETE FROM panel_ratings WHERE item IN erased_items;
    DELETE FROM must_have_answers WHERE item IN erased_items;
    DELETE FROM must_have_corrections WHERE item IN erased_items;
    DELETE FROM criterion_quotes WHERE item IN erased_items;
    DELETE FROM reasons_left_out WHERE item IN erased_items)";

constexpr std::array<NoteColumn, 5> hiringNotes{
    {{"SELECT id, reason, item, 1 FROM decisions WHERE item NOT NULL",
      "UPDATE decisions SET reason = ? WHERE id = ?"},
     {"SELECT id, note, item, 1 FROM panel_ratings",
      "UPDATE panel_ratings SET note = ? WHERE id = ?"},
     {"SELECT item, reason, item, 1 FROM reasons_left_out",
      "UPDATE reasons_left_out SET reason = ? WHERE item = ?"},
     {"SELECT id, quote, item, 0 FROM must_have_answers",
      "UPDATE must_have_answers SET quote = ? WHERE id = ?"},
     {"SELECT id, quote, item, 0 FROM criterion_quotes",
      "UPDATE criterion_quotes SET quote = ? WHERE id = ?"}}};

} // namespace

void registerHiring()
{
    registerPart(Decision{doubtsAboutShortlist});
    registerPart(
        ErasurePart{.find = findErased,
                    .remove = removeErased,
                    .cleared = {"decisions.name", "decisions.reason", "decisions.made_by",
                                "decisions.scale", "decisions.made_at", "panel_ratings.member",
                                "panel_ratings.note", "must_have_answers.answer",
                                "must_have_answers.quote", "must_have_corrections.answer",
                                "must_have_corrections.made_by", "must_have_corrections.made_at",
                                "criterion_quotes.quote", "reasons_left_out.reason"},
                    .kept = {"decisions.decision", "must_haves.name", "must_haves.description",
                             "must_haves.approved_by", "must_haves.approved_at", "swap_tests.cue",
                             "swap_tests.judge", "swap_tests.scale", "swap_tests.made_at"}});
    std::ranges::for_each(hiringNotes, registerPart<NoteColumn>);
    registerPart(PlainTable{u"decisions"_s, nullptr, writeDecisions});
    registerPart(PlainTable{u"must-haves"_s, nullptr, writeClaims});
    registerPart(PlainTable{u"ratings"_s, nullptr, writeRatings});
}

} // namespace pairmark
