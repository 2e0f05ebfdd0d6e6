#include "core/hiring/Casework.h"

#include "core/base/Error.h"
#include "core/base/Tr.h"
#include "core/items/ItemEdits.h"
#include "core/store/Operation.h"
#include "core/store/Query.h"

namespace pairmark {

const DecisionEntry* Casework::decisionOn(ItemId item) const
{
    const auto found = decisions.find(item);
    return found == decisions.end() ? nullptr : &found->second;
}

QString Casework::decisionText(ItemId item) const
{
    if (const DecisionEntry* decision = decisionOn(item)) {
        return dispositionText(decision->disposition);
    }
    return lapsed.contains(item) ? Tr::tr("decide again: joined, split or replaced") : QString();
}

QString Casework::discreetLabel(const Item& item) const
{
    // To be on hold is to be waiting for a decision still.
    const DecisionEntry* decision = decisionOn(item.id);
    return decision != nullptr && decision->disposition != Disposition::Hold ? item.label()
                                                                             : aliasOf(item.id);
}

Casework readCasework(Project& project)
{
    Casework casework{Claims(project), readDecisions(project)};
    casework.lapsed = readLapsedDecisions(project, casework.decisions);
    return casework;
}

qint64 aliasNumberOf(ItemId item)
{
    // Multiplying permutes the remainders of a prime. Each further run of ids has the next numbers.
    constexpr qint64 prime = 8999;
    constexpr qint64 first = 1000;
    const auto id = qint64(item);
    return first + id / prime * prime + id * 5563 % prime;
}

QString aliasOf(ItemId item)
{
    return Tr::tr("Candidate %1").arg(aliasNumberOf(item));
}

void leaveOutFor(Project& project, const QStringList& items, const QString& reason)
{
    if (reason.trimmed().isEmpty() && !readJobDescription(project).isEmpty()) {
        throw inputError(
            Tr::tr("Give a reason for leaving a candidate out; it goes into the audit."));
    }
    performTogether(project, [&] {
        leaveOut(project, items, true);
        const std::vector<Item> all = readItems(project);
        for (const std::size_t item : findItems(all, items)) {
            Query(project, "DELETE FROM reasons_left_out WHERE item = ?", all[item].id).run();
            Query(project, "INSERT INTO reasons_left_out SELECT ?1, ?2 WHERE ?2 != ''",
                  all[item].id, reason.simplified())
                .run();
        }
    });
}

QString readReasonLeftOut(Project& project, ItemId item)
{
    return Query(project,
                 "SELECT reason FROM reasons_left_out JOIN items ON id = item WHERE item = ? AND "
                 "is_left_out",
                 item)
        .first<QString>()
        .value_or(QString());
}

} // namespace pairmark
