#include "ui/rubric/ThresholdBar.h"

#include "core/base/Text.h"
#include "core/rubric/Settings.h"
#include "core/rubric/scores/Explanations.h"
#include "ui/common/Widgets.h"

#include <QSlider>

namespace pairmark::ui {

namespace {

constexpr double steps = 100;

} // namespace

ThresholdBar::ThresholdBar(Document& document)
    : m_document(document)
    , m_slider(named(new QSlider(Qt::Horizontal), "threshold"))
    , m_value(new QLabel)
    , m_sentence(hintLabel({}, "thresholdNote"))
    , m_adopt(button(Tr::tr("&Use it"), "useThreshold", this, [this] { adopt(); }))
    , m_read([this](const WhatIf& whatIf, const QString& error) {
        m_sentence->setText(whatIf.summary + error);
        emit supposed(error.isEmpty() ? std::optional(whatIf) : std::nullopt);
    })
{
    m_slider->setRange(0, int(steps));
    auto* label = new QLabel(Tr::tr("What if the t&hreshold were"));
    label->setBuddy(m_slider);
    // A sentence that grew would move the slider from under the pointer.
    m_sentence->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);
    m_sentence->setAlignment(Qt::AlignTop);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(row({label, m_slider, m_value, m_adopt}));
    layout->addWidget(m_sentence);

    connect(m_slider, &QSlider::valueChanged, this, &ThresholdBar::tryThreshold);
    document.follow({}, this, [this] {
        const QSignalBlocker quiet(m_slider);
        m_slider->setValue(stepInUse());
        setVisible(m_document.overview()->results.has_value());
        tryThreshold();
    });
}

int ThresholdBar::stepInUse() const
{
    return qRound(steps * m_document.overview()->settings.fit.minReliability);
}

void ThresholdBar::tryThreshold()
{
    const double threshold = m_slider->value() / steps;
    m_value->setText(decimalText(threshold, 2));
    m_adopt->setEnabled(m_slider->value() != stepInUse());
    if (m_slider->value() != stepInUse()) {
        m_read.start(m_document.path(), [threshold](Project& project, Monitor& monitor) {
            return whatIf(project, threshold, monitor);
        });
        return;
    }
    m_read.cancel();
    m_sentence->setText(thresholdText(m_document.overview()->rubric()));

    emit supposed(std::nullopt);
}

void ThresholdBar::adopt()
{
    m_document.edit([threshold = m_slider->value() / steps](Project& project, Monitor&) {
        Settings settings = readSettings(project);
        settings.fit.minReliability = threshold;
        saveSettings(project, settings);
    });
}

} // namespace pairmark::ui
