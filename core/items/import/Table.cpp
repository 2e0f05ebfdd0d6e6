#include "core/items/import/Table.h"

#include "core/base/Csv.h"
#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/formats/Documents.h"
#include "core/formats/JsonLines.h"
#include "core/formats/office/XlsxReader.h"

#include <QRegularExpression>

#include <ranges>
#include <span>

namespace pairmark {
namespace {

using ColumnTest = std::function<bool(const QString&)>;

constexpr qsizetype sampleBytes = 256'000;
constexpr std::ptrdiff_t maxTitleRows = 20;
constexpr qsizetype maxHeadingLength = 500;

qsizetype filledCells(const TableRow& row)
{
    return row.cells.size() - row.cells.count(QString());
}

/// One way to read the file, and how well it works out. Better readings compare greater.
struct Reading {
    bool isRecognised = false;
    bool hasColumns = false;
    double regularShare = -1; ///< Of the rows, those with as many cells as the header.
    std::ptrdiff_t headerIndex = 0;

    auto quality() const { return std::tuple(isRecognised, hasColumns, regularShare); }
};

/// A header holds no prose, and the rows below do not repeat its cells.
bool isLikeData(const TableRow& row, std::span<const TableRow> below)
{
    for (qsizetype column = 0; const QString& cell : row.cells) {
        const auto repeats = [&](const TableRow& other) {
            return other.cells.value(column) == cell;
        };
        if (cell.size() >= maxHeadingLength
            || (!cell.isEmpty() && std::ranges::any_of(below, repeats))) {
            return true;
        }
        ++column;
    }
    return false;
}

/// A title fills fewer cells than the rows do; the header fills at least as many.
Reading findHeader(const std::vector<TableRow>& rows, const ColumnTest& isKnownColumn)
{
    auto widths = rows | std::views::transform(filledCells) | std::ranges::to<std::vector>();
    if (widths.empty()) {
        return {};
    }
    std::ranges::sort(widths);
    const auto isKnown = [&](const QString& cell) {
        return cell.size() < maxHeadingLength && isKnownColumn(foldedName(cell));
    };
    const auto isWide = [&](const TableRow& row) {
        return filledCells(row) >= widths[widths.size() / 2];
    };
    const auto isHeader = [&](const TableRow& row) {
        return (isWide(row) || filledCells(row) > 1) && std::ranges::any_of(row.cells, isKnown);
    };

    const auto last = rows.begin() + std::min(std::ssize(rows), maxTitleRows);
    auto header = std::find_if(rows.begin(), last, isHeader);
    // Below a row that could be the header, a cell such as "essay" may just be somebody's data.
    if (header != last && std::any_of(rows.begin(), header, isWide)
        && isLikeData(*header, {header + 1, last})) {
        header = last;
    }
    const bool isRecognised = header != last;
    header = isRecognised ? header : std::ranges::find_if(rows, isWide);
    const auto regular = std::count_if(header, rows.end(), [&](const TableRow& row) {
        return row.cells.size() == header->cells.size();
    });
    return {isRecognised, header->cells.size() > 1, double(regular) / double(rows.end() - header),
            header - rows.begin()};
}

/// Takes a `sep=` line out of `text`, leaving an empty row so that rows keep their numbers.
QByteArray candidateSeparators(QString& text)
{
    static const QRegularExpression hint(uR"x(\A"?sep=([,;\t|])"?[,;\t| ]*(?=\n))x"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = hint.match(text.left(1000));
    text.remove(0, match.capturedLength());
    return match.hasMatch() ? match.captured(1).toLatin1() : ",;\t|"_ba;
}

std::vector<TableRow> readSeparated(QString text, const QString& path,
                                    const ColumnTest& isKnownColumn, ProgressMeter& meter)
{
    const QByteArray separators = candidateSeparators(text);
    const QByteArray utf8 = std::exchange(text, {}).toUtf8();
    const auto qualityWith = [&](char candidate) {
        return findHeader(parseCsv(utf8.left(sampleBytes), candidate).rows, isKnownColumn)
            .quality();
    };
    auto [rows, brokenRow] =
        parseCsv(utf8, std::ranges::max(separators, {}, qualityWith), [&](qint64 done) {
            meter.checkIn();
            meter.update(done);
        });
    if (brokenRow > 0) {
        throw Table{path}.errorAt(
            {brokenRow},
            Tr::tr("a quoted cell is not closed, or a quotation mark inside it is not doubled"));
    }
    return std::move(rows);
}

std::vector<TableRow> chooseSheet(std::vector<Sheet> sheets, const QString& wanted,
                                  const ColumnTest& isKnownColumn)
{
    const auto isWanted = [&](const Sheet& sheet) {
        return wanted.isEmpty()
                   ? sheets.size() == 1 || findHeader(sheet.rows, isKnownColumn).isRecognised
                   : foldedName(sheet.name) == foldedName(wanted);
    };
    if (std::ranges::count_if(sheets, isWanted) == 1) {
        return std::move(std::ranges::find_if(sheets, isWanted)->rows);
    }
    if (sheets.empty()) {
        return {};
    }
    const auto names =
        sheets | std::views::transform(&Sheet::name) | std::ranges::to<QStringList>();
    throw Unreadable(Tr::tr("it is not clear which sheet to use; name one of %1 as the sheet")
                         .arg(quotedList(names)));
}

std::vector<TableRow> readRows(const SourceFile& file, const ImportOptions& options,
                               const ColumnTest& isKnownColumn, Monitor& monitor)
{
    ProgressMeter meter(monitor, Tr::tr("Reading rows"));
    QByteArray bytes = file.read(limits::tableBytes);
    requireUnlockedOffice(bytes);
    if (file.suffix() == u"xls") {
        throw Unreadable(Tr::tr("it is in Excel's old format; save it as .xlsx"));
    }
    if (file.suffix() == u"xlsx" || bytes.startsWith("PK\3\4")) {
        const Zip zip(std::move(bytes));
        return chooseSheet(readXlsx(zip.parts(limits::tableBytes), meter), options.sheet,
                           isKnownColumn);
    }
    QString text = textOf(std::exchange(bytes, {}), options.encoding);
    return file.suffix().contains(u"json")
               ? readJsonLines(std::exchange(text, {}).toUtf8(), meter)
               : readSeparated(std::move(text), file.path, isKnownColumn, meter);
}

/// Under its header, Qualtrics has a row of questions, and one of codes for importing. Takes both
/// out, and returns the first.
QStringList takeQuestions(std::vector<TableRow>& rows)
{
    static const QRegularExpression importCode(uR"(^\{["']ImportId["'])"_s);
    const auto top = rows | std::views::take(maxTitleRows);
    const auto codes = std::ranges::find_if(
        top, [](const TableRow& row) { return row.cells.value(0).contains(importCode); });
    const auto labelled =
        std::ranges::adjacent_find(top, [](const TableRow& header, const TableRow& next) {
            return next.cells.value(header.cells.indexOf(u"ResponseId")) == u"Response ID";
        });
    const bool hasCodes = codes != top.end();
    if (hasCodes ? codes - top.begin() < 2 : labelled == top.end()) {
        return {};
    }
    const auto questions = hasCodes ? codes - 1 : labelled + 1;
    const QStringList cells = questions->cells;
    rows.erase(questions, questions + (hasCodes ? 2 : 1));
    return cells;
}

} // namespace

int Table::findColumn(const QString& name) const
{
    int found = -1;
    for (int column = 0; column < header.size(); ++column) {
        if (foldedName(header[column]) == foldedName(name)
            || (!questions.isEmpty() && meaningOf(column) == foldedName(name))) {
            if (found >= 0) {
                throw inputError(
                    Tr::tr("%1 has two columns called “%2”.").arg(shownPath(path), name));
            }
            found = column;
        }
    }
    return found;
}

int Table::requireColumn(const QString& name) const
{
    const int column = findColumn(name);
    if (column < 0) {
        throw inputError(Tr::tr("%1 has no column “%2”; it has %3.")
                             .arg(shownPath(path), name, quotedList(header)));
    }
    return column;
}

int Table::idColumnAmong(const QStringList& candidates) const
{
    if (candidates.size() > 1) {
        throw inputError(Tr::tr("It is not clear which column of %1 holds the ids; name one of %2 "
                                "as the id column.")
                             .arg(shownPath(path), quotedList(candidates)),
                         candidates);
    }
    return candidates.isEmpty() ? -1 : requireColumn(candidates.front());
}

void Table::claimId(const QString& id, const TableRow& row, QHash<QString, int>& rowOfId) const
{
    if (const int earlier = std::exchange(rowOfId[id], row.number); earlier > 0) {
        throw errorAt(row, Tr::tr("row %1 has the id “%2” too").arg(QString::number(earlier), id));
    }
}

Error Table::errorAt(const TableRow& row, const QString& problem) const
{
    return inputError(
        Tr::tr("%1, row %2: %3.").arg(shownPath(path), QString::number(row.number), problem));
}

const QStringList& tableSuffixes()
{
    static const QStringList suffixes{u"csv"_s,   u"tsv"_s,    u"xlsx"_s, u"xls"_s,
                                      u"jsonl"_s, u"ndjson"_s, u"json"_s};
    return suffixes;
}

Table readTable(const SourceFile& file, const ImportOptions& options,
                const ColumnTest& isKnownColumn, Monitor& monitor)
{
    const QString& path = file.path;
    std::vector<TableRow> rows;
    try {
        rows = readRows(file, options, isKnownColumn, monitor);
    } catch (const Unreadable& problem) {
        throw inputError(problem.about(shownPath(path)));
    }
    // A table that was copied from a chat ends with its code fence.
    if (!rows.empty() && rows.back().cells == QStringList{u"```"_s}) {
        rows.pop_back();
    }
    if (rows.empty()) {
        throw inputError(Tr::tr("%1 is empty.").arg(shownPath(path)));
    }
    const QStringList questions = takeQuestions(rows);
    const std::ptrdiff_t headerIndex = findHeader(rows, isKnownColumn).headerIndex;
    Table table{.path = path, .header = rows[headerIndex].cells, .questions = questions};
    // In a workbook, a cell past the header's end is no sign of a stray separator.
    if (file.suffix() == u"xlsx") {
        table.header.resize(std::ranges::max(rows, {}, [](const TableRow& row) {
                                return row.cells.size();
                            }).cells.size());
    }
    while (table.header.size() > limits::tableColumns && table.header.back().isEmpty()) {
        table.header.removeLast();
    }
    if (table.header.size() > limits::tableColumns) {
        throw inputError(Unreadable::tooWide().about(shownPath(path)));
    }
    for (TableRow& row : std::span(rows).subspan(headerIndex + 1)) {
        if (!std::ranges::all_of(row.cells.mid(table.header.size()), &QString::isEmpty)) {
            throw table.errorAt(row, Tr::tr("there are more cells than the header has; a text that "
                                            "contains the separator must be in quotation marks"));
        }
        row.cells.resize(table.header.size());
        // Joined files repeat the header.
        if (row.cells != table.header) {
            table.rows.push_back(std::move(row));
        }
    }
    if (table.rows.empty()) {
        throw inputError(Tr::tr("%1 has no rows below its header.").arg(shownPath(path)));
    }
    return table;
}

} // namespace pairmark
