#include "ui/charts/ScoreChart.h"

#include "core/results/Explanations.h"
#include "ui/charts/Charts.h"
#include "ui/common/Widgets.h"

#include <QGraphicsPathItem>
#include <QScatterSeries>
#include <QToolTip>

namespace pairmark::ui {
namespace {

/// More could not be told apart, so a larger pile is shown by evenly spaced ranks.
constexpr int maxDots = 300;
/// Above the chart's grid, and below its series.
constexpr qreal intervalsLayer = 3.5;

} // namespace

ScoreChart::ScoreChart()
    : m_chart(new QChart)
    , m_series(new QScatterSeries)
    , m_ranks(new QValueAxis)
    , m_values(new QValueAxis)
    , m_intervals(new QGraphicsPathItem(m_chart))
    , m_caption(hintLabel())
{
    named(this, "chart");
    QChartView* view = chartView(m_chart, m_series, m_ranks, m_values, *this);
    m_ranks->hide();
    m_values->setTitleText(Tr::tr("Score (0 is average)"));
    m_values->setTickType(QValueAxis::TicksDynamic);

    m_series->setColor(accentColor);
    m_series->setBorderColor(Qt::transparent);
    m_intervals->setZValue(intervalsLayer);

    m_caption->setAlignment(Qt::AlignCenter);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(view, 1);
    column->addWidget(m_caption);
    connect(m_chart, &QChart::plotAreaChanged, this, &ScoreChart::drawIntervals);
    connect(m_series, &QScatterSeries::hovered, this, &ScoreChart::showLabel);
}

void ScoreChart::plot(const std::vector<Item>& items, const std::vector<stats::Estimate>& scores)
{
    std::vector<int> order;
    for (int index = 0; index < std::ssize(scores); ++index) {
        if (scores[index].isKnown()) {
            order.push_back(index);
        }
    }
    std::ranges::stable_sort(order, {}, [&](int index) { return scores[index].value; });

    const int total = int(order.size());
    const int shown = std::min(total, maxDots);
    m_dots.clear();
    QList<QPointF> points;
    double reach = 1;
    for (int dot = 0; dot < shown; ++dot) {
        const int rank = int(qint64(dot) * (total - 1) / std::max(shown - 1, 1));
        const stats::Estimate score = scores[order[rank]];
        m_dots.push_back({rank, score, items[order[rank]].label()});
        points.append({double(rank), score.value});
        reach = std::max(reach, std::abs(score.value) + score.margin());
    }
    const double padding = std::max(0.5, total / 100.0);
    m_ranks->setRange(-padding, std::max(total - 1, 0) + padding);
    m_caption->setText(
        shown < total
            ? Tr::tr("%1 of the %L2 items, from weakest to strongest").arg(shown).arg(total)
            : Tr::tr("Items from weakest to strongest, with 95% intervals"));
    m_values->setTickInterval(std::ceil(reach / 5));
    m_values->setRange(-1.04 * reach, 1.04 * reach);
    m_series->setMarkerSize(shown > 80 ? 6 : 10);
    m_series->replace(points);
    drawIntervals();
}

void ScoreChart::drawIntervals()
{
    QPainterPath path;
    for (const Dot& dot : m_dots) {
        path.moveTo(m_chart->mapToPosition({double(dot.rank), dot.score.low()}, m_series));
        path.lineTo(m_chart->mapToPosition({double(dot.rank), dot.score.high()}, m_series));
    }
    QColor color = accentColor.lighter(150);
    color.setAlphaF(0.5F);
    m_intervals->setPen(QPen(color, m_dots.size() > 80 ? 1.2 : 2));
    m_intervals->setPath(path);
}

void ScoreChart::showLabel(const QPointF& point, bool isOver)
{
    const auto dot = std::ranges::find(m_dots, qRound(point.x()), &Dot::rank);
    if (isOver && dot != m_dots.end()) {
        QToolTip::showText(QCursor::pos(),
                           plainToolTip(Tr::tr("%1: %2").arg(dot->label, scoreText(dot->score))),
                           this);
    } else {
        QToolTip::hideText();
    }
}

} // namespace pairmark::ui
