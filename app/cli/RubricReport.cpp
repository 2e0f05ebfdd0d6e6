#include "app/cli/RubricReport.h"

#include "core/base/Tr.h"
#include "core/results/Explanations.h"

namespace pairmark::cli {
namespace {

QStringList aligned(const QList<QStringList>& rows)
{
    QStringList lines(rows.size());
    for (qsizetype column = 0; column < rows.front().size(); ++column) {
        qsizetype width = 0;
        for (const QStringList& row : rows) {
            width = std::max(width, row[column].size() + 2);
        }
        const bool isLast = column + 1 == rows.front().size();
        for (qsizetype index = 0; index < rows.size(); ++index) {
            lines[index] += rows[index][column].leftJustified(isLast ? 0 : width);
        }
    }
    return lines;
}

} // namespace

void printRubric(const Results& results, Console& console)
{
    QList<QStringList> rows{
        {Tr::tr("Feature"), Tr::tr("Reliability"), Tr::tr("Cited"), Tr::tr("Status")}};
    for (const FittedFeature& fitted : results.features) {
        rows.append({fitted.feature.name,
                     QString::number(fitted.reliability, 'f', 2) + u' '
                         + reliabilityWord(fitted.reliability),
                     QString::number(fitted.timesCited), standingOf(fitted)});
    }
    QStringList lines = results.features.empty() ? QStringList() : aligned(rows) << QString();
    lines << headline(results) << caveats(results);
    console.print(lines.join(u'\n'));
}

} // namespace pairmark::cli
