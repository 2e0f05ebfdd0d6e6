#include "core/rubric/import/RankingCells.h"

#include <QRegularExpression>

#include <algorithm>

namespace pairmark {

namespace {

QStringList splitAt(const QString& cell, const auto& separator)
{
    QStringList parts = cell.normalized(QString::NormalizationForm_C).split(separator);
    std::ranges::for_each(parts, [](QString& each) { each = each.trimmed(); });
    return parts;
}

} // namespace

QStringList readShown(const QString& cell, const QStringList& rankings)
{
    // A bar with no spaces may be part of an identifier, which the rankings then show.
    const QStringList spaced = splitAt(cell, QStringLiteral(" | "));
    const bool isSpaced = spaced.size() <= stats::maxRanked
                          && std::ranges::any_of(rankings, [&](const QString& each) {
                                 return readRanking(each, spaced).has_value();
                             });
    return isSpaced ? spaced : splitAt(cell, u'|');
}

bool looksLikeRanking(const QString& cell, const QString& shownCell)
{
    static const QRegularExpression sign(QStringLiteral("[<>=|]+"));
    const QStringList shown = splitAt(shownCell, sign);
    const QStringList parts = splitAt(cell, sign);
    return std::ranges::count_if(parts,
                                 [&](const QString& part) {
                                     return !part.isEmpty()
                                            && shown.contains(part, Qt::CaseInsensitive);
                                 })
               >= 2
           && cell != shownCell;
}

std::optional<stats::Order> readRanking(const QString& cell, const QStringList& shown)
{
    // The longest identifier that fits is meant, so one may hold a sign, or begin with another.
    const QString normal = cell.normalized(QString::NormalizationForm_C);
    std::string letters;
    for (QStringView rest = normal; !(rest = rest.trimmed()).isEmpty();) {
        const auto lengthOf = [&](const QString& item) {
            return rest.startsWith(item, Qt::CaseInsensitive)
                       ? 2 * item.size() + (rest.startsWith(item) ? 1 : 0)
                       : 0;
        };
        const auto item = std::ranges::max_element(shown, {}, lengthOf);
        const bool isSign = rest.front() == u'>' || rest.front() == u'=';
        const bool followsItem = !letters.empty() && letters.back() >= 'A';
        if (lengthOf(*item) > 0 && !followsItem) {
            letters += char('A' + (item - shown.begin()));
            rest = rest.sliced(item->size());
        } else if (isSign) {
            letters += rest.front().toLatin1();
            rest = rest.sliced(1);
        } else {
            return std::nullopt;
        }
    }
    const std::optional<stats::Order> order = stats::Order::read(letters);
    return order && order->size == shown.size() ? order : std::nullopt;
}

QString rankingText(const stats::Order& order, const QStringList& shown)
{
    QStringList words{shown.at(order.places[0])};
    for (int rank = 1; rank < order.size; ++rank) {
        words << QString::fromLatin1(signOf(order.gaps[rank - 1])) << shown.at(order.places[rank]);
    }
    return words.join(u' ');
}

} // namespace pairmark
