#include "core/items/import/PdfSplit.h"

#include <QRegularExpression>

namespace pairmark {

PdfSplit::PdfSplit(const QString& rule)
{
    static const QRegularExpression every(uR"((?i)^every[ :]*([1-9]\d{0,4})( pages?)?$)"_s);
    static const QRegularExpression range(uR"(^([1-9]\d{0,4})(?: ?\p{Pd} ?([1-9]\d{0,4}))?$)"_s);
    static const QRegularExpression separator(u"[,;]"_s);
    m_pagesEach = every.match(rule.simplified()).captured(1).toInt();
    if (m_pagesEach > 0 || rule.trimmed().compare(u"bookmarks", Qt::CaseInsensitive) == 0) {
        return;
    }
    for (const QString& part : rule.split(separator)) {
        const QRegularExpressionMatch match = range.match(part.simplified());
        const int first = match.captured(1).toInt();
        const int last = match.hasCaptured(2) ? match.captured(2).toInt() : first;
        if (first <= (m_ranges.empty() ? 0 : m_ranges.back().last) || last < first) {
            throw inputError(
                Tr::tr("“%1” does not say how to split a PDF; give “bookmarks”, “every "
                       "2” or rising page ranges such as “1-2,3,4-6”.")
                    .arg(rule.left(60)));
        }
        m_ranges.push_back({first, last});
    }
}

std::vector<PageRange> PdfSplit::partsOf(Pdf& pdf) const
{
    std::vector<PageRange> parts = m_ranges;
    for (int first = 1; m_pagesEach > 0 && first <= pdf.pageCount(); first += m_pagesEach) {
        parts.push_back({first, first + m_pagesEach - 1});
    }
    if (!parts.empty() && parts.back().last > pdf.pageCount()) {
        throw Unreadable(Tr::tr("its %Ln page(s) do not fit that split", nullptr, pdf.pageCount()));
    }
    if (parts.empty()) {
        parts = pdf.bookmarkedParts();
    }
    if (parts.empty()) {
        throw Unreadable(Tr::tr("it has no bookmarks; split it by page ranges"));
    }
    if (m_ranges.empty() && parts.front().first > 1) {
        parts.insert(parts.begin(), {1, parts.front().first - 1});
    }
    return parts;
}

} // namespace pairmark
