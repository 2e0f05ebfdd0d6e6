#include "core/base/Tr.h"
#include "core/report/Report.h"

namespace pairmark {
namespace {

struct PlainWriter {
    QString operator()(const Report::Heading& heading) const
    {
        return heading.text + u'\n' + QString(heading.text.size(), u'-');
    }

    QString operator()(const Report::Paragraph& paragraph) const
    {
        return (paragraph.lead + u' ' + paragraph.text).trimmed();
    }
    QString operator()(const Report::Note& note) const { return note.text; }
    QString operator()(const Report::Quote& quote) const { return u"> "_s + quote.text; }

    QString operator()(const Report::Grid& grid) const
    {
        return aligned(grid.header.isEmpty() ? grid.rows
                                             : QList<QStringList>{grid.header} + grid.rows)
            .join(u'\n');
    }

    QString operator()(const Report::Bars& bars) const
    {
        QList<QStringList> rows;
        for (const Report::Bars::Row& row : bars.rows) {
            rows.append({row.label, row.text});
        }
        return aligned(rows).join(u'\n');
    }
};

} // namespace

QString plainTextOf(const Report& report)
{
    QStringList parts{(report.title + u'\n' + report.subtitle).trimmed()};
    for (const Report::Block& block : report.blocks) {
        parts.append(std::visit(PlainWriter(), block));
    }
    return parts.join(u"\n\n").trimmed();
}

QStringList aligned(const QList<QStringList>& rows)
{
    QStringList lines(rows.size());
    for (qsizetype column = 0; column < rows.value(0).size(); ++column) {
        qsizetype width = 0;
        for (const QStringList& row : rows) {
            width = std::max(width, row[column].size() + 2);
        }
        const bool isLast = column + 1 == rows.front().size();
        for (qsizetype index = 0; index < rows.size(); ++index) {
            lines[index] +=
                QString(rows[index][column]).replace(u'\n', u' ').leftJustified(isLast ? 0 : width);
        }
    }
    return lines;
}

} // namespace pairmark
