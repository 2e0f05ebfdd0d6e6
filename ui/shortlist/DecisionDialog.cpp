#include "ui/shortlist/DecisionDialog.h"

#include "core/base/Tr.h"
#include "ui/common/Dialogs.h"
#include "ui/common/Widgets.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include <ranges>

namespace pairmark::ui {

namespace {

/// For decisions of this kind, the commonest first.
QStringList earlierReasons(const DecisionsInForce& decisions, Disposition disposition)
{
    constexpr qsizetype mostOffered = 12;
    QMap<QString, int> uses;
    for (const DecisionEntry& each : decisions | std::views::values) {
        if (each.disposition == disposition) {
            ++uses[each.reason];
        }
    }
    QStringList reasons = uses.keys();
    std::ranges::stable_sort(reasons, std::greater(),
                             [&](const QString& reason) { return uses[reason]; });
    return reasons.mid(0, mostOffered);
}

} // namespace

void askForDecision(QWidget* parent, Document& document, const Deciding& deciding,
                    const std::function<void()>& then)
{
    const std::array titles{Tr::tr("Advance %1"), Tr::tr("Hold %1"), Tr::tr("Reject %1")};
    const QString title = titles.at(int(deciding.disposition)).arg(deciding.who);
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(title);
    dialog->setMinimumWidth(560);
    auto* reason = named(new QComboBox, "decisionReason");
    reason->setEditable(true);
    reason->setCompleter(nullptr); // It would finish a short reason with somebody else's.
    reason->setInsertPolicy(QComboBox::NoInsert);
    reason->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    reason->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    reason->addItems(earlierReasons(document.overview()->casework.decisions, deciding.disposition));
    reason->setCurrentIndex(-1);
    reason->lineEdit()->setMaxLength(maxReasonLength);
    reason->lineEdit()->setPlaceholderText(
        reason->count() > 0 ? Tr::tr("Type one, or press ↓ for an earlier one") : QString());
    QDialogButtonBox* buttons = okCancelButtons(dialog);
    QPushButton* accept = buttons->button(QDialogButtonBox::Ok);
    accept->setText(Tr::tr("Record"));
    accept->setEnabled(false);
    QObject::connect(reason, &QComboBox::editTextChanged, accept, [accept](const QString& typed) {
        accept->setEnabled(!typed.trimmed().isEmpty());
    });

    auto* form = new QFormLayout(dialog);
    form->addRow(headingLabel(title, 1.15));
    if (!deciding.caution.isEmpty()) {
        form->addRow(plainLabel(deciding.caution, "decisionCaution"));
    }
    form->addRow(Tr::tr("&Reason"), reason);
    form->addRow(Tr::tr("&By"), actorField());
    form->addRow(hintLabel(Tr::tr("The candidate may be shown the reason. A decision cannot be "
                                  "undone, but a later one takes its place.")));
    form->addRow(buttons);
    openDialog(dialog, [=, &document] {
        document.edit(
            [deciding, why = reason->currentText()](Project& project, Monitor& monitor) {
                monitor.conclude(
                    decide(project, deciding.items, deciding.disposition, why, {}, monitor));
            },
            [then](const Outcome& outcome) {
                if (outcome.succeeded) {
                    then();
                }
            });
    });
}

} // namespace pairmark::ui
