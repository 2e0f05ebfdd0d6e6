#include "core/rubric/import/VerdictTable.h"

#include "core/base/Files.h"
#include "core/items/import/Incoming.h"
#include "core/items/import/Table.h"
#include "core/rubric/features/Features.h"
#include "core/rubric/verdicts/Comparisons.h"

namespace pairmark {
namespace {

/// Marks the row's winners as answers to a named question, with margins if `clearWins` is filled.
void markAsNamed(std::string& codes, const QStringList& features, const QString& clearWins)
{
    const auto fenced = [](const QString& names) {
        return clearWinsSeparator.toString() + foldedName(names) + clearWinsSeparator.toString();
    };
    for (qsizetype index = 0; char& code : codes) {
        const bool firstWins = code == verdictCode::first;
        const bool isClear = fenced(clearWins).contains(fenced(features[index++]));
        if (isWinner(code)) {
            code = verdictCode::ofNamed(clearWins.isEmpty()
                                            ? stats::winnerVerdict(firstWins, false)
                                            : stats::marginVerdict(firstWins, isClear));
        }
    }
}

std::vector<int> featureColumns(const Table& table, int firstColumn, int secondColumn,
                                QStringList& ignored)
{
    if (table.header.size() > limits::verdictColumns) {
        throw inputError(Tr::tr("%1 has more than the limit of %2 columns.")
                             .arg(shownPath(table.path), QString::number(limits::verdictColumns)));
    }
    std::vector<int> columns;
    for (int column = 0; column < table.header.size(); ++column) {
        const QString& name = table.header[column];
        const auto namesWinner = [&](const TableRow& row) {
            return isWinner(verdictCodeOf(row.cells[column]));
        };
        const auto isCode = [&](const TableRow& row) {
            return verdictCodeOf(row.cells[column]).has_value();
        };
        if (column == firstColumn || column == secondColumn || foldedName(name) == askedByNameColumn
            || foldedName(name) == clearWinsColumn) {
            continue;
        }
        // Remarks, row numbers and the empty columns that spreadsheets leave are not features.
        if (std::ranges::none_of(table.rows, namesWinner) && foldedName(name) != u"overall"
            && (name.isEmpty() || !std::ranges::all_of(table.rows, isCode))) {
            ignored.append(name);
            continue;
        }
        if (name.isEmpty() || (isReservedName(name) && foldedName(name) != u"overall")) {
            throw inputError(
                Tr::tr("Column %1 of %2 needs another name: a feature cannot be called “%3”.")
                    .arg(QString::number(column + 1), shownPath(table.path), name));
        }
        columns.push_back(table.requireColumn(name));
    }
    if (columns.empty()) {
        throw inputError(Tr::tr("%1 has no column of verdicts, whose cells are A, B, ? or empty.")
                             .arg(shownPath(table.path)));
    }
    return columns;
}

} // namespace

std::optional<char> verdictCodeOf(const QString& cell)
{
    if (cell.isEmpty()) {
        return verdictCode::notCited;
    }
    const char code = cell.size() == 1 ? cell.front().toUpper().toLatin1() : '\0';
    const bool isValid =
        code == verdictCode::first || code == verdictCode::second || code == verdictCode::notAsked;
    return isValid ? std::optional(code) : std::nullopt;
}

bool isWinner(std::optional<char> code)
{
    return code == verdictCode::first || code == verdictCode::second;
}

VerdictTable readVerdictTable(const QString& path, const QString& encoding, Monitor& monitor)
{
    const Table table = readTable(
        SourceFile::onDisk(path), {.encoding = encoding},
        [](const QString& name) { return name == u"first" || name == u"second"; }, monitor);
    const int firstColumn = table.requireColumn(u"first"_s);
    const int secondColumn = table.requireColumn(u"second"_s);
    const int namedColumn = table.findColumn(askedByNameColumn.toString());
    const int clearColumn = table.findColumn(clearWinsColumn.toString());
    VerdictTable result{.path = path};
    const std::vector<int> columns =
        featureColumns(table, firstColumn, secondColumn, result.ignoredColumns);
    result.ignoredColumns.removeAll(QString());
    for (const int column : columns) {
        result.features.append(table.header[column].simplified());
    }
    for (const TableRow& row : table.rows) {
        VerdictTable::Row read{row.cells[firstColumn].normalized(QString::NormalizationForm_C),
                               row.cells[secondColumn].normalized(QString::NormalizationForm_C)};
        if (read.first.isEmpty() || read.second.isEmpty() || read.first == read.second) {
            throw table.errorAt(row, Tr::tr("“first” and “second” must name two different items"));
        }
        for (const int column : columns) {
            const std::optional<char> code = verdictCodeOf(row.cells[column]);
            if (!code) {
                throw table.errorAt(row,
                                    Tr::tr("“%1” under “%2” is not A, B, ? or empty")
                                        .arg(row.cells[column].left(40), table.header[column]));
            }
            read.verdicts.push_back(*code);
        }
        if (const QString clearWins = row.cells.value(clearColumn);
            !clearWins.isEmpty() || foldedName(row.cells.value(namedColumn)) == u"yes") {
            markAsNamed(read.verdicts, result.features, clearWins);
        }
        result.rows.push_back(std::move(read));
    }
    return result;
}

} // namespace pairmark
