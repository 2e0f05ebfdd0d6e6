#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/report/Report.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QFileInfo>
#include <QLocale>
#include <QPainter>
#include <QPdfWriter>
#include <QTextDocument>
#include <QTextFrame>

namespace pairmark {
namespace {

/// The style sheet is in pixels, and Qt scales only some of them to the device.
constexpr int dotsPerInch = 96;
constexpr int margin = 75; ///< 2 cm.

/// QTextDocument::print() would copy the document and lay it out three times.
int printPages(const QString& html, QPdfWriter& writer, QPainter& painter)
{
    const QRectF paper(0, 0, writer.width(), writer.height());
    QTextDocument document;
    document.setLayoutEnabled(false);
    document.setUndoRedoEnabled(false);
    document.setUseDesignMetrics(true);
    document.documentLayout()->setPaintDevice(&writer);
    document.setHtml(html);
    QTextFrameFormat frame = document.rootFrame()->frameFormat();
    frame.setMargin(margin);
    document.rootFrame()->setFrameFormat(frame);
    document.setPageSize(paper.size());
    document.setLayoutEnabled(true);

    painter.setFont(document.defaultFont());
    const int pages = document.pageCount();
    for (int page = 0; page < pages; ++page) {
        if (page > 0) {
            writer.newPage();
        }
        QAbstractTextDocumentLayout::PaintContext context;
        context.palette.setColor(QPalette::Text, Qt::black);
        context.clip = paper.translated(0, page * paper.height());
        painter.save();
        painter.translate(-context.clip.topLeft());
        painter.setClipRect(context.clip);
        document.documentLayout()->draw(&painter, context);
        painter.restore();
        if (pages > 1) {
            painter.drawText(paper.adjusted(0, paper.height() - margin, -margin, 0),
                             Qt::AlignRight | Qt::AlignVCenter, QLocale().toString(page + 1));
        }
    }
    return pages;
}

} // namespace

QByteArray pdfOf(const Report& report)
{
    return pdfOf(std::span(&report, 1), [](int) {});
}

QByteArray pdfOf(std::span<const Report> reports, const std::function<void(int pages)>& onEach)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(reports.size() == 1 ? reports.front().title : QString());
    writer.setCreator(u"Pairmark"_s);
    writer.setPageSize(QPageSize(QLocale().measurementSystem() == QLocale::ImperialUSSystem
                                     ? QPageSize::Letter
                                     : QPageSize::A4));
    writer.setPageMargins({});
    writer.setResolution(dotsPerInch);
    QPainter painter(&writer);
    for (const Report& report : reports) {
        if (&report != reports.data()) {
            writer.newPage();
        }
        onEach(printPages(htmlOf(report), writer, painter));
    }
    painter.end();
    return buffer.data();
}

bool isReportPath(const QString& path)
{
    return QStringList{u"pdf"_s, u"html"_s, u"htm"_s}.contains(QFileInfo(path).suffix(),
                                                               Qt::CaseInsensitive);
}

void saveReport(const Report& report, const QString& path)
{
    if (!isReportPath(path)) {
        throw inputError(Tr::tr("A report's name must end in .pdf or .html, and %1 does not.")
                             .arg(shownPath(path)));
    }
    writeFile(path, path.endsWith(u".pdf", Qt::CaseInsensitive) ? pdfOf(report)
                                                                : htmlOf(report).toUtf8());
}

} // namespace pairmark
