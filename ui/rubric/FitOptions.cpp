#include "ui/rubric/FitOptions.h"

#include "core/rubric/Settings.h"
#include "ui/Document.h"
#include "ui/common/Dialogs.h"
#include "ui/common/Widgets.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>

namespace pairmark::ui {

namespace {

QDoubleSpinBox* numberBox(const char* name, double low, double high, double value)
{
    auto* box = named(new QDoubleSpinBox, name);
    box->setDecimals(3);
    box->setRange(low, high);
    box->setSingleStep(0.05);
    box->setValue(value);
    return box;
}

} // namespace

void askForFitOptions(QWidget* parent, Document& document)
{
    const FitSettings& present = document.overview()->settings.fit;
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(Tr::tr("How scores are estimated"));
    QDoubleSpinBox* threshold = numberBox("minReliability", 0, 1, present.minReliability);
    QDoubleSpinBox* lambda = numberBox("lambda", 0.001, 1000, present.lambda);
    auto* estimator = named(new QComboBox, "estimator");
    QObject::connect(estimator, &QComboBox::currentIndexChanged, lambda,
                     [=] { lambda->setEnabled(estimator->currentData() == u"paper"_s); });
    estimator->addItem(Tr::tr("Calibrated"), u"calibrated"_s);
    estimator->addItem(Tr::tr("As in the paper"), u"paper"_s);
    estimator->setCurrentIndex(estimator->findData(present.estimator));

    auto* form = new QFormLayout(dialog);
    form->addRow(Tr::tr("&Drop below reliability"), threshold);
    form->addRow(Tr::tr("&Estimator"), estimator);
    form->addRow(Tr::tr("&Lambda"), lambda);
    form->addRow(hintLabel(Tr::tr("Only the calibrated error bars can be taken at their word.")));
    form->addRow(okCancelButtons(dialog));

    openDialog(dialog, [=, &document] {
        const FitSettings chosen{estimator->currentData().toString(), lambda->value(),
                                 threshold->value()};
        document.edit([chosen](Project& project, Monitor&) {
            Settings settings = readSettings(project);
            settings.fit = chosen;
            saveSettings(project, settings);
        });
    });
}

} // namespace pairmark::ui
