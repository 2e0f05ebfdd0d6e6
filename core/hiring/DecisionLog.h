#pragma once

#include "core/base/Monitor.h"
#include "core/items/Items.h"

#include <map>
#include <set>

namespace pairmark {

class TableWriter;

enum class Disposition { Advance, Hold, Reject };

/// For tables, and for people.
QString keywordOf(Disposition disposition);
QString dispositionText(Disposition disposition);
Disposition dispositionNamed(const QString& typed);

inline constexpr int maxReasonLength = 2000;

struct DecisionEntry {
    ItemId item{};
    Disposition disposition = Disposition::Hold;
    QString reason;
    QString by;
    QString scale; ///< The one in use at the time. Empty if there was none.
    QString time;  ///< ISO 8601, in UTC.
    QString name;  ///< The item's, at the time.
    /// False once the item has been joined or split, or has both another name and another text.
    bool isAboutSamePerson = true;
};

/// Each item's latest, if that is still about the same person.
using DecisionsInForce = std::map<ItemId, DecisionEntry>;
DecisionsInForce readDecisions(Project& project);

/// The items that have none, but come from one that had.
std::set<ItemId> readLapsedDecisions(Project& project, const DecisionsInForce& inForce);

/// How many of each kind were in force for people who have since been erased.
std::array<int, 3> countErasedDecisions(Project& project);

/// Adds to the log, which cannot be undone. Scores that are not yet frozen are frozen first, if
/// they can be. Returns a sentence that says what happened.
QString decide(Project& project, const QStringList& items, Disposition disposition,
               const QString& reason, const QString& by, Monitor& monitor);

/// The id by which the hiring system knows the applicant: that of an attached column, or else the
/// item's own. Empty if it has only a row's number.
QString applicantIdOf(const Item& item, const Metadata& metadata);

/// The whole log, oldest first.
void writeDecisions(Project& project, TableWriter& table);

} // namespace pairmark
