#pragma once

#include "core/rubric/scores/WhatIf.h"
#include "ui/Document.h"
#include "ui/common/SideRead.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QSlider;

namespace pairmark::ui {

/// Tries another reliability threshold. Nothing changes unless the user then adopts it.
class ThresholdBar final : public QWidget {
    Q_OBJECT

public:
    explicit ThresholdBar(Document& document);

signals:
    /// Nothing once the slider is back at the threshold in use.
    void supposed(const std::optional<WhatIf>& whatIf);

private:
    int stepInUse() const;
    void tryThreshold();
    void adopt();

    Document& m_document;
    QSlider* m_slider;
    QLabel* m_value;
    QLabel* m_sentence;
    QPushButton* m_adopt;
    SideRead<WhatIf> m_read;
};

} // namespace pairmark::ui
