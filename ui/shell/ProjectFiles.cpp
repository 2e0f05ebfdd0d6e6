#include "ui/shell/ProjectFiles.h"

#include "core/base/Files.h"
#include "core/base/Tr.h"
#include "core/store/Project.h"
#include "core/workflow/Presets.h"
#include "core/workflow/Sample.h"
#include "ui/common/Dialogs.h"
#include "ui/common/Saving.h"

#include <QDate>
#include <QDir>
#include <QStandardPaths>

namespace pairmark::ui {

namespace {

QString fileIn(QStandardPaths::StandardLocation location, const QString& name)
{
    return QDir(QStandardPaths::writableLocation(location)).filePath(name + u".pairmark"_s);
}

QString freePathFor(const QString& preset)
{
    const QString name =
        workflow::findPreset(preset).name + u' ' + QDate::currentDate().toString(Qt::ISODate);
    QString path = fileIn(QStandardPaths::DocumentsLocation, name);
    for (int copy = 2; QFileInfo::exists(path); ++copy) {
        path = fileIn(QStandardPaths::DocumentsLocation, u"%1 (%2)"_s.arg(name).arg(copy));
    }
    return path;
}

Document::Job creation(const QString& preset)
{
    return [preset](const QString& path, Monitor&) {
        requireNoFileAt(path);
        makeFolder(QFileInfo(path).path());
        Project project(path, Project::Access::Create);
        Settings settings;
        workflow::findPreset(preset).applyTo(settings);
        saveSettings(project, settings);
    };
}

} // namespace

ProjectFiles::ProjectFiles(Document& document, Importer& importer, QWidget* window)
    : m_document(document)
    , m_importer(importer)
    , m_window(window)
{}

void ProjectFiles::open(const QString& path)
{
    switchTo(path, {});
}

void ProjectFiles::chooseAndOpen()
{
    askForFile(m_window, Tr::tr("Open a project"), projectFilter(),
               [this](const QStringList& paths) { open(paths.front()); });
}

void ProjectFiles::openSample()
{
    switchTo(fileIn(QStandardPaths::AppLocalDataLocation, u"sample"_s),
             [](const QString& path, Monitor& monitor) {
                 // The first run may have been stopped. Once it is through, the project is the
                 // user's to change.
                 const auto hasRubric = [&] {
                     Project project(path, Project::Access::Read);
                     return readFeatures(project).size() > 1;
                 };
                 if (!QFileInfo::exists(path) || !hasRubric()) {
                     workflow::runSample(path, monitor);
                 }
             });
}

void ProjectFiles::close()
{
    leave([this] { m_document.close(); });
}

void ProjectFiles::leave(const std::function<void()>& proceed)
{
    const auto stopAndProceed = [this, proceed] {
        emit leaving();
        m_document.cancel();
        proceed();
    };
    m_document.isAsking() ? confirm(m_window,
                                    Tr::tr("The judge is still working. The answers so far are "
                                           "saved, and you can go on later."),
                                    Tr::tr("Stop and close"), stopAndProceed)
                          : stopAndProceed();
}

void ProjectFiles::create()
{
    askWhereToSave(m_window, Tr::tr("New project"), projectFilter(), freePathFor({}), false,
                   [this](const QStringList& paths) { switchTo(paths.front(), creation({})); });
}

void ProjectFiles::begin(const QString& preset)
{
    m_importer.askForTexts([this, preset](const QStringList& paths) { begin(preset, {paths}); });
}

void ProjectFiles::begin(const QString& preset, const Importer::Delivery& texts)
{
    switchTo(freePathFor(preset), creation(preset), [this, texts] { m_importer.import(texts); });
}

void ProjectFiles::saveAs()
{
    askWhereToSave(m_window, Tr::tr("Save a copy, and go on in it"), projectFilter(),
                   besideProject(m_document, Tr::tr("copy") + u".pairmark"_s), false,
                   [this](const QStringList& paths) {
                       switchTo(paths.front(),
                                [original = m_document.path()](const QString& copy, Monitor&) {
                                    Project(original, Project::Access::Read).copyTo(copy);
                                });
                   });
}

void ProjectFiles::switchTo(const QString& path, const Document::Job& prepare,
                            const std::function<void()>& then)
{
    leave([=, this] {
        m_document.open(path, prepare, [then](const Outcome& outcome) {
            if (then && outcome.succeeded) {
                then();
            }
        });
    });
}

} // namespace pairmark::ui
