#include "ui/marks/ModerationMenu.h"

#include "core/marks/Moderation.h"
#include "ui/common/Dialogs.h"
#include "ui/common/ReportView.h"
#include "ui/common/Widgets.h"

#include <QDialog>
#include <QMenu>

namespace pairmark::ui {
namespace {

void showModeration(QWidget* page, Document& document)
{
    showReport(page, document, "moderation", Tr::tr("Moderation"), moderationReport);
}

void takeMarksBack(QWidget* page, Document& document, const QString& path)
{
    askForText(page, Tr::tr("Moderation"), Tr::tr("Who filled it in"), {},
               [=, &document](const QString& marker) {
                   document.edit(
                       [=](Project& project, Monitor& monitor) {
                           importSecondMarks(project, path, marker, monitor);
                       },
                       [page, &document](const Outcome& outcome) {
                           if (outcome.succeeded) {
                               showModeration(page, document);
                           }
                       });
               });
}

} // namespace

void addModeration(QMenu& menu, QWidget* page, Document& document)
{
    named(menu.addAction(Tr::tr("Write a blind &sample for a colleague…"), page,
                         [page, &document] {
                             askForFolder(
                                 page, Tr::tr("Choose a folder for the sample"),
                                 [&document](const QStringList& paths) {
                                     document.perform([paths](Project& project, Monitor& monitor) {
                                         monitor.conclude(
                                             exportSample(project, paths.front(), monitor));
                                     });
                                 });
                         }),
          "exportSample");
    named(menu.addAction(Tr::tr("&Take their marks back…"), page,
                         [page, &document] {
                             askForFile(page, Tr::tr("Choose the filled sheet"), importedTables(),
                                        [page, &document](const QStringList& paths) {
                                            takeMarksBack(page, document, paths.front());
                                        });
                         }),
          "importSecondMarks");
    named(menu.addAction(Tr::tr("&Compare their marks with yours"), page,
                         [page, &document] { showModeration(page, document); }),
          "showModeration");
}

} // namespace pairmark::ui
