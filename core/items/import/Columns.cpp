#include "core/items/import/Columns.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/items/Names.h"
#include "core/items/import/ClassList.h"
#include "core/items/import/ColumnNames.h"
#include "core/items/import/Table.h"
#include "core/store/Operation.h"
#include "core/store/Project.h"

#include <QHash>
#include <QRegularExpression>

#include <ranges>

namespace pairmark {
namespace {

using Ids = QHash<QString, ItemId>;

QString keyOf(const QString& id)
{
    return id.normalized(QString::NormalizationForm_C);
}

/// The columns that mostly hold the items' ids.
QStringList columnsOfKnownIds(const Table& table, const Ids& ids)
{
    QStringList candidates;
    for (int column = 0; column < table.header.size(); ++column) {
        QSet<QString> known;
        for (const TableRow& row : table.rows) {
            if (ids.contains(keyOf(row.cells[column]))) {
                known.insert(row.cells[column]);
            }
        }
        if (2 * known.size() > std::min<qsizetype>(ids.size(), std::ssize(table.rows))) {
            candidates.append(table.header[column]);
        }
    }
    return candidates;
}

class Attacher {
public:
    Attacher(Project& project, const Table& table)
        : m_project(project)
        , m_table(table)
        , m_items(readItems(project))
        , m_erased(project)
    {}

    Attachment attach(const QString& idHeading)
    {
        // A row's number is nobody's id, except in the column in which Pairmark itself exports it.
        const bool isOwnNumbering =
            foldedName(idHeading.isEmpty() ? m_table.header.front() : idHeading) == u"item";
        Ids ids;
        for (const Item& item : m_items) {
            if (!item.isNumbered || isOwnNumbering) {
                ids.insert(keyOf(item.identifier), item.id);
            }
        }
        if (const std::optional<int> column = idsFromEarlierTable(idHeading, ids)) {
            attachById(*column, ids);
            return m_result;
        }
        const int idColumn = idHeading.isEmpty() || ids.isEmpty()
                                 ? m_table.idColumnAmong(columnsOfKnownIds(m_table, ids))
                                 : m_table.requireColumn(idHeading);
        if (idColumn >= 0) {
            attachById(idColumn, ids);
        } else {
            attachByName();
        }
        if (idColumn < 0 && m_result.items == 0) {
            throw inputError(
                ids.isEmpty()
                    ? Tr::tr("The items have no ids of their own, only row numbers; add your "
                             "columns to the exported table of items, and attach that.")
                    : Tr::tr("No column of %1 holds the writers' names, or the items' ids, such as "
                             "“%2”, just as they "
                             "are written here.")
                          .arg(shownPath(m_table.path), ids.keys().value(0)));
        }
        return m_result;
    }

private:
    /// People who came as files have their ids in a column. Adds those to `ids`, if this table has
    /// it.
    std::optional<int> idsFromEarlierTable(const QString& idHeading, Ids& ids) const
    {
        const QStringList earlier = readMetadataNames(m_project);
        for (const QString& heading :
             idHeading.isEmpty() ? m_table.header : QStringList{idHeading}) {
            if (!isIdName(foldedName(heading))
                || !std::ranges::contains(earlier, foldedName(heading), foldedName)) {
                continue;
            }
            Ids found;
            bool isUnique = true;
            for (const Item& item : m_items) {
                const QString id = keyOf(valueIn(readDetails(m_project, item.id).metadata, heading)
                                             .value_or(item.identifier));
                isUnique = isUnique && std::exchange(found[id], item.id) == ItemId{};
            }
            if (isUnique && columnsOfKnownIds(m_table, found).contains(heading)
                && columnsOfKnownIds(m_table, ids).isEmpty()) {
                ids = found;
                return m_table.requireColumn(heading);
            }
        }
        return std::nullopt;
    }

    void attachById(int idColumn, const Ids& ids)
    {
        chooseColumnsBut({idColumn});
        QHash<QString, int> rowOfId;
        for (const TableRow& row : m_table.rows) {
            if (const QString id = keyOf(row.cells[idColumn]); ids.contains(id)) {
                m_table.claimId(id, row, rowOfId);
                attachRow(row, m_items[indexOfItem(m_items, ids[id])], false);
            } else {
                m_result.strangers.append(id);
            }
        }
    }

    void attachByName()
    {
        std::vector<int> nameColumns;
        for (int column = 0; column < m_table.header.size(); ++column) {
            if (isWriterName(m_table.meaningOf(column))) {
                nameColumns.push_back(column);
            }
        }
        chooseColumnsBut(nameColumns);
        // A name is spoken with the surname last.
        std::ranges::stable_partition(
            nameColumns, [this](int column) { return !isSurname(m_table.meaningOf(column)); });
        QStringList names;
        for (const TableRow& row : m_table.rows) {
            // A gradebook has rows for an assignment's date and points.
            static const QRegularExpression fact(u"(?i)^(date|points( possible)?)$"_s);
            names.append(writerIn(row, m_table, nameColumns).remove(fact));
        }
        const std::vector<int> matches = matchClassList(m_project, m_items, names);
        std::vector<bool> isMatched(m_items.size());
        std::unordered_set<TextId> renamed;
        for (const auto& [row, name, match] : std::views::zip(m_table.rows, names, matches)) {
            if (match < 0) {
                m_result.absent.append(name);
                continue;
            }
            Item& item = m_items[match];
            const bool isNameless = item.name.isEmpty();
            if (isNameless) {
                item.name = name;
                updateItem(m_project, item);
                renamed.insert(item.text.value_or(TextId{}));
            }
            attachRow(row, item, isNameless);
            isMatched[match] = true;
        }
        hideKnownNames(m_project, m_items, renamed);
        m_result.absent.removeAll(QString());
        for (const auto& [position, item] : std::views::enumerate(m_items)) {
            if (!isMatched[position] && !item.isLeftOut) {
                m_result.unmatched.append(item.identifier);
            }
        }
    }

    void chooseColumnsBut(const std::vector<int>& keys)
    {
        for (int column = 0; column < m_table.header.size(); ++column) {
            if (const QString& heading = m_table.header[column];
                !heading.isEmpty() && !std::ranges::contains(keys, column)) {
                m_columns.push_back(m_table.requireColumn(heading));
                m_result.columns.append(heading);
            }
        }
    }

    void attachRow(const TableRow& row, const Item& item, bool namesIt)
    {
        ItemDetails details = readDetails(m_project, item.id);
        details.isNamedByUser = details.isNamedByUser || namesIt;
        for (const int column : m_columns) {
            std::erase_if(details.metadata, [&](const auto& entry) {
                return foldedName(entry.first) == foldedName(m_table.header[column]);
            });
            details.metadata.emplace_back(m_table.header[column], row.cells[column]);
        }
        m_erased.removeFrom(details.metadata, item.label());
        storeDetails(m_project, item.id, details);
        ++m_result.items;
    }

    Project& m_project;
    const Table& m_table;
    std::vector<Item> m_items;
    ErasedNames m_erased;
    std::vector<int> m_columns;
    Attachment m_result;
};

} // namespace

Attachment attachColumns(Project& project, const QString& path, const ImportOptions& options,
                         Monitor& monitor)
{
    const auto isKnown = [&](const QString& name) {
        return name == u"item" || name == u"id" || isWriterName(name)
               || (!name.isEmpty() && name == foldedName(options.idColumn));
    };
    const Table table = readTable(SourceFile::onDisk(path), options, isKnown, monitor);
    Attachment attachment;
    perform(project, Tr::tr("attach columns"),
            [&] { attachment = Attacher(project, table).attach(options.idColumn); });
    return attachment;
}

} // namespace pairmark
