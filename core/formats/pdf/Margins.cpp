#include "core/formats/pdf/Margins.h"

#include "core/base/Tr.h"

#include <QRegularExpression>

#include <map>
#include <set>
#include <span>

namespace pairmark::pdf {
namespace {

/// Shares of the page's height. Text starts within an inch of the edge, while LaTeX puts its page
/// numbers well inside that.
constexpr double headerMargin = 0.085;
constexpr double wideMargin = 0.2;

bool isWithin(const Line& line, double margin)
{
    return std::min(line.depth, 1 - line.depth) < margin;
}

/// Whether it is its page's top or bottom line, with at least an empty line's room next to it.
bool standsApart(const Line& line, std::span<const Line> page)
{
    const double inwards = line.depth < 0.5 ? 1 : -1;
    return std::ranges::none_of(page, [&](const Line& other) {
        const double distance = inwards * (other.baseline - line.baseline);
        return other.quarterTurns == line.quarterTurns && std::abs(distance) > 0.5 * line.size
               && distance < 1.9 * line.size;
    });
}

bool isPageNumber(const Line& line)
{
    static const QRegularExpression bare(
        uR"((?i)^[\p{Pd}(\[ ]*((page|p\.|seite|página|pagina) *)?\d{1,3}( *(of|/|von|de|sur|di) *\d+)?[\p{Pd})\] ]*$)"_s);
    // The MLA style: the writer's surname, then the number.
    static const QRegularExpression named(uR"(^\p{Lu}[\p{L}'’-]+ (\d+)$)"_s);
    return line.text.contains(bare)
           || (isWithin(line, headerMargin)
               && named.match(line.text).captured(1) == QString::number(line.page + 1));
}

/// Equal for the same header on different pages.
std::pair<QString, bool> headerKey(const Line& line)
{
    static const QRegularExpression number(uR"(\d+)"_s);
    return {QString(line.text).replace(number, u"#"_s).simplified(), line.depth < 0.5};
}

std::span<const Line> pageOf(const std::vector<Line>& lines, int page)
{
    return std::ranges::equal_range(lines, page, {}, &Line::page);
}

} // namespace

void dropRunningText(std::vector<Line>& lines, int pageCount)
{
    std::vector<bool> isInMargin;
    std::map<std::pair<QString, bool>, std::set<int>> pagesWith;
    for (const Line& line : lines) {
        isInMargin.push_back(
            isWithin(line, headerMargin)
            || (isWithin(line, wideMargin) && standsApart(line, pageOf(lines, line.page))));
        if (isInMargin.back()) {
            pagesWith[headerKey(line)].insert(line.page);
        }
    }
    // Left and right pages may differ, and the first often has no header.
    const int minPages = std::max(2, (pageCount - 1) / 2);
    std::vector<Line> body;
    for (std::size_t index = 0; const Line& line : lines) {
        if (!isInMargin[index++]
            || (!isPageNumber(line) && std::ssize(pagesWith[headerKey(line)]) < minPages)) {
            body.push_back(line);
        }
    }
    lines = std::move(body);
}

void moveFootnotesLast(std::vector<Line>& lines)
{
    std::vector<Line> body;
    std::vector<Line> notes;
    for (std::span<const Line> rest = lines; !rest.empty();) {
        const std::span<const Line> page = pageOf(lines, rest.front().page);
        const double bodySize = page[page.size() / 3].size;
        auto start = page.end();
        for (auto line = page.end(); line != page.begin() && (--line)->size < 0.95 * bodySize;) {
            start = line->depth > 0.5 && line->text.front().isDigit() ? line : start;
        }
        body.insert(body.end(), page.begin(), start);
        notes.insert(notes.end(), start, page.end());
        rest = rest.subspan(page.size());
    }
    body.insert(body.end(), notes.begin(), notes.end());
    lines = std::move(body);
}

} // namespace pairmark::pdf
