#include "core/items/import/ItemTable.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/formats/Extract.h"
#include "core/items/Screening.h"
#include "core/items/import/ColumnNames.h"
#include "core/items/import/Table.h"
#include "core/items/people/PartClues.h"

#include <QSet>

#include <ranges>
#include <span>

namespace pairmark {
namespace {

constexpr double minTextLength = 60;

std::span<const TableRow> sampleOf(const Table& table)
{
    return std::span(table.rows).first(std::min<std::size_t>(table.rows.size(), 1000));
}

double meanLength(const Table& table, int column)
{
    double total = 0;
    for (const TableRow& row : sampleOf(table)) {
        total += double(row.cells[column].size());
    }
    return total / double(sampleOf(table).size());
}

/// False for a column such as the prompt or the course, which rows share.
bool mostlyDiffers(const Table& table, int column)
{
    QSet<QString> values;
    for (const TableRow& row : sampleOf(table)) {
        values.insert(row.cells[column]);
    }
    values.remove({});
    return 2 * values.size() >= std::ssize(sampleOf(table)) + 1;
}

QStringList columnsWhere(const Table& table, const std::function<bool(int, const QString&)>& test)
{
    QStringList names;
    for (int column = 0; column < table.header.size(); ++column) {
        if (test(column, table.meaningOf(column))) {
            names.append(table.header[column]);
        }
    }
    return names;
}

bool isOwnExport(const Table& table)
{
    return table.header.mid(0, 5).join(u',') == u"item,name,status,words,text";
}

bool holdsProse(const Table& table, int column)
{
    // A heading as long as the texts below it is the first text of a table with no header.
    const double length = meanLength(table, column);
    return length >= minTextLength && double(table.header[column].size()) < length / 3
           && mostlyDiffers(table, column);
}

/// A column of links to CVs has the heading, but no words.
bool holdsPart(const Table& table, int column)
{
    const QString kind = kindInLabel(table.meaningOf(column));
    return (kind == letterKind || kind == cvKind)
           && std::ranges::any_of(sampleOf(table), [&](const TableRow& row) {
                  return row.cells[column].size() >= minTextLength
                         && row.cells[column].count(u' ') > 5;
              });
}

QStringList findTextColumns(const Table& table, bool mayGuess)
{
    if (isOwnExport(table)) {
        return {u"text"_s};
    }
    const QStringList prose =
        columnsWhere(table, [&](int column, const QString&) { return holdsProse(table, column); });
    QStringList candidates = columnsWhere(table, [&](int column, const QString& name) {
        return holdsPart(table, column)
               || (isTextName(name)
                   && (prose.isEmpty() || meanLength(table, column) >= minTextLength));
    });
    const bool isLetterAndCv =
        candidates.size() == 2 && std::ranges::count(candidates, cvKind, kindInLabel) == 1;
    candidates = candidates.isEmpty() && mayGuess ? prose : candidates;
    if (candidates.size() != 1 && !isLetterAndCv) {
        const QStringList choices = candidates.isEmpty() ? table.header : candidates;
        throw inputError(Tr::tr("It is not clear which column of %1 holds the texts; name one of "
                                "%2 as the text column, or several with commas between them.")
                             .arg(shownPath(table.path), quotedList(choices)),
                         choices);
    }
    return candidates;
}

std::vector<int> textColumnsOf(const Table& table, const ImportOptions& options)
{
    QStringList names{options.textColumn};
    if (options.textColumn.isEmpty()) {
        names = findTextColumns(table, options.guessesTextColumn);
    } else if (table.findColumn(options.textColumn) < 0) {
        names = options.textColumn.split(u',', Qt::SkipEmptyParts);
    }
    std::vector<int> columns;
    for (const QString& name : names.isEmpty() ? QStringList{options.textColumn} : names) {
        if (const int column = table.requireColumn(name.trimmed());
            !std::ranges::contains(columns, column)) {
            columns.push_back(column);
        }
    }
    return columns;
}

/// -1 if the table has no ids.
int findIdColumn(const Table& table, Monitor& monitor)
{
    for (const QString& name : {u"item"_s, u"id"_s}) {
        if (const int column = table.findColumn(name); column >= 0) {
            return column;
        }
    }
    const QStringList candidates = columnsWhere(table, [&](int column, const QString& name) {
        return isIdName(name) && mostlyDiffers(table, column);
    });
    // Beside an application's or a response's, a person's id is the one that other tables share.
    static const QRegularExpression person(u"(?i)^(candidate|applicant)"_s);
    if (const QStringList own = candidates.filter(person);
        own.size() == 1 && candidates.size() > 1) {
        monitor.notice(
            Tr::tr("The ids are taken from “%1”; any of %2 can be named as the id column.")
                .arg(own.front(), quotedList(candidates)));
        return table.requireColumn(own.front());
    }
    return table.idColumnAmong(candidates);
}

/// Where everyone has a name of their own, it outlasts edits that a row's position does not.
void identifyByName(std::vector<IncomingItem>& items)
{
    QSet<QString> names{QString()};
    std::ranges::for_each(items, [&](const IncomingItem& item) { names.insert(item.writer.name); });
    if (names.size() == std::ssize(items) + 1) {
        for (IncomingItem& item : items) {
            item.identifier = item.writer.name;
            item.naming = IncomingItem::Naming::Name;
        }
    }
}

bool areNumberedInOrder(const std::vector<IncomingItem>& items)
{
    return std::ranges::all_of(std::views::enumerate(items), [](const auto& each) {
        const auto& [index, item] = each;
        return item.identifier == QString::number(index + 1);
    });
}

/// What each column is for.
struct ItemColumns {
    std::vector<int> texts;
    int id = -1;
    std::vector<int> names;
    std::vector<int> others;

    ItemColumns(const Table& table, const ImportOptions& options, Monitor& monitor)
        : texts(textColumnsOf(table, options))
        , id(options.idColumn.isEmpty() ? findIdColumn(table, monitor)
                                        : table.requireColumn(options.idColumn))
    {
        // In Pairmark's own export, these describe the text.
        static const QStringList derived{u"status"_s, u"words"_s, u"flags"_s};

        const int named =
            options.nameColumn.isEmpty() ? -1 : table.requireColumn(options.nameColumn);
        for (int column = 0; column < table.header.size(); ++column) {
            const QString& heading = table.header[column];
            const bool isText = std::ranges::contains(texts, column);
            const bool isDerived =
                isOwnExport(table) && (derived.contains(heading) || heading.endsWith(u" (part)"));
            if (named < 0 ? !isText && isWriterName(table.meaningOf(column)) : column == named) {
                names.push_back(column);
            } else if (!isText && column != id && !heading.isEmpty() && !isDerived) {
                others.push_back(column);
            }
        }
        // A name is spoken with the surname last. Without an id it is the identifier, which must
        // not change.
        if (id >= 0) {
            std::ranges::stable_partition(
                names, [&](int column) { return !isSurname(table.meaningOf(column)); });
        }
        const QStringList unjudged = columnsWhere(table, [&](int column, const QString&) {
            return options.textColumn.isEmpty() && std::ranges::contains(others, column)
                   && holdsProse(table, column);
        });
        if (!unjudged.isEmpty()) {
            monitor.notice(Tr::tr("Not judged, unless you name them among the text columns: %1.")
                               .arg(quotedList(unjudged)));
        }
    }
};

Part partIn(const TableRow& row, const Table& table, int column)
{
    if (row.cells[column].size() > limits::characters) {
        throw table.errorAt(row, Unreadable::tooLong().message());
    }
    const QString kind = kindInLabel(table.meaningOf(column));
    Part part{.kind = kind.isEmpty() ? table.header[column] : kind, .text = row.cells[column]};
    if (isBareLink(part.text)) {
        part.concerns.push_back({Concern::Kind::Link, std::exchange(part.text, {})});
    }
    return part;
}

IncomingItem itemOf(const TableRow& row, const Table& table, const ItemColumns& columns)
{
    IncomingItem item{.naming = IncomingItem::Naming::Position, .isRow = true};
    for (const int column : columns.texts) {
        item.parts.push_back(partIn(row, table, column));
    }
    if (item.parts.size() == 1 && item.parts.front().kind != cvKind) {
        item.text = item.parts.front().text;
        item.concerns = std::exchange(item.parts, {}).front().concerns;
    }
    if (!item.hasText() && item.concerns.empty()) {
        item.concerns.push_back({Concern::Kind::Empty, Tr::tr("row %1").arg(row.number)});
    }
    if (columns.id >= 0) {
        item.idHeading = table.header[columns.id];
        item.identifier = item.writer.id =
            row.cells[columns.id].normalized(QString::NormalizationForm_C);
        item.naming = IncomingItem::Naming::Id;
    }
    item.writer.name = writerIn(row, table, columns.names);
    for (const int column : columns.others) {
        item.metadata.emplace_back(table.header[column], row.cells[column]);
    }
    return item;
}

} // namespace

std::vector<IncomingItem> readItemTable(const SourceFile& file, const ImportOptions& options,
                                        Monitor& monitor)
{
    const auto isKnownColumn = [&](const QString& name) {
        return options.textColumn.isEmpty()
                   ? isTextName(name) || kindInLabel(name) == cvKind
                   : name == foldedName(options.textColumn)
                         || name == foldedName(options.textColumn.section(u',', 0, 0));
    };
    Table table = readTable(file, options, isKnownColumn, monitor);
    const ItemColumns columns(table, options, monitor);
    if (const QStringList& last = table.rows.back().cells;
        last[columns.texts.front()].isEmpty() && foldedName(last.front()).startsWith(u"total")) {
        table.rows.pop_back();
    }
    const QString source = sourceOf(file.fullPath);
    std::vector<IncomingItem> items;
    QHash<QString, int> rowOfId;
    for (const TableRow& row : table.rows) {
        IncomingItem& item = items.emplace_back(itemOf(row, table, columns));
        item.source = source;
        if (columns.id < 0) {
            item.identifier = QString::number(items.size());
        } else if (item.identifier.isEmpty()) {
            throw table.errorAt(row, Tr::tr("“%1” is empty").arg(table.header[columns.id]));
        } else {
            table.claimId(item.identifier, row, rowOfId);
        }
    }
    if (columns.id < 0) {
        identifyByName(items);
    } else if (isOwnExport(table) && areNumberedInOrder(items)) {
        std::ranges::for_each(items, [](IncomingItem& item) { item.wasNumbered = true; });
    }
    return items;
}

} // namespace pairmark
