#include "ui/items/Importer.h"

#include "core/items/import/Import.h"
#include "core/items/import/Sources.h"
#include "core/rubric/import/VerdictImport.h"
#include "core/store/Project.h"
#include "ui/common/Dialogs.h"
#include "ui/items/ClassListDialog.h"
#include "ui/items/ImportOptionsDialog.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QUrl>

namespace pairmark::ui {

Importer::Delivery Importer::Delivery::of(const QMimeData* data)
{
    Delivery delivery;
    for (const QUrl& url : data ? data->urls() : QList<QUrl>()) {
        if (url.isLocalFile()) {
            delivery.paths.append(url.toLocalFile());
        }
    }
    delivery.text = data && delivery.paths.isEmpty() ? data->text() : QString();
    return delivery;
}

Importer::Importer(Document& document, QWidget* window)
    : m_document(document)
    , m_window(window)
{}

void Importer::askForTexts(const OnPaths& use)
{
    const QString filter = Tr::tr("Documents, tables and archives (%1)")
                               .arg(u"*."_s + importableSuffixes().join(u" *."));
    askForFiles(m_window, Tr::tr("Import files"), filter, use);
}

void Importer::chooseFiles(const ImportOptions& options)
{
    askForTexts([this, options](const QStringList& paths) { import({paths}, options); });
}

void Importer::chooseOptionsAndFiles()
{
    auto* dialog = new ImportOptionsDialog({}, {}, m_window);
    openDialog(dialog, [this, dialog] { chooseFiles(dialog->options()); });
}

void Importer::chooseFolder()
{
    askForFolder(m_window, Tr::tr("Import a folder"),
                 [this](const QStringList& paths) { import({paths}); });
}

void Importer::chooseTable(
    const QString& title,
    const std::function<QString(const QString& project, const QString& table, Monitor&)>& import)
{
    askForFile(m_window, title, importedTables(), [=, this](const QStringList& paths) {
        m_document.start([=](const QString& project, Monitor& monitor) {
            monitor.conclude(import(project, paths.front(), monitor));
        });
    });
}

void Importer::chooseVerdicts()
{
    chooseTable(Tr::tr("Import verdicts"),
                [](const QString& project, const QString& table, Monitor& monitor) {
                    return importVerdicts(project, table, {}, monitor);
                });
}

void Importer::choosePairs()
{
    chooseTable(Tr::tr("Import pairs"),
                [](const QString& project, const QString& table, Monitor& monitor) {
                    return importPairs(project, table, {}, {}, monitor);
                });
}

void Importer::chooseColumns()
{
    askForFile(
        m_window, Tr::tr("Attach columns"), importedTables(),
        [this](const QStringList& paths) { attachList(m_window, m_document, paths.front()); });
}

void Importer::paste()
{
    import(Delivery::of(QGuiApplication::clipboard()->mimeData()));
}

void Importer::import(const Delivery& delivery, const ImportOptions& options)
{
    const auto job = [=](const QString& project, Monitor& monitor) {
        monitor.conclude(delivery.paths.isEmpty()
                             ? importPasted(project, delivery.text, options, monitor)
                             : importItems(project, delivery.paths, options, monitor));
    };
    m_document.start(job, [=, this](const Outcome& outcome) {
        if (!outcome.error.isEmpty() && !delivery.isEmpty()) {
            auto* dialog = new ImportOptionsDialog(outcome, options, m_window);
            openDialog(dialog, [=, this] { import(delivery, dialog->options()); });
        }
    });
}

} // namespace pairmark::ui
