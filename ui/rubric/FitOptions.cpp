#include "ui/rubric/FitOptions.h"

#include "core/workflow/Choices.h"
#include "ui/Document.h"
#include "ui/common/Widgets.h"

#include <QSpinBox>

namespace pairmark::ui {

FitOptions::FitOptions(Document& document)
{
    auto* threshold = named(new QDoubleSpinBox, "minReliability");
    threshold->setRange(0, 1);
    threshold->setSingleStep(0.05);
    threshold->setKeyboardTracking(false);
    auto* label = new QLabel(Tr::tr("&Drop below reliability"));
    label->setBuddy(threshold);
    setLayout(row({label, threshold}));
    layout()->setContentsMargins(12, 0, 0, 0);

    connect(threshold, &QDoubleSpinBox::valueChanged, this, [&document](double value) {
        document.edit([value](Project& project, Monitor&) {
            Settings settings = readSettings(project);
            settings.fit.minReliability = value;
            workflow::saveSettings(project, settings);
        });
    });
    connect(&document, &Document::busyChanged, this, [threshold, &document] {
        if (!document.isBusy()) {
            const QSignalBlocker quiet(threshold);
            threshold->setValue(document.overview()->settings.fit.minReliability);
        }
    });
}

} // namespace pairmark::ui
