#include "core/base/Tr.h"
#include "core/report/Report.h"

#include <QLocale>

#include <cmath>

namespace pairmark {
namespace {

/// The policy is a second guard: all text is escaped anyway.
constexpr QStringView pageTemplate = uR"(<!DOCTYPE html>
<html lang="%1"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>%2</title><style>
body { font-family: sans-serif; font-size: 10pt; color: #1c2730; background-color: white; }
main { display: block; max-width: 50em; margin: 2em auto; padding: 0 1em; print-color-adjust: exact; }
h1 { color: #0b5d93; margin-top: 0; margin-bottom: 2px; }
h3 { color: #0b5d93; margin-top: 18px; margin-bottom: 4px; }
p { margin-top: 6px; margin-bottom: 4px; }
.note { color: #55626c; font-size: 8.5pt; }
.quote { color: #37474f; font-style: italic; margin-top: 2px; margin-left: 24px; margin-right: 24px; }
table { font-size: 9pt; }
th { background-color: #dfeaf2; text-align: left; }
.bar td { font-size: 6pt; }
</style></head><body><main><h1 dir="auto">%2</h1>
%3</main></body></html>
)";

/// QTextDocument walks a whole table for each page that it prints, so a long grid is cut into
/// several.
constexpr qsizetype maxTableRows = 300;

QString escaped(const QString& text)
{
    return text.toHtmlEscaped().replace(u'\n', u"<br>"_s);
}

QString element(const char* tag, const QString& attributes, const QString& html)
{
    return u"<%1 %2>%3</%1>\n"_s.arg(QLatin1StringView(tag), attributes, html);
}

QString table(const QString& attributes, int padding, const QString& rows)
{
    return element("table",
                   uR"(width="100%" cellspacing="0" cellpadding=")"_s + QString::number(padding)
                       + u"\" "_s + attributes,
                   rows);
}

/// Coloured cells, because both a browser and QTextDocument draw them sharply at any size.
QString barOf(const Report::Bars& bars, const Report::Bars::Row& row)
{
    constexpr int cells = 100;
    const auto cellAt = [&](double value) {
        return int(std::lround(std::clamp((value - bars.from) / (bars.to - bars.from), 0.0, 1.0)
                               * (cells - 1)));
    };
    std::vector<const char*> colors(cells, "#f0f3f5");
    if (!std::isnan(row.value)) {
        std::fill(colors.begin() + cellAt(row.low), colors.begin() + cellAt(row.high) + 1,
                  "#a6cbe6");
    }
    if (bars.reference) {
        colors[cellAt(*bars.reference)] = "#b4bcc2";
    }
    if (!std::isnan(row.value)) {
        std::fill_n(colors.begin() + std::clamp(cellAt(row.value) - 1, 0, cells - 3), 3, "#0b5d93");
    }
    QString html;
    for (auto run = colors.begin(); run != colors.end();) {
        const auto end = std::find_if(run, colors.end(),
                                      [&](const char* color) { return qstrcmp(color, *run) != 0; });
        html += u"<td width=\""_s + QString::number(end - run) + u"%\" bgcolor=\""_s
                + QLatin1StringView(*run) + u"\">&#8203;</td>"_s;
        run = end;
    }
    return table(u"class=\"bar\""_s, 0, element("tr", {}, html));
}

struct HtmlWriter {
    QString operator()(const Report::Heading& heading) const
    {
        return element("h3",
                       heading.startsPage ? uR"(dir="auto" style="page-break-before: always")"_s
                                          : u"dir=\"auto\""_s,
                       escaped(heading.text));
    }

    QString operator()(const Report::Paragraph& paragraph) const
    {
        const QString lead =
            paragraph.lead.isEmpty() ? QString() : element("b", {}, escaped(paragraph.lead));
        return element("p", u"dir=\"auto\""_s, lead + escaped(paragraph.text));
    }

    QString operator()(const Report::Note& note) const
    {
        return element("p", uR"(class="note")"_s, escaped(note.text));
    }

    QString operator()(const Report::Quote& quote) const
    {
        return element("p", uR"(class="quote" dir="auto")"_s, escaped(quote.text));
    }

    QString operator()(const Report::Grid& grid) const
    {
        const auto cellsOf = [](const char* tag, const QStringList& texts) {
            QString html;
            for (const QString& text : texts) {
                html += element(tag, uR"(align="left" valign="top")"_s, escaped(text));
            }
            return html;
        };
        const QString head =
            grid.header.isEmpty()
                ? QString()
                : element("thead", {}, element("tr", {}, cellsOf("th", grid.header)));
        QString html;
        for (qsizetype start = 0; start == 0 || start < grid.rows.size(); start += maxTableRows) {
            QString rows = head;
            for (bool isShaded = false;
                 const QStringList& row : grid.rows.mid(start, maxTableRows)) {
                rows += element("tr", isShaded ? u"bgcolor=\"#f4f7f9\""_s : QString(),
                                cellsOf("td", row));
                isShaded = !isShaded;
            }
            html += table(u"style=\"margin-top: 6px\""_s, 3, rows);
        }
        return html;
    }

    QString operator()(const Report::Bars& bars) const
    {
        const auto line = [](const QString& label, const QString& middle, const QString& text) {
            return element("tr", {},
                           element("td", uR"(width="34%" valign="middle")"_s, escaped(label))
                               + element("td", uR"(width="42%" valign="middle")"_s, middle)
                               + element("td", uR"(width="24%" valign="middle")"_s, escaped(text)));
        };
        QString html;
        for (const Report::Bars::Row& row : bars.rows) {
            html += line(row.label, barOf(bars, row), row.text);
        }
        QString axis;
        for (qsizetype index = 0; const QString& side : {u"left"_s, u"center"_s, u"right"_s}) {
            axis += element("td", uR"(class="note" width="33%" align=")"_s + side + u'"',
                            escaped(bars.axis.value(index++)));
        }
        return table({}, 2,
                     html
                         + (bars.axis.isEmpty()
                                ? QString()
                                : line({}, table({}, 0, element("tr", {}, axis)), {})));
    }
};

} // namespace

QString htmlOf(const Report& report)
{
    QString body =
        report.subtitle.isEmpty() ? QString() : HtmlWriter()(Report::Note{report.subtitle});
    for (const Report::Block& block : report.blocks) {
        body += std::visit(HtmlWriter(), block);
    }
    return pageTemplate.arg(QLocale().bcp47Name(), escaped(report.title.simplified()), body);
}

} // namespace pairmark
