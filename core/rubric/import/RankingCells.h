#pragma once

#include "core/stats/Order.h"

#include <QStringList>

/// The cells of a table of rankings.
namespace pairmark {

inline constexpr QStringView shownColumn = u"shown";
inline constexpr QStringView shownSeparator = u" | ";

/// The identifiers in a cell of the column "shown".
QStringList readShown(const QString& cell, const QStringList& rankings);
/// Whether a ranking was meant, even a faulty one, and not a remark.
bool looksLikeRanking(const QString& cell, const QString& shownCell);

/// Nothing unless the cell names each of those items once, with a sign between each two.
std::optional<stats::Order> readRanking(const QString& cell, const QStringList& shown);

/// Such as "c > a >> f = b".
QString rankingText(const stats::Order& order, const QStringList& shown);

} // namespace pairmark
