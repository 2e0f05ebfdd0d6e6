#include "ui/shell/ProgressPanel.h"

#include "ui/Document.h"
#include "ui/common/Widgets.h"

#include <QProgressBar>
#include <QTimer>

namespace pairmark::ui {

ProgressPanel::ProgressPanel(Document& document)
{
    constexpr int steps = 1000;
    named(this, "progress");
    QLabel* label = plainLabel({}, "progressText");
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setAccessibleName(Tr::tr("Progress"));
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(20, 8, 20, 12);
    layout->addWidget(label, 0, 0);
    layout->addWidget(bar, 1, 0);
    QPushButton* pause =
        button({}, "pause", this, [&document] { document.setPaused(!document.isPaused()); });
    layout->addWidget(pause, 1, 1);
    layout->addWidget(button(Tr::tr("Cancel"), "cancel", this, [&document] { document.cancel(); }),
                      1, 2);
    hide();

    auto* delay = new QTimer(this);
    delay->setSingleShot(true);
    delay->setInterval(300);
    connect(delay, &QTimer::timeout, this, &QWidget::show);
    connect(&document, &Document::busyChanged, this, [=, this, &document] {
        label->setText(Tr::tr("Working…"));
        bar->setRange(0, 0);
        pause->hide();
        document.isBusy() ? delay->start() : delay->stop();
        hide();
    });
    connect(&document, &Document::progressed, this, [=](const Progress& progress) {
        label->setText(progress.text());
        pause->setVisible(progress.isPaused.has_value());
        pause->setText(progress.isPaused == true ? Tr::tr("Resume") : Tr::tr("Pause"));
        bar->setRange(0, progress.total > 0 ? steps : 0);
        bar->setValue(int(steps * progress.done / std::max<qint64>(progress.total, 1)));
    });
}

} // namespace pairmark::ui
