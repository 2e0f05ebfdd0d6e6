#include "core/rubric/import/VerdictTable.h"

#include "core/base/Files.h"
#include "core/items/import/Incoming.h"
#include "core/items/import/Table.h"
#include "core/rubric/features/Features.h"
#include "core/rubric/import/RankingCells.h"
#include "core/rubric/verdicts/Comparisons.h"

#include <ranges>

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

/// What tells the two kinds of table apart.
struct Form {
    std::vector<int> itemColumns;
    std::function<bool(const TableRow& row, int column)> namesWinner;
    bool mayBeSilent = false; ///< Whether a column of empty cells says something.
};

std::vector<int> featureColumns(const Table& table, const Form& form, QStringList& ignored)
{
    if (table.header.size() > limits::verdictColumns) {
        throw inputError(Tr::tr("%1 has more than the limit of %2 columns.")
                             .arg(shownPath(table.path), QString::number(limits::verdictColumns)));
    }
    std::vector<int> columns;
    for (int column = 0; column < table.header.size(); ++column) {
        const QString& name = table.header[column];
        const auto namesWinner = [&](const TableRow& row) { return form.namesWinner(row, column); };
        const auto isCode = [&](const TableRow& row) {
            return verdictCodeOf(row.cells[column]).has_value()
                   && (form.mayBeSilent || !row.cells[column].isEmpty());
        };
        if (std::ranges::contains(form.itemColumns, column) || foldedName(name) == askedByNameColumn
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
        throw inputError(
            (form.itemColumns.size() == 1
                 ? Tr::tr("%1 has no column of rankings, such as “c > a >> b = d”.")
                 : Tr::tr("%1 has no column of verdicts, whose cells are A, B, =, ? or empty."))
                .arg(shownPath(table.path)));
    }
    return columns;
}

VerdictTable::Row pairIn(const TableRow& row, const Table& table, const Form& form,
                         const std::vector<int>& columns)
{
    VerdictTable::Row read;
    for (const int column : form.itemColumns) {
        read.shown.append(row.cells[column].normalized(QString::NormalizationForm_C));
    }
    if (read.shown.contains(QString()) || read.shown.front() == read.shown.back()) {
        throw table.errorAt(row, Tr::tr("“first” and “second” must name two different items"));
    }
    for (const int column : columns) {
        const std::optional<char> code = verdictCodeOf(row.cells[column]);
        if (!code) {
            throw table.errorAt(row, Tr::tr("“%1” under “%2” is not A, B, =, ? or empty")
                                         .arg(row.cells[column].left(40), table.header[column]));
        }
        read.verdicts.push_back(*code);
    }
    return read;
}

void readPairs(VerdictTable& result, const Table& table, const Form& form,
               const std::vector<int>& columns)
{
    const int namedColumn = table.findColumn(askedByNameColumn.toString());
    const int clearColumn = table.findColumn(clearWinsColumn.toString());
    for (const TableRow& row : table.rows) {
        VerdictTable::Row& read = result.rows.emplace_back(pairIn(row, table, form, columns));
        if (const QString clearWins = row.cells.value(clearColumn);
            !clearWins.isEmpty() || foldedName(row.cells.value(namedColumn)) == u"yes") {
            markAsNamed(read.verdicts, result.features, clearWins);
        }
    }
    // Where a judge that had to answer could call a tie, a win says that the gap is wider than one.
    for (std::size_t index = 0; index < columns.size(); ++index) {
        auto codes = result.rows | std::views::transform([index](auto& row) -> char& {
                         return row.verdicts[index];
                     });
        if (std::ranges::contains(codes, verdictCode::equal)
            && !std::ranges::contains(codes, verdictCode::notCited) && namedColumn < 0
            && clearColumn < 0) {
            for (char& code : codes) {
                code = isWinner(code) ? verdictCode::ofNamed(
                                            stats::marginVerdict(code == verdictCode::first, false))
                                      : code;
            }
        }
    }
}

VerdictTable::Row rankingIn(const TableRow& row, const Table& table, const Form& form,
                            const std::vector<int>& columns)
{
    const auto rankings = columns
                          | std::views::transform([&](int column) { return row.cells[column]; })
                          | std::ranges::to<QStringList>();
    VerdictTable::Row read{readShown(row.cells[form.itemColumns.front()], rankings)};
    if (read.shown.size() < 2 || read.shown.size() > stats::maxRanked
        || read.shown.contains(QString()) || QStringList(read.shown).removeDuplicates() > 0) {
        throw table.errorAt(
            row, Tr::tr("“shown” must name from 2 to %1 different items, as in “a | b | c”")
                     .arg(stats::maxRanked));
    }
    for (const int column : columns) {
        const QString& cell = row.cells[column];
        const std::optional<stats::Order> order = readRanking(cell, read.shown);
        if (!order && !cell.isEmpty() && cell != u"?") {
            throw table.errorAt(row, Tr::tr("“%1” under “%2” does not name each of the items shown "
                                            "once, with >>, > or = between them")
                                         .arg(cell.left(80), table.header[column]));
        }
        if (order || read.shown.size() > 2) {
            appendCode(read.verdicts, order.value_or(stats::Order()));
        } else {
            read.verdicts += verdictCode::notAsked;
        }
    }
    return read;
}

} // namespace

std::optional<char> verdictCodeOf(const QString& cell)
{
    if (cell.isEmpty()) {
        return verdictCode::notCited;
    }
    const char code = cell.size() == 1 ? cell.front().toUpper().toLatin1() : '\0';
    const bool isValid = code == verdictCode::first || code == verdictCode::second
                         || code == verdictCode::notAsked || code == verdictCode::equal;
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
        [](const QString& name) {
            return name == u"first" || name == u"second" || name == shownColumn;
        },
        monitor);
    const bool isOfPairs = table.findColumn(u"first"_s) >= 0;
    const int shown = isOfPairs ? -1 : table.findColumn(shownColumn.toString());
    if (!isOfPairs && shown < 0) {
        throw inputError(
            Tr::tr("%1 has no column “first”, as verdicts have, nor “shown”, as rankings have.")
                .arg(shownPath(path)));
    }
    const Form form =
        isOfPairs ? Form{{table.requireColumn(u"first"_s), table.requireColumn(u"second"_s)},
                         [](const TableRow& row, int column) {
                             return isWinner(verdictCodeOf(row.cells[column]));
                         },
                         true}
                  : Form{{shown}, [shown](const TableRow& row, int column) {
                             return looksLikeRanking(row.cells[column], row.cells[shown]);
                         }};
    VerdictTable result{.path = path};
    const std::vector<int> columns = featureColumns(table, form, result.ignoredColumns);
    result.ignoredColumns.removeAll(QString());
    for (const int column : columns) {
        result.features.append(table.header[column].simplified());
    }
    if (isOfPairs) {
        readPairs(result, table, form, columns);
        return result;
    }
    for (const TableRow& row : table.rows) {
        result.rows.push_back(rankingIn(row, table, form, columns));
    }
    return result;
}

} // namespace pairmark
