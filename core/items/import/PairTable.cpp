#include "core/items/import/PairTable.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/formats/Extract.h"
#include "core/items/Preferences.h"
#include "core/items/Screening.h"
#include "core/items/import/Table.h"
#include "core/store/Operation.h"
#include "core/store/Project.h"
#include "core/store/Texts.h"

#include <QRegularExpression>
#include <QSet>

namespace pairmark {
namespace {

const QRegularExpression
    preferredName(uR"(\b(preferred|chosen|winning|winner|better|accepted)\b)"_s);
const QRegularExpression rejectedName(uR"(\b(rejected|losing|loser|worse)\b)"_s);
const QRegularExpression contextName(uR"(\b(context|prompt|question|post|instruction)$)"_s);
const QRegularExpression idName(uR"(^(pair )?id$)"_s);

/// -1 if there is none, and none was named.
int findColumn(const Table& table, const QString& given, const QRegularExpression& usual)
{
    QStringList candidates = table.header;
    candidates.removeIf([&](const QString& name) { return !foldedName(name).contains(usual); });
    if (given.isEmpty() && candidates.size() > 1) {
        throw inputError(Tr::tr("It is not clear which of the columns %1 to use; name one.")
                             .arg(quotedList(candidates)));
    }
    return given.isEmpty() && candidates.isEmpty()
               ? -1
               : table.requireColumn(given.isEmpty() ? candidates.front() : given);
}

bool isPreferredFirst(const TextPair& pair)
{
    return sha256(pair.preferred.toUtf8()) < sha256(pair.rejected.toUtf8());
}

} // namespace

std::vector<TextPair> readPairTable(const QString& path, const PairColumns& columns,
                                    const ImportOptions& options, int& skipped, Monitor& monitor)
{
    const auto isKnown = [&](const QString& name) {
        return columns.preferred.isEmpty() ? name.size() < 30 && name.contains(preferredName)
                                           : name == foldedName(columns.preferred);
    };
    const Table table = readTable(SourceFile::onDisk(path), options, isKnown, monitor);
    const int preferred = findColumn(table, columns.preferred, preferredName);
    const int rejected = findColumn(table, columns.rejected, rejectedName);
    const int context = findColumn(table, columns.context, contextName);
    const int id = findColumn(table, options.idColumn, idName);
    if (preferred < 0 || rejected < 0 || preferred == rejected) {
        throw inputError(
            Tr::tr("%1 needs a column of preferred texts and one of rejected ones; name two of %2.")
                .arg(shownPath(path), quotedList(table.header)));
    }
    std::vector<TextPair> pairs;
    QSet<QByteArray> seen;
    QHash<QString, int> rowOfId;
    for (const TableRow& row : table.rows) {
        TextPair pair{row.cells.value(id), row.cells[preferred], row.cells[rejected],
                      row.cells.value(context)};
        if (std::max({pair.preferred.size(), pair.rejected.size(), pair.context.size()})
            > limits::characters) {
            throw table.errorAt(row, Unreadable::tooLong().message());
        }
        const QByteArray digest = sha256(
            QStringList{pair.preferred, pair.rejected, pair.context}.join(QChar::Null).toUtf8());
        if (pair.preferred.isEmpty() || pair.rejected.isEmpty() || pair.preferred == pair.rejected
            || seen.contains(digest)) {
            ++skipped;
            continue;
        }
        // A digest outlasts edits to the table, which a row's number does not.
        pair.identifier = pair.identifier.isEmpty() ? QString::fromLatin1(digest.first(5).toHex())
                                                    : pair.identifier;
        table.claimId(pair.identifier, row, rowOfId);
        seen.insert(digest);
        pairs.push_back(std::move(pair));
    }
    return pairs;
}

Admission admitPairs(Project& project, const QString& path, const std::vector<TextPair>& pairs,
                     const ImportOptions& options, Monitor& monitor)
{
    const QString source = sourceOf(SourceFile::onDisk(path).fullPath);
    std::vector<IncomingItem> incoming;
    for (const TextPair& pair : pairs) {
        const bool isFirst = isPreferredFirst(pair);
        incoming.push_back({.identifier = pair.identifier + u"-a"_s,
                            .text = isFirst ? pair.preferred : pair.rejected,
                            .source = source});
        incoming.push_back({.identifier = pair.identifier + u"-b"_s,
                            .text = isFirst ? pair.rejected : pair.preferred,
                            .source = source});
    }
    Admission admission;
    perform(project, Tr::tr("import items"), [&] {
        ImportOptions apart = options;
        apart.gathersPeople = false;
        admission = admit(project, std::move(incoming), apart, monitor);
        QHash<QString, ItemId> ids;
        for (const Item& item : readItems(project)) {
            ids.insert(item.identifier, item.id);
        }
        for (const TextPair& pair : pairs) {
            if (!ids.contains(pair.identifier + u"-a"_s)
                || !ids.contains(pair.identifier + u"-b"_s)) {
                continue; // One of them was erased.
            }
            Preference preference{ids[pair.identifier + u"-a"_s], ids[pair.identifier + u"-b"_s]};
            if (!isPreferredFirst(pair)) {
                std::swap(preference.preferred, preference.rejected);
            }
            if (QString context = pair.context; !context.isEmpty()) {
                screenText(context);
                preference.context =
                    storeText(project, options.keepsNames ? context : blinded(context, {}));
            }
            storePreference(project, preference);
        }
    });
    return admission;
}

} // namespace pairmark
