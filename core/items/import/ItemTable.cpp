#include "core/items/import/ItemTable.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/formats/Extract.h"
#include "core/items/Screening.h"
#include "core/items/import/ColumnNames.h"
#include "core/items/import/Table.h"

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

int findTextColumn(const Table& table, bool mayGuess)
{
    const auto holdsProse = [&](int column) {
        // A heading as long as the texts below it is the first text of a table with no header.
        const double length = meanLength(table, column);
        return length >= minTextLength && double(table.header[column].size()) < length / 3
               && mostlyDiffers(table, column);
    };
    const QStringList prose =
        columnsWhere(table, [&](int column, const QString&) { return holdsProse(column); });
    QStringList candidates = columnsWhere(table, [&](int column, const QString& name) {
        return isTextName(name) && (prose.isEmpty() || meanLength(table, column) >= minTextLength);
    });
    candidates = candidates.isEmpty() && mayGuess ? prose : candidates;
    if (candidates.size() != 1) {
        throw inputError(Tr::tr("It is not clear which column of %1 holds the texts; name one of "
                                "%2 as the text column.")
                             .arg(shownPath(table.path),
                                  quotedList(candidates.isEmpty() ? table.header : candidates)));
    }
    return table.requireColumn(candidates.front());
}

/// -1 if the table has no ids.
int findIdColumn(const Table& table)
{
    for (const QString& name : {u"item"_s, u"id"_s}) {
        if (const int column = table.findColumn(name); column >= 0) {
            return column;
        }
    }
    const QStringList candidates = columnsWhere(table, [&](int column, const QString& name) {
        return isIdName(name) && mostlyDiffers(table, column);
    });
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

bool isOwnExport(const Table& table)
{
    return table.header.mid(0, 4).join(u',') == u"item,name,status,words";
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
    int text = -1;
    int id = -1;
    std::vector<int> names;
    std::vector<int> others;

    ItemColumns(const Table& table, const ImportOptions& options)
        : text(options.textColumn.isEmpty() ? findTextColumn(table, options.guessesTextColumn)
                                            : table.requireColumn(options.textColumn))
        , id(options.idColumn.isEmpty() ? findIdColumn(table)
                                        : table.requireColumn(options.idColumn))
    {
        // In Pairmark's own export, these describe the text.
        static const QStringList derived{u"status"_s, u"words"_s, u"flags"_s};

        const int named =
            options.nameColumn.isEmpty() ? -1 : table.requireColumn(options.nameColumn);
        for (int column = 0; column < table.header.size(); ++column) {
            const QString& heading = table.header[column];
            if (named < 0 ? column != text && isWriterName(table.meaningOf(column))
                          : column == named) {
                names.push_back(column);
            } else if (column != text && column != id && !heading.isEmpty()
                       && !(isOwnExport(table) && derived.contains(heading))) {
                others.push_back(column);
            }
        }
    }
};

IncomingItem itemOf(const TableRow& row, const Table& table, const ItemColumns& columns)
{
    if (row.cells[columns.text].size() > limits::characters) {
        throw table.errorAt(row, Unreadable::tooLong().message());
    }
    IncomingItem item{.naming = IncomingItem::Naming::Position, .text = row.cells[columns.text]};
    if (columns.id >= 0) {
        item.identifier = item.writer.id =
            row.cells[columns.id].normalized(QString::NormalizationForm_C);
        item.naming = IncomingItem::Naming::Id;
    }
    item.writer.name = writerIn(row, table, columns.names);
    for (const int column : columns.others) {
        item.metadata.emplace_back(table.header[column], row.cells[column]);
    }
    if (item.text.isEmpty()) {
        item.concerns.push_back({Concern::Kind::Empty, Tr::tr("row %1").arg(row.number)});
    } else if (isBareLink(item.text)) {
        item.concerns.push_back({Concern::Kind::Link, std::exchange(item.text, {})});
    }
    return item;
}

} // namespace

std::vector<IncomingItem> readItemTable(const SourceFile& file, const ImportOptions& options,
                                        Monitor& monitor)
{
    const auto isKnownColumn = [&](const QString& name) {
        return options.textColumn.isEmpty() ? isTextName(name)
                                            : name == foldedName(options.textColumn);
    };
    Table table = readTable(file, options, isKnownColumn, monitor);
    const ItemColumns columns(table, options);
    if (const QStringList& last = table.rows.back().cells;
        last[columns.text].isEmpty() && foldedName(last.front()).startsWith(u"total")) {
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
