#include "ui/shell/Menus.h"

#include "core/base/Application.h"
#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/store/Undo.h"
#include "ui/common/Page.h"
#include "ui/common/Theme.h"
#include "ui/common/Widgets.h"
#include "ui/shell/ProjectFiles.h"
#include "ui/welcome/RecentProjects.h"

#include <QActionGroup>
#include <QApplication>
#include <QLineEdit>

namespace pairmark::ui {

namespace {

QAction* addChoice(QMenu& menu, const QString& text, bool isChosen,
                   const std::function<void()>& choose)
{
    auto* group = menu.findChild<QActionGroup*>();
    QAction* action =
        (group ? group : new QActionGroup(&menu))->addAction(menu.addAction(text, &menu, choose));
    action->setCheckable(true);
    action->setChecked(isChosen);
    return action;
}

/// Text fields and tables have methods of the same names.
void tellFocusWidget(const char* method)
{
    QWidget* focus = QApplication::focusWidget();
    if (focus != nullptr
        && focus->metaObject()->indexOfMethod(QByteArray(method).append("()").constData()) >= 0) {
        QMetaObject::invokeMethod(focus, method);
    }
}

} // namespace

Menus::Menus(Document& document, ProjectFiles& files, const QList<Page*>& pages)
    : m_document(document)
{
    buildProject(files);
    buildEdit();
    buildView(pages);
    addMenu(Tr::tr("&Help"))
        ->addAction(
            Tr::tr("&About Pairmark"), this,
            [this] {
                emit said(
                    Tr::tr("Pairmark %1 is free software under the GNU General Public License, "
                           "version 3. Its French and Spanish were translated by a language model.")
                        .arg(QCoreApplication::applicationVersion()));
            })
        ->setMenuRole(QAction::AboutRole);
}

QAction* Menus::forProject(QAction* action)
{
    action->setEnabled(false);
    connect(&m_document, &Document::switched, action,
            [this, action] { action->setEnabled(!m_document.path().isEmpty()); });
    return action;
}

void Menus::buildProject(ProjectFiles& files)
{
    QMenu* menu = addMenu(Tr::tr("&Project"));
    named(menu->addAction(Tr::tr("&New…"), QKeySequence::New, &files, &ProjectFiles::create),
          "newProject");
    menu->addAction(Tr::tr("&Open…"), QKeySequence::Open, &files, &ProjectFiles::chooseAndOpen);
    QMenu* recent = menu->addMenu(Tr::tr("Open &recent"));
    connect(menu, &QMenu::aboutToShow, this, [recent, &files] {
        recent->clear();
        for (const QString& path : recentProjects()) {
            recent->addAction(menuText(shownPath(path)), &files,
                              [&files, path] { files.open(path); });
        }
        recent->setEnabled(!recent->isEmpty());
    });
    menu->addAction(Tr::tr("Open the sa&mple"), &files, &ProjectFiles::openSample);
    menu->addSeparator();
    forProject(menu->addAction(Tr::tr("&Save"), QKeySequence::Save, this, [this, &files] {
        emit files.leaving();
        m_document.start([](const QString& path, Monitor& monitor) {
            monitor.notice(
                Tr::tr("Every change is saved as you make it, in %1.").arg(shownPath(path)));
        });
    }));
    named(forProject(menu->addAction(Tr::tr("Save &as…"), QKeySequence::SaveAs, &files,
                                     &ProjectFiles::saveAs)),
          "saveAs");
    menu->addSeparator();
    forProject(menu->addAction(Tr::tr("&Import files…"), Qt::CTRL | Qt::Key_I, this,
                               &Menus::importWanted));
    forProject(menu->addAction(Tr::tr("E&xport scores…"), Qt::CTRL | Qt::Key_E, this,
                               &Menus::exportWanted));
    menu->addSeparator();
    named(forProject(
              menu->addAction(Tr::tr("&Close"), QKeySequence::Close, &files, &ProjectFiles::close)),
          "closeProject");
    menu->addAction(Tr::tr("&Quit"), QKeySequence::Quit, this, [this] { window()->close(); })
        ->setMenuRole(QAction::QuitRole);
}

void Menus::buildEdit()
{
    QMenu* menu = addMenu(Tr::tr("&Edit"));
    const auto addStep = [=, this](EditStep step, QKeySequence::StandardKey keys, const char* name,
                                   const QString& text, QString workflow::Overview::* label) {
        QAction* action =
            named(menu->addAction({}, this,
                                  [=, this] {
                                      m_document.edit([step](Project& project, Monitor& monitor) {
                                          monitor.notice(takeEditStep(project, step));
                                      });
                                  }),
                  name);
        action->setShortcuts(keys);
        const auto update = [=, this] {
            const QString& edit = *m_document.overview().*label;
            action->setText(text.arg(menuText(excerpt(edit, 50))).trimmed());
            action->setEnabled(!edit.isEmpty());
        };
        connect(&m_document, &Document::changed, this, update);
        update();
    };
    addStep(EditStep::Undo, QKeySequence::Undo, "undo", Tr::tr("&Undo %1"),
            &workflow::Overview::undoable);
    addStep(EditStep::Redo, QKeySequence::Redo, "redo", Tr::tr("&Redo %1"),
            &workflow::Overview::redoable);
    menu->addSeparator();
    menu->addAction(Tr::tr("&Copy"), QKeySequence::Copy, this, [] { tellFocusWidget("copy"); });
    menu->addAction(Tr::tr("Select &all"), QKeySequence::SelectAll, this,
                    [] { tellFocusWidget("selectAll"); });
    forProject(menu->addAction(Tr::tr("&Find"), QKeySequence::Find, this, [this] {
        for (QLineEdit* field : window()->findChildren<QLineEdit*>(u"search"_s)) {
            if (field->isVisible()) {
                field->setFocus(Qt::ShortcutFocusReason);
            }
        }
    }));
}

void Menus::buildView(const QList<Page*>& pages)
{
    QMenu* menu = addMenu(Tr::tr("&View"));
    int number = 0;
    for (int index = 0; Page* page : pages) {
        const auto step = Step(index++);
        // The numbers are for the steps that any pile can take.
        const QKeySequence keys = step <= Step::Freeze && step != Step::Job
                                      ? QKeySequence(Qt::CTRL | Qt::Key(Qt::Key_0 + ++number))
                                      : QKeySequence();
        forProject(menu->addAction(page->title(), keys, page,
                                   [page, step] { emit page->stepWanted(step); }));
    }
    menu->addSeparator();
    buildPreferences(*menu);
}

void Menus::buildPreferences(QMenu& view)
{
    QMenu* themes = view.addMenu(Tr::tr("&Theme"));
    for (int index = 0;
         const QString& name : {Tr::tr("As the system"), Tr::tr("Light"), Tr::tr("Dark")}) {
        const auto theme = Theme(index++);
        addChoice(*themes, name, theme == chosenTheme(), [theme] { chooseTheme(theme); });
    }

    QMenu* menu = view.addMenu(Tr::tr("&Language"));
    QMap<QString, QString> choices = languages();
    choices.insert({}, Tr::tr("As the system"));
    for (const auto& [code, name] : choices.asKeyValueRange()) {
        addChoice(*menu, name, code == chosenLanguage(), [this, chosen = code] {
            chooseLanguage(chosen);
            emit said(
                Tr::tr("Close Pairmark and open it again to have all of it in this language."));
        });
    }
}

} // namespace pairmark::ui
