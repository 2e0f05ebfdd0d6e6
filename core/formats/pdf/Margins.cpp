#include "core/formats/pdf/Margins.h"

#include "core/base/Tr.h"
#include "core/formats/Ink.h"

#include <QRegularExpression>

#include <map>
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

/// Whether each of the line's numbers is the other's, or has gone up with the page. The last
/// footnotes of two pages may differ in nothing but their numbers.
bool keepsStep(const Line& line, const Line& other)
{
    static const QRegularExpression number(uR"(\d+)"_s);
    QRegularExpressionMatchIterator others = number.globalMatch(other.text);
    for (const QRegularExpressionMatch& own : number.globalMatch(line.text)) {
        const qint64 step = qint64(own.capturedView().toInt())
                            - (others.hasNext() ? others.next().capturedView().toInt() : 0);
        // What follows a label's colon is its value.
        const bool isValue = line.text.left(own.capturedStart()).endsWith(u": ")
                             && !line.text.contains(u"page", Qt::CaseInsensitive);
        if (step != 0 && (step != line.page - other.page || isValue)) {
            return false;
        }
    }
    return true;
}

/// A footnote is smaller than the text, or else starts with a number that is raised in the text.
bool startsNote(const Line& line, std::span<const Line> above, double bodySize)
{
    static const QRegularExpression number(uR"(^[\d\p{No}]{1,3}(?![\d.]))"_s);
    const QString mark = raised(number.match(line.text).captured());
    return !mark.isEmpty() && line.depth > 0.5
           && (line.size < 0.95 * bodySize
               || std::ranges::any_of(
                   above, [&](const Line& each) { return each.text.indexOf(mark) > 0; }));
}

std::span<const Line> linesOnPage(const std::vector<Line>& lines, int page)
{
    return std::ranges::equal_range(lines, page, {}, &Line::page);
}

} // namespace

void dropRunningText(std::vector<Line>& lines, int pageCount)
{
    std::vector<bool> isInMargin;
    std::map<std::pair<QString, bool>, std::map<int, const Line*>> pagesWith;
    for (const Line& line : lines) {
        isInMargin.push_back(
            isWithin(line, headerMargin)
            || (isWithin(line, wideMargin) && standsApart(line, linesOnPage(lines, line.page))));
        if (isInMargin.back()) {
            pagesWith[headerKey(line)].emplace(line.page, &line);
        }
    }
    // Left and right pages may differ, and the first often has no header.
    const int minPages = std::max(2, (pageCount - 1) / 2);
    const auto recurs = [&](const Line& line) {
        const std::map<int, const Line*>& pages = pagesWith[headerKey(line)];
        const Line& other =
            *(pages.begin()->first == line.page ? pages.rbegin()->second : pages.begin()->second);
        return std::ssize(pages) >= minPages && keepsStep(line, other);
    };
    const auto isRunning = [&](const Line& line) {
        return isInMargin[std::size_t(&line - lines.data())]
               && (isPageNumber(line) || recurs(line));
    };
    // A heading that two pages share is no header if the text has begun above it.
    const auto followsText = [&](const Line& line) {
        return !isPageNumber(line) && line.depth < 0.5
               && std::ranges::any_of(
                   linesOnPage(lines, line.page),
                   [&](const Line& other) {
                       return other.quarterTurns == line.quarterTurns
                              && other.baseline < line.baseline - line.size / 2
                              && !isRunning(other);
                   });
    };
    std::vector<Line> body;
    std::ranges::copy_if(lines, std::back_inserter(body),
                         [&](const Line& line) { return !isRunning(line) || followsText(line); });
    lines = std::move(body);
}

void moveFootnotesLast(std::vector<Line>& lines)
{
    std::vector<Line> body;
    std::vector<Line> notes;
    for (std::span<const Line> rest = lines; !rest.empty();) {
        const std::span<const Line> page = linesOnPage(lines, rest.front().page);
        const double bodySize = page[page.size() / 3].size;
        auto start = page.begin();
        while (start != page.end() && !startsNote(*start, {page.begin(), start}, bodySize)) {
            ++start;
        }
        // Another column may follow the notes, and is no part of them.
        if (std::any_of(start, page.end(), [&](const Line& line) { return line.depth < 0.5; })) {
            start = page.end();
        }
        body.insert(body.end(), page.begin(), start);
        notes.insert(notes.end(), start, page.end());
        rest = rest.subspan(page.size());
    }
    body.insert(body.end(), notes.begin(), notes.end());
    lines = std::move(body);
}

} // namespace pairmark::pdf
