#include "ui/rubric/FitOptions.h"

#include "core/workflow/Choices.h"
#include "ui/Document.h"
#include "ui/common/Widgets.h"

#include <QComboBox>
#include <QSpinBox>

namespace pairmark::ui {
namespace {

QDoubleSpinBox* numberBox(const char* name, double low, double high, int decimals)
{
    auto* box = named(new QDoubleSpinBox, name);
    box->setDecimals(decimals);
    box->setRange(low, high);
    box->setSingleStep(0.05);
    box->setKeyboardTracking(false);
    return box;
}

} // namespace

FitOptions::FitOptions(Document& document)
{
    QDoubleSpinBox* threshold = numberBox("minReliability", 0, 1, 2);
    auto* label = new QLabel(Tr::tr("&Drop below reliability"));
    label->setBuddy(threshold);
    auto* estimator = named(new QComboBox, "estimator");
    estimator->addItem(Tr::tr("Calibrated"), u"calibrated"_s);
    estimator->addItem(Tr::tr("As in the paper"), u"paper"_s);
    estimator->setToolTip(Tr::tr(
        "How scores are estimated. Only the calibrated error bars can be taken at their word."));
    QDoubleSpinBox* lambda = numberBox("lambda", 0.001, 1000, 3);
    lambda->setPrefix(u"λ = "_s);
    setLayout(row({label, threshold, estimator, lambda}));
    layout()->setContentsMargins(12, 0, 0, 0);

    const auto save = [=, &document] {
        const FitSettings chosen{estimator->currentData().toString(), lambda->value(),
                                 threshold->value()};
        document.edit([chosen](Project& project, Monitor&) {
            Settings settings = readSettings(project);
            settings.fit = chosen;
            workflow::saveSettings(project, settings);
        });
    };
    connect(threshold, &QDoubleSpinBox::valueChanged, this, save);
    connect(lambda, &QDoubleSpinBox::valueChanged, this, save);
    connect(estimator, &QComboBox::activated, this, save);
    connect(&document, &Document::busyChanged, this, [=, &document] {
        if (!document.isBusy()) {
            const FitSettings& settings = document.overview()->settings.fit;
            const std::array quiet{QSignalBlocker(threshold), QSignalBlocker(lambda)};
            threshold->setValue(settings.minReliability);
            lambda->setValue(settings.lambda);
            lambda->setVisible(settings.estimator == u"paper");
            estimator->setCurrentIndex(estimator->findData(settings.estimator));
        }
    });
}

} // namespace pairmark::ui
