#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/report/Report.h"

#include <QBuffer>
#include <QFileInfo>
#include <QLocale>
#include <QPdfWriter>
#include <QTextDocument>

namespace pairmark {

QByteArray pdfOf(const Report& report)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(report.title);
    writer.setCreator(u"Pairmark"_s);
    writer.setPageSize(QPageSize(QLocale().measurementSystem() == QLocale::ImperialUSSystem
                                     ? QPageSize::Letter
                                     : QPageSize::A4));
    writer.setPageMargins({});
    // The style sheet is in pixels, and Qt scales only some of them to the device.
    writer.setResolution(96);
    QTextDocument document;
    document.setUndoRedoEnabled(false);
    document.setUseDesignMetrics(true);
    document.setHtml(htmlOf(report));
    document.print(&writer);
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
