#include "core/intake/ItemTable.h"

#include "core/base/Files.h"
#include "core/intake/Table.h"
#include "core/project/Features.h"

#include <QRegularExpression>
#include <QSet>

#include <span>

namespace pairmark {
namespace {

constexpr double minTextLength = 60;

bool isTextName(const QString& folded)
{
    static const QRegularExpression names(
        u"^(full ?)?(text|essay|(cover ?)?letter|response|answer|submission|content|body)( ?text)?$"_s);
    return names.match(folded).hasMatch();
}

bool isIdName(const QString& folded)
{
    static const QRegularExpression names(
        u"^(item|identifier|(.*[ -]|student|user|essay|text)?id)$"_s);
    return names.match(folded).hasMatch();
}

bool isWriterName(const QString& folded)
{
    static const QRegularExpression names(
        uR"(^((full|first|last|given|family|middle|preferred) ?|sur|fore)?name$|\b(your|student|pupil|candidate|applicant|author|writer)('?s)?\b.*name\b)"
        uR"(|^(student|pupil|candidate|applicant|author|writer|nom|prénom|nombre|apellidos?|vorname|nachname)$)"_s);
    return names.match(folded).hasMatch() && !folded.contains(u"user")
           && !folded.contains(u"teacher") && !folded.contains(u"school");
}

std::span<const CsvRow> sampleOf(const Table& table)
{
    return std::span(table.rows).first(std::min<std::size_t>(table.rows.size(), 1000));
}

double meanLength(const Table& table, int column)
{
    double total = 0;
    for (const CsvRow& row : sampleOf(table)) {
        total += double(row.cells[column].size());
    }
    return total / double(sampleOf(table).size());
}

/// False for a column such as the prompt or the course, which rows share.
bool mostlyDiffers(const Table& table, int column)
{
    QSet<QString> values;
    for (const CsvRow& row : sampleOf(table)) {
        values.insert(row.cells[column]);
    }
    values.remove({});
    return 2 * values.size() >= std::ssize(sampleOf(table)) + 1;
}

QStringList columnsWhere(const Table& table, const std::function<bool(int, const QString&)>& test)
{
    QStringList names;
    for (int column = 0; column < table.header.size(); ++column) {
        if (test(column, foldedName(table.header[column]))) {
            names.append(table.header[column]);
        }
    }
    return names;
}

int findTextColumn(const Table& table)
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
    candidates = candidates.isEmpty() ? prose : candidates;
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
    if (candidates.size() > 1) {
        throw inputError(Tr::tr("It is not clear which column of %1 holds the ids; name one of %2 "
                                "as the id column.")
                             .arg(shownPath(table.path), quotedList(candidates)));
    }
    return candidates.isEmpty() ? -1 : table.requireColumn(candidates.front());
}

/// Where everyone has a name of their own, it outlasts edits that a row's position does not.
void identifyByName(std::vector<IncomingItem>& items)
{
    QSet<QString> names{QString()};
    std::ranges::for_each(items, [&](const IncomingItem& item) { names.insert(item.name); });
    if (names.size() == std::ssize(items) + 1) {
        for (IncomingItem& item : items) {
            item.identifier = item.name;
            item.naming = IncomingItem::Naming::Name;
        }
    }
}

} // namespace

std::vector<IncomingItem> readItemTable(const QString& path, const ImportOptions& options)
{
    const Table table = readTable(path, options.encoding, [&](const QString& name) {
        return options.textColumn.isEmpty() ? isTextName(name)
                                            : name == foldedName(options.textColumn);
    });
    const int textColumn = options.textColumn.isEmpty() ? findTextColumn(table)
                                                        : table.requireColumn(options.textColumn);
    const int idColumn =
        options.idColumn.isEmpty() ? findIdColumn(table) : table.requireColumn(options.idColumn);
    std::vector<int> nameColumns;
    for (int column = 0; column < table.header.size(); ++column) {
        if (options.nameColumn.isEmpty()
                ? column != textColumn && isWriterName(foldedName(table.header[column]))
                : column == table.requireColumn(options.nameColumn)) {
            nameColumns.push_back(column);
        }
    }

    const QString source = sourceOf(path);
    std::vector<IncomingItem> items;
    QHash<QString, int> rowOfId;
    for (const CsvRow& row : table.rows) {
        IncomingItem item{.identifier = QString::number(items.size() + 1),
                          .naming = IncomingItem::Naming::Position,
                          .text = row.cells[textColumn],
                          .source = source};
        if (idColumn >= 0) {
            item.identifier = row.cells[idColumn].normalized(QString::NormalizationForm_C);
            item.naming = IncomingItem::Naming::Id;
        }
        if (item.identifier.isEmpty()) {
            throw table.errorAt(row, Tr::tr("“%1” is empty").arg(table.header[idColumn]));
        }
        if (const int earlier = std::exchange(rowOfId[item.identifier], row.number); earlier > 0) {
            throw table.errorAt(row, Tr::tr("row %1 has the id “%2” too")
                                         .arg(QString::number(earlier), item.identifier));
        }
        for (const int column : nameColumns) {
            if (!item.name.contains(row.cells[column] + u' ') && item.name != row.cells[column]) {
                item.name = (item.name + u' ' + row.cells[column]).simplified();
            }
        }
        items.push_back(std::move(item));
    }
    if (idColumn < 0) {
        identifyByName(items);
    }
    return items;
}

} // namespace pairmark
