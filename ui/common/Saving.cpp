#include "ui/common/Saving.h"

#include "core/base/Files.h"
#include "core/base/Monitor.h"
#include "core/store/Project.h"
#include "core/workflow/Export.h"
#include "ui/common/Dialogs.h"

#include <QDate>
#include <QDir>

namespace pairmark::ui {

QString tableFilter()
{
    return Tr::tr("CSV tables (*.csv);;Excel workbooks (*.xlsx)");
}

QString reportFilter()
{
    return Tr::tr("PDF documents (*.pdf);;Web pages (*.html)");
}

QString besideProject(const Document& document, const QString& ending)
{
    const QFileInfo project(document.path());
    return project.dir().filePath(project.completeBaseName() + u'-' + ending);
}

QString datedFolder(const QString& parent, const QString& name)
{
    const QString first =
        QDir(parent).filePath(name + u' ' + QDate::currentDate().toString(Qt::ISODate));
    QString path = first;
    for (int number = 2; QFileInfo::exists(path); ++number) {
        path = u"%1 (%2)"_s.arg(first, QString::number(number));
    }
    return path;
}

void saveAs(QWidget* parent, Document& document, const QString& ending, const QString& filter,
            const std::function<void(const QString& path, Project&, Monitor&)>& write)
{
    askWhereToSave(parent, Tr::tr("Export"), filter, besideProject(document, ending), true,
                   [&document, write](const QStringList& paths) {
                       document.start(
                           [write, target = paths.front()](const QString& path, Monitor& monitor) {
                               Project source(path, Project::Access::Read);
                               Monitor quiet;
                               write(target, source, quiet);
                               monitor.notice(Tr::tr("Saved %1.").arg(shownPath(target)));
                           });
                   });
}

void exportTable(QWidget* parent, Document& document, const QString& name)
{
    saveAs(parent, document, name + u".csv"_s, tableFilter(),
           [name](const QString& path, Project& project, Monitor& monitor) {
               workflow::exportTableTo(path, project, {name}, monitor);
           });
}

} // namespace pairmark::ui
