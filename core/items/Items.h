#pragma once

#include "core/items/Concerns.h"
#include "core/items/Ids.h"

#include <QHash>
#include <QString>

#include <algorithm>
#include <optional>
#include <vector>

namespace pairmark {

struct Item {
    ItemId id{};
    QString identifier; ///< The table's id or the file's name: unique, and always text.
    QString name;
    QString source; ///< Equal for items that were imported from the same place.
    int words = 0;
    std::optional<TextId> text;        ///< As imported. Nothing if there was none to read.
    std::optional<TextId> blindedText; ///< Without names and contact details.
    bool isLeftOut = false;
    bool isNumbered = false; ///< Whether the identifier is only a row's number, and so nobody's id.

    std::optional<ItemId>
        twinOf; ///< An earlier item with the same text, which is compared in its place.
    std::vector<Concern::Kind> flags; ///< Those of its concerns, which go wherever its score does.

    /// What to call the item in front of a person.
    const QString& label() const { return name.isEmpty() ? identifier : name; }
    /// Nothing if the item is not to be judged.
    std::optional<TextId> judgedText() const { return isLeftOut ? std::nullopt : blindedText; }

    ItemId standIn() const { return twinOf.value_or(id); }
    bool isRefused() const { return std::ranges::contains(flags, Concern::Kind::Refused); }
};

/// A table's other columns, or what a learning platform says, by name. It never reaches a judge.
using Metadata = std::vector<std::pair<QString, QString>>;

/// The value under a name, in any letter case.
std::optional<QString> valueIn(const Metadata& metadata, const QString& name);

/// Adds the entries whose names it lacks.
void addMissing(Metadata& metadata, const Metadata& others);

/// For a text that release 0.1.0 blinded.
enum class OldBlinding { None, Unchecked, Improvable };

/// What only importing and exporting need.
struct ItemDetails {
    Metadata metadata;
    QByteArray fingerprint;
    qint64 attempt = 0;
    bool isBlind = true;
    bool isNamedByUser = false;
    std::optional<TextId> firstBlinding; ///< On import, before any name that the user gave.
    OldBlinding oldBlinding = OldBlinding::None;

    bool operator==(const ItemDetails&) const = default;
};

/// In order of id, which is the order of import.
std::vector<Item> readItems(Project& project);
struct ItemCounts {
    qint64 all = 0;
    qint64 judged = 0;
    qint64 unblinded = 0; ///< Of the judged ones, those whose names are kept.
};

ItemCounts countItems(Project& project);

ItemId addItem(Project& project, const Item& item);
/// If the item was known only from verdicts, its marks and scores are about the first text it gets.
void updateItem(Project& project, const Item& item);

/// The encodings in which files were read, by the digests of their bytes.
QHash<QByteArray, QString> readFileEncodings(Project& project);
void storeFileEncoding(Project& project, const QByteArray& digest, const QString& encoding);

/// Those whose writers the user has named.
std::vector<ItemId> readNamedByUser(Project& project);

ItemDetails readDetails(Project& project, ItemId item);
void storeDetails(Project& project, ItemId item, const ItemDetails& details);
/// The names in any item's metadata.
QStringList readMetadataNames(Project& project);
/// Throws unless each is one of them.
void requireMetadata(Project& project, const QStringList& names);
/// Of the items that are to be judged, in order of id.
std::vector<QByteArray> readFingerprints(Project& project);

/// The position of `id` in a list in order of id, or -1.
int indexOfItem(const std::vector<Item>& items, ItemId id);
/// The position of the item with this identifier, or else of the only one with this name. Throws if
/// there is none.
std::size_t findItem(const std::vector<Item>& items, const QString& label);

/// The same for many, each once and in order of id.
std::vector<std::size_t> findItems(const std::vector<Item>& items, const QStringList& labels);

/// Notes a text that was made from the item's, so that erasing the item takes it too.
void noteTextOf(Project& project, ItemId item, TextId text);

/// The mean size of the texts that a judge would be sent, in bytes.
double meanJudgedTextBytes(Project& project);
/// Nothing if the item is left out, or has been erased.
std::optional<TextId> readJudgedText(Project& project, ItemId id);

/// The one that findItem() would find.
Item readItem(Project& project, const QString& label);

/// Of its flags, for an exported table.
QString keywordsOf(const Item& item);

} // namespace pairmark
