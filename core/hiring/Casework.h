#pragma once

#include "core/hiring/DecisionLog.h"
#include "core/hiring/job/Evidence.h"

namespace pairmark {

/// What is known of the candidates beside their scores.
struct Casework {
    Claims claims;
    DecisionsInForce decisions;
    std::set<ItemId> lapsed; ///< As from readLapsedDecisions().

    /// Null while there is none.
    const DecisionEntry* decisionOn(ItemId item) const;
    /// In a few words. Empty if there has been none.
    QString decisionText(ItemId item) const;
    /// The candidate's name once they have been decided on, and until then their alias.
    QString discreetLabel(const Item& item) const;
};

Casework readCasework(Project& project);

/// Each item has its own. It does not follow the order of import, which is often the alphabet's.
qint64 aliasNumberOf(ItemId item);
/// Such as "Candidate 1742".
QString aliasOf(ItemId item);

/// Where the project has a job's description, it takes a reason. They still count in every rate.
void leaveOutFor(Project& project, const QStringList& items, const QString& reason);
/// Empty if none was given.
QString readReasonLeftOut(Project& project, ItemId item);

} // namespace pairmark
