#include "core/items/lms/Pages.h"

#include "core/formats/Html.h"

#include <QRegularExpression>

namespace pairmark::lms {

Page readCanvasPage(const QString& html)
{
    const qsizetype start = html.indexOf(u"<h1", 0, Qt::CaseInsensitive);
    const qsizetype end =
        html.indexOf(u"</h1>", std::max<qsizetype>(start, 0), Qt::CaseInsensitive);
    if (start < 0 || end < 0) {
        return {.html = html};
    }
    const QString heading = readHtml(html.sliced(start, end - start)).text;
    return {heading.contains(u": ") ? heading.section(u": "_s, -1) : QString(),
            html.first(start) + html.sliced(end + 5)};
}

Page readBlackboardReceipt(const QString& receipt)
{
    // The first line is "Name: Jane Doe (jdoe)" in any language.
    static const QRegularExpression name(uR"(\A[^:\n]{1,30}: *([^\n(]{1,100}) \()"_s);
    constexpr QStringView opening = u"\nSubmission Field:\n";
    const qsizetype start = receipt.indexOf(opening);
    const qsizetype end = receipt.lastIndexOf(u"\nComments:\n");
    QString typed =
        start < 0 ? QString() : receipt.mid(start, end - start).mid(opening.size()).trimmed();
    if (typed.startsWith(u"There is no student submission text")) {
        typed.clear();
    }
    return {name.match(receipt).captured(1),
            typed.startsWith(u'<') ? typed : typed.toHtmlEscaped().replace(u'\n', u"<br>"_s)};
}

} // namespace pairmark::lms
