#include "ui/rubric/FeatureDialog.h"

#include "core/base/Text.h"
#include "ui/common/Dialogs.h"
#include "ui/common/Widgets.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTableWidget>

namespace pairmark::ui {
namespace {

/// From the top level down.
QTableWidget* tableOf(const std::vector<Level>& levels)
{
    auto* table = named(new QTableWidget(int(levels.size()), 3), "featureLevels");
    table->setHorizontalHeaderLabels({Tr::tr("Level"), Tr::tr("Worth"), Tr::tr("Descriptor")});
    table->horizontalHeader()->setStretchLastSection(true);
    table->verticalHeader()->hide();
    table->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->setTabKeyNavigation(false);
    for (int row = table->rowCount(); const auto& [name, descriptor, worth] : levels) {
        --row;
        for (int column = 0; const QString& text : {name, numberText(worth), descriptor}) {
            table->setItem(row, column++, new QTableWidgetItem(text));
        }
    }
    return table;
}

std::vector<Level> levelsIn(const QTableWidget& table)
{
    std::vector<Level> levels;
    levels.reserve(table.rowCount());
    for (int row = table.rowCount() - 1; row >= 0; --row) {
        levels.push_back({table.item(row, 0)->text(), table.item(row, 2)->text(),
                          readNumber(table.item(row, 1)->text()).value_or(-1)});
    }
    return levels;
}

} // namespace

void askForWords(QWidget* parent, Document& document, const QString& title, const Feature& initial,
                 const FeatureEdit& edit)
{
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(title);
    dialog->resize(initial.levels.empty() ? QSize(560, 280) : QSize(760, 460));
    auto* name = named(new QLineEdit(initial.name), "featureName");
    auto* description = named(new QPlainTextEdit(initial.description), "featureDescription");
    auto* low = new QLineEdit(initial.low);
    auto* high = new QLineEdit(initial.high);
    description->setTabChangesFocus(true);
    description->setPlaceholderText(Tr::tr("A sentence from which a person could score it"));
    low->setPlaceholderText(Tr::tr("What a weak text looks like"));
    high->setPlaceholderText(Tr::tr("What a strong text looks like"));
    auto* form = new QFormLayout(dialog);
    form->addRow(Tr::tr("&Name"), name);
    form->addRow(Tr::tr("&Description"), description);
    form->addRow(Tr::tr("&Low"), low);
    form->addRow(Tr::tr("&High"), high);
    QTableWidget* levels = tableOf(initial.levels);
    form->addRow(Tr::tr("Le&vels"), levels);
    form->setRowVisible(levels, !initial.levels.empty());
    form->setRowVisible(low, initial.levels.empty());
    form->setRowVisible(high, initial.levels.empty());
    if (initial.origin == Feature::Origin::Added) {
        form->addRow(plainLabel(Tr::tr("The judge reads these words. If you change more than the "
                                       "name, it must compare the texts on this feature again.")));
    }
    form->addRow(okCancelButtons(dialog));
    openDialog(dialog, [=, &document] {
        const Feature typed{.origin = initial.origin,
                            .name = name->text(),
                            .description = description->toPlainText(),
                            .low = low->text(),
                            .high = high->text(),
                            .levels = levelsIn(*levels)};
        document.edit([=](Project& project, Monitor& monitor) { edit(project, typed, monitor); },
                      [=, &document](const Outcome& outcome) {
                          if (!outcome.error.isEmpty()) {
                              askForWords(parent, document, title, typed, edit);
                          }
                      });
    });
}

} // namespace pairmark::ui
