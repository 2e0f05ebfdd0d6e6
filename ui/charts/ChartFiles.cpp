#include "ui/charts/ChartFiles.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "ui/common/Dialogs.h"
#include "ui/common/Saving.h"
#include "ui/common/Theme.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>
#include <QWidget>

namespace pairmark::ui {

namespace {

constexpr int pngScale = 3;

void paint(QWidget& chart, QPaintDevice& device)
{
    chart.setPalette(lightPalette());
    QPainter painter(&device);
    chart.render(&painter);
    chart.setPalette({});
}

/// Empty for a format that there is not.
QByteArray pictureOf(QWidget& chart, const QString& suffix)
{
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    if (suffix == u"png") {
        QImage image(chart.size() * pngScale, QImage::Format_RGB32);
        image.setDevicePixelRatio(pngScale);
        paint(chart, image);
        image.save(&file, "PNG");
    } else if (suffix == u"svg") {
        QSvgGenerator drawing;
        drawing.setOutputDevice(&file);
        drawing.setTitle(chart.accessibleName());
        drawing.setResolution(chart.logicalDpiX());
        drawing.setSize(chart.size());
        drawing.setViewBox(chart.rect());
        paint(chart, drawing);
    } else if (suffix == u"pdf") {
        QPdfWriter page(&file);
        page.setResolution(chart.logicalDpiX());
        page.setPageSize(QPageSize(QSizeF(chart.size()) / chart.logicalDpiX(), QPageSize::Inch, {},
                                   QPageSize::ExactMatch));
        page.setPageMargins({});
        paint(chart, page);
    }
    return file.data();
}

} // namespace

void offerToSaveChart(QWidget& chart, Document& document)
{
    askWhereToSave(
        &chart, Tr::tr("Save the chart"),
        Tr::tr("PNG pictures (*.png);;SVG drawings (*.svg);;PDF documents (*.pdf)"),
        besideProject(document, chart.objectName() + u".png"_s), true,
        [&chart, &document](const QStringList& paths) {
            const QString& target = paths.front();
            document.start([target,
                            picture = pictureOf(chart, QFileInfo(target).suffix().toLower())](
                               const QString&, Monitor& monitor) {
                if (picture.isEmpty()) {
                    throw inputError(
                        Tr::tr("A chart's name must end in .png, .svg or .pdf, and %1 does not.")
                            .arg(shownPath(target)));
                }
                writeFile(target, picture);
                monitor.notice(Tr::tr("Saved %1.").arg(shownPath(target)));
            });
        });
}

} // namespace pairmark::ui
