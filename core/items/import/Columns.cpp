#include "core/items/import/Columns.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/items/Names.h"
#include "core/items/import/Table.h"
#include "core/store/Operation.h"
#include "core/store/Project.h"

#include <QHash>

#include <ranges>

namespace pairmark {
namespace {

using Ids = QHash<QString, ItemId>;

QString keyOf(const QString& id)
{
    return id.normalized(QString::NormalizationForm_C);
}

/// The only column that mostly holds the items' ids.
int findColumnOfKnownIds(const Table& table, const Ids& ids)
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
    if (candidates.isEmpty()) {
        throw inputError(Tr::tr("No column of %1 holds the items' ids, such as “%2”, just as they "
                                "are written here.")
                             .arg(shownPath(table.path), ids.keys().value(0)));
    }
    return table.idColumnAmong(candidates);
}

} // namespace

Attachment attachColumns(Project& project, const QString& path, const ImportOptions& options,
                         Monitor& monitor)
{
    const auto isKnown = [&](const QString& name) {
        return name == u"item" || name == u"id"
               || (!name.isEmpty() && name == foldedName(options.idColumn));
    };
    const Table table = readTable(SourceFile::onDisk(path), options, isKnown, monitor);
    // A row's number is nobody's id, except in the column in which Pairmark itself exports it.
    const bool isOwnNumbering =
        foldedName(options.idColumn.isEmpty() ? table.header.front() : options.idColumn) == u"item";
    Ids ids;
    for (const Item& item : readItems(project)) {
        if (!item.isNumbered || isOwnNumbering) {
            ids.insert(keyOf(item.identifier), item.id);
        }
    }
    if (ids.isEmpty()) {
        throw inputError(Tr::tr("The items have no ids of their own, only row numbers; add your "
                                "columns to the exported table of items, and attach that."));
    }
    const int idColumn = options.idColumn.isEmpty() ? findColumnOfKnownIds(table, ids)
                                                    : table.requireColumn(options.idColumn);
    Attachment attachment{table.header};
    attachment.columns.removeAt(idColumn);
    attachment.columns.removeAll(QString());
    const auto columns =
        attachment.columns
        | std::views::transform([&](const QString& name) { return table.requireColumn(name); })
        | std::ranges::to<std::vector>();
    perform(project, Tr::tr("attach columns"), [&] {
        const ErasedNames erased(project);
        const std::vector<Item> items = readItems(project);
        QHash<QString, int> rowOfId;
        for (const TableRow& row : table.rows) {
            const QString id = keyOf(row.cells[idColumn]);
            if (!ids.contains(id)) {
                attachment.strangers.append(id);
                continue;
            }
            table.claimId(id, row, rowOfId);
            ItemDetails details = readDetails(project, ids[id]);
            for (const int column : columns) {
                std::erase_if(details.metadata, [&](const auto& entry) {
                    return foldedName(entry.first) == foldedName(table.header[column]);
                });
                details.metadata.emplace_back(table.header[column], row.cells[column]);
            }
            erased.removeFrom(details.metadata, items[indexOfItem(items, ids[id])].label());
            storeDetails(project, ids[id], details);
            ++attachment.items;
        }
    });
    return attachment;
}

} // namespace pairmark
