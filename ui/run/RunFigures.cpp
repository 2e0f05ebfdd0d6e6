#include "ui/run/RunFigures.h"

#include "ui/common/Widgets.h"

#include <QLocale>

namespace pairmark::ui {

namespace {

enum Index { Size, Cost, Time };

} // namespace

RunFigures::RunFigures()
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    for (int index = 0; const char* name : {"runSize", "runCost", "runTime"}) {
        const auto& [caption, value] =
            m_figures.at(index++) = {hintLabel(), named(headingLabel({}, 1.7), name)};
        QFrame* frame = card();
        frame->layout()->addWidget(caption);
        frame->layout()->addWidget(value);
        layout->addWidget(frame, 1);
    }
}

void RunFigures::showPreview(const Preview& preview, bool isBatch)
{
    setVisible(preview.calls > 0);
    setFigure(Size, Tr::tr("Readings, at most"), QLocale().toString(preview.readings));
    setFigure(Cost, Tr::tr("Estimated cost"),
              preview.costUsd ? dollarText(*preview.costUsd) : Tr::tr("unknown"));
    setFigure(Time, Tr::tr("Estimated time"),
              isBatch ? Tr::tr("up to a day") : durationText(preview.duration));
}

void RunFigures::showProgress(const Progress& progress)
{
    const QString none = u"…"_s;
    setFigure(Size, progress.activity,
              progress.total > 0 ? Tr::tr("%L1 of %L2").arg(progress.done).arg(progress.total)
                                 : none);
    if (progress.spentUsd) {
        setFigure(Cost, Tr::tr("Spent so far"), dollarText(*progress.spentUsd));
    }
    setFigure(Time, Tr::tr("Time left in this stage"),
              progress.timeLeft ? durationText(*progress.timeLeft) : none);
}

void RunFigures::setFigure(int index, const QString& caption, const QString& value)
{
    m_figures.at(index).caption->setText(caption);
    m_figures.at(index).value->setText(value);
}

} // namespace pairmark::ui
