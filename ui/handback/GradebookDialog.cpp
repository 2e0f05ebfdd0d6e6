#include "ui/handback/GradebookDialog.h"

#include "core/marks/gradebook/Gradebook.h"
#include "core/marks/gradebook/GradebookSteps.h"
#include "ui/common/Dialogs.h"
#include "ui/common/ReportView.h"
#include "ui/common/Widgets.h"
#include "ui/items/ClassListDialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QDoubleSpinBox>

namespace pairmark::ui {
namespace {

void save(QWidget* parent, Document& document, const QString& original,
          const GradebookOptions& options)
{
    const QFileInfo file(original);
    const QString suggestion = file.dir().filePath(Tr::tr("%1 filled").arg(file.completeBaseName())
                                                   + u'.' + file.suffix());
    askWhereToSave(parent, Tr::tr("Save the filled gradebook"), {}, suggestion, true,
                   [=, &document](const QStringList& paths) {
                       document.start([=](const QString& path, Monitor& monitor) {
                           Project project(path, Project::Access::Read);
                           monitor.conclude(
                               saveGradebook(previewGradebook(project, original, options, monitor),
                                             original, paths.front(), project));
                       });
                   });
}

void preview(QWidget* parent, Document& document, const QString& path, const QStringList& columns)
{
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(Tr::tr("Fill in the gradebook"));
    dialog->resize(820, 600);
    auto* column = named(new QComboBox, "gradebookColumn");
    column->setPlaceholderText(Tr::tr("Choose the assignment"));
    column->setAccessibleName(Tr::tr("Assignment"));
    column->addItems(columns);
    auto* replaces =
        named(new QCheckBox(Tr::tr("&Replace the grades that are already there")), "replaceGrades");
    auto* outOf = named(new QDoubleSpinBox, "gradebookOutOf");
    outOf->setRange(0, 100'000);
    outOf->setSpecialValueText(Tr::tr("As the file says"));
    auto* outOfLabel = new QLabel(Tr::tr("&Out of"));
    outOfLabel->setBuddy(outOf);
    auto* view = new ReportView(document, "gradebookPreview");
    QDialogButtonBox* buttons = okCancelButtons(dialog);
    QPushButton* accept = buttons->button(QDialogButtonBox::Ok);
    accept->setText(Tr::tr("&Save a filled copy…"));
    accept->setEnabled(false);
    auto* layout = new QVBoxLayout(dialog);
    QPushButton* match = button(Tr::tr("&Use it as the class list"), "useAsClassList", dialog,
                                [=, &document] { attachList(parent, document, path); });
    layout->addLayout(row({column, outOfLabel, outOf, replaces, nullptr, match}));
    QObject::connect(view, &ReportView::hasReportChanged, match,
                     [match, &document](bool hasReport) {
                         match->setVisible(!hasReport || document.overview()->hasNamelessItems());
                     });
    layout->addWidget(view, 1);
    layout->addWidget(buttons);

    const auto chosen = [=] {
        return GradebookOptions{.column = column->currentText(),
                                .replaces = replaces->isChecked(),
                                .outOf = outOf->value() > 0 ? std::optional(outOf->value())
                                                            : std::nullopt};
    };
    const auto update = [=] {
        view->setSource([path, options = chosen()](Project& project, Monitor& monitor) {
            return Findings{previewGradebook(project, path, options, monitor).preview};
        });
    };
    QObject::connect(view, &ReportView::hasReportChanged, accept, &QWidget::setEnabled);
    QObject::connect(column, &QComboBox::currentIndexChanged, view, update);
    QObject::connect(outOf, &QDoubleSpinBox::valueChanged, view, update);
    QObject::connect(replaces, &QCheckBox::toggled, view, update);
    column->setCurrentIndex(columns.size() == 1 ? 0 : -1);
    openDialog(dialog, [=, &document] { save(parent, document, path, chosen()); });
}

} // namespace

void offerGradebook(QWidget* parent, Document& document)
{
    askForFile(parent, Tr::tr("Choose the exported gradebook"),
               Tr::tr("Gradebooks (*.csv *.tsv *.xls *.txt)"),
               [parent, &document](const QStringList& paths) {
                   const auto columns = std::make_shared<QStringList>();
                   document.start([=](const QString&,
                                      Monitor&) { *columns = gradebookColumns(paths.front(), {}); },
                                  [=, &document](const Outcome& outcome) {
                                      if (outcome.succeeded) {
                                          preview(parent, document, paths.front(), *columns);
                                      }
                                  });
               });
}

} // namespace pairmark::ui
