#include "core/scale/published/ReportParts.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/rubric/scores/Explanations.h"

#include <QDateTime>
#include <QLocale>

namespace pairmark {

QString subtitleFor(const QString& task)
{
    return (excerpt(task, 220) + u'\n' + QDate::currentDate().toString(Qt::ISODate)).trimmed();
}

Report::Grid provenanceOf(const Results& results)
{
    if (!results.hasScores()) {
        return {{}, {{Tr::tr("Scale"), Tr::tr("none")}}};
    }
    return {{},
            {{Tr::tr("Judged by"), judgeNames(results)},
             {Tr::tr("Scale"), results.scale.isEmpty()
                                   ? Tr::tr("not frozen, so the scores may still change")
                                   : results.scale},
             {Tr::tr("Overall score"), results.isOverallAveraged
                                           ? Tr::tr("the weighted mean of the features")
                                           : Tr::tr("from the judge's overall verdicts")},
             {Tr::tr("Its reliability"), reliabilityText(results.overall.reliability)},
             {Tr::tr("Threshold"), thresholdText(results)}}};
}

Report::Grid rubricGrid(const Results& results)
{
    Report::Grid grid{{Tr::tr("Feature"), Tr::tr("What it means"), Tr::tr("Reliability")}};
    if (results.isWeighted()) {
        grid.header.append(Tr::tr("Weight"));
    }
    for (const FittedFeature* fitted : results.rubric()) {
        grid.rows.append(QStringList{fitted->feature.name, fitted->feature.description,
                                     reliabilityText(fitted->reliability),
                                     numberText(results.weightOf(fitted->feature))}
                             .first(grid.header.size()));
    }
    if (std::ranges::all_of(grid.rows, [](const QStringList& row) { return row[1].isEmpty(); })) {
        grid.header.removeAt(1);
        std::ranges::for_each(grid.rows, [](QStringList& row) { row.removeAt(1); });
    }
    return grid;
}

void addCaveats(Report& report, const Results& results)
{
    for (const QString& caveat : caveats(results)) {
        report.say(caveat, Tr::tr("Note:"));
    }
}

QString timeText(const QString& isoTime)
{
    return QString(isoTime).replace(u'T', u' ').left(16);
}

Report::Bars barsAboutZero(std::vector<Report::Bars::Row> rows)
{
    Report::Bars bars{.from = 0, .to = 1e-9, .reference = 0, .rows = std::move(rows)};
    for (const Report::Bars::Row& row : bars.rows) {
        bars.from = std::fmin(bars.from, 1.05 * row.low);
        bars.to = std::fmax(bars.to, 1.05 * row.high);
    }
    return bars;
}

Report::Bars::Row barFor(const QString& label, const stats::Estimate& estimate, const QString& text)
{
    return {label, estimate.low(), estimate.value, estimate.high(), text};
}

} // namespace pairmark
