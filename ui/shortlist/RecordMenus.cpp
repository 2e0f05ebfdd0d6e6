#include "ui/shortlist/RecordMenus.h"

#include "core/base/Tr.h"
#include "core/hiring/Explanation.h"
#include "core/hiring/Panel.h"
#include "core/hiring/PanelReport.h"
#include "core/hiring/ShortlistReport.h"
#include "ui/common/Dialogs.h"
#include "ui/common/ReportView.h"
#include "ui/common/Saving.h"
#include "ui/common/Widgets.h"

#include <QMenu>

namespace pairmark::ui {

namespace {

void showPanel(QWidget* page, Document& document)
{
    showReport(page, document, "panel", Tr::tr("The panel's ratings"), panelReport);
}

void writePack(QWidget* page, Document& document, const ShortlistState& state)
{
    // One is always selected, just to be read.
    const QStringList items = state.selected.size() > 1 ? state.selected : QStringList();
    askForFolder(page, Tr::tr("Choose a folder for the pack"),
                 [&document, items, choice = state.choice](const QStringList& paths) {
                     document.start([=](const QString& path, Monitor& monitor) {
                         Project project(path, Project::Access::Read);
                         monitor.conclude(exportPack(project, choice, items,
                                                     datedFolder(paths.front(), Tr::tr("panel")),
                                                     monitor));
                     });
                 });
}

void takeSheet(QWidget* page, Document& document, const QString& path)
{
    askForText(page, Tr::tr("The panel's ratings"), Tr::tr("Who filled it in"), {},
               [=, &document](const QString& member) {
                   document.edit(
                       [=](Project& project, Monitor& monitor) {
                           monitor.conclude(importRatings(project, path, member, monitor));
                       },
                       [page, &document](const Outcome& outcome) {
                           if (outcome.succeeded) {
                               showPanel(page, document);
                           }
                       });
               });
}

} // namespace

QMenu* panelMenu(QWidget* page, Document& document, const ReadState& state)
{
    auto* menu = new QMenu(page);
    QAction* pack = named(
        menu->addAction(QString(), page, [=, &document] { writePack(page, document, state()); }),
        "exportPack");
    named(menu->addAction(Tr::tr("&Take a member's sheet back…"), page,
                          [page, &document] {
                              askForFile(page, Tr::tr("Choose the filled sheet"), importedTables(),
                                         [page, &document](const QStringList& paths) {
                                             takeSheet(page, document, paths.front());
                                         });
                          }),
          "importRatings");
    named(menu->addAction(Tr::tr("&Compare the members and the judge"), page,
                          [page, &document] { showPanel(page, document); }),
          "showPanel");
    QObject::connect(menu, &QMenu::aboutToShow, pack, [=] {
        const auto selected = int(state().selected.size());
        pack->setText(selected > 1
                          ? Tr::tr("&Write a blind pack of the %Ln selected…", nullptr, selected)
                          : Tr::tr("&Write a blind pack of those listed, advanced or held…"));
    });
    return menu;
}

QMenu* exportMenu(QWidget* page, Document& document, const ReadState& state)
{
    auto* menu = new QMenu(page);
    named(menu->addAction(Tr::tr("The &decisions…"), page,
                          [page, &document] { exportTable(page, document, u"decisions"_s); }),
          "exportDecisions");
    named(menu->addAction(Tr::tr("The &shortlist…"), page,
                          [=, &document] {
                              saveAs(page, document, u"shortlist.pdf"_s,
                                     reportFilter() + u";;"_s + tableFilter(),
                                     [choice = state().choice](const QString& path,
                                                               Project& project, Monitor& monitor) {
                                         saveFindings(shortlistFindings(project, choice, monitor),
                                                      path, project);
                                     });
                          }),
          "saveShortlist");
    named(menu->addAction(Tr::tr("The &must-haves, with their quotations…"), page,
                          [page, &document] { exportTable(page, document, u"must-haves"_s); }),
          "exportMustHaves");
    named(menu->addAction(Tr::tr("The panel's &ratings…"), page,
                          [page, &document] { exportTable(page, document, u"ratings"_s); }),
          "exportRatings");
    QAction* explain =
        named(menu->addAction(Tr::tr("An &explanation for this candidate…"), page,
                              [=, &document] {
                                  showReport(page, document, "explanation",
                                             Tr::tr("How your application was assessed"),
                                             [item = state().selected.value(0)](Project& project,
                                                                                Monitor& monitor) {
                                                 return explanationFor(project, item, monitor);
                                             });
                              }),
              "explain");
    QObject::connect(menu, &QMenu::aboutToShow, explain,
                     [=] { explain->setEnabled(state().selected.size() == 1); });
    return menu;
}

} // namespace pairmark::ui
