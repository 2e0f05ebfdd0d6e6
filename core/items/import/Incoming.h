#pragma once

#include "core/items/Concerns.h"
#include "core/items/Items.h"
#include "core/items/blinding/Blinding.h"
#include "core/items/people/Parts.h"

#include <QHash>
#include <QSet>

namespace pairmark {

namespace limits {
inline constexpr qsizetype items = 1'000'000;
inline constexpr qsizetype files = 1'000'000;
inline constexpr qint64 unpackedBytes = 20'000'000'000; ///< Of an archive, with those inside it.
inline constexpr int archiveDepth = 3;
inline constexpr qsizetype verdictColumns = 100;
} // namespace limits

/// What a project already has, which bears on how files are read.
struct EarlierImports {
    QHash<QByteArray, QString> encodings; ///< By the digest of a file's bytes.
    /// Release 0.1.0 did not note which files it read. A plain one is still known by its text.
    QSet<QByteArray> textDigests;
    QSet<QString> identifiers; ///< Of the items that have a text.
};

struct ImportOptions {
    QString idColumn;              ///< Empty: find it.
    QString textColumn;            ///< Empty: find it. Several have commas between them.
    QString nameColumn;            ///< Empty: find it.
    QString sheet;                 ///< Empty: find it.
    QString encoding;              ///< Empty: UTF-8.
    QString split;                 ///< How to cut a PDF into items; see PdfSplit.
    bool guessesTextColumn = true; ///< From its contents, if its name does not tell.
    bool gathersPeople = true;     ///< Whether a letter and a CV may become one item.
    bool keepsNames = false;
    bool replace = false; ///< Whether a new text replaces an item's from another file.
    EarlierImports earlier;

    /// Bytes that have been read before are read in the same way again, so that naming one old
    /// file's encoding cannot garble the others.
    QString encodingOf(const QByteArray& digest) const
    {
        return replace ? encoding : earlier.encodings.value(digest, encoding);
    }
};

/// An item that has been read, but is not in a project yet.
struct IncomingItem {
    /// Where the identifier comes from, which says how far it can be trusted.
    enum class Naming {
        Id,       ///< A table's id: the same id is the same item.
        Account,  ///< A person's on a learning platform, which their other assignments share.
        Name,     ///< A file's or a person's, which may also be someone else's.
        Position, ///< A row's number, which any edit can shift.
        Stored,   ///< That of the project's item which this is known to be.
        Newcomer, ///< A name, of a person who is known to be none of the project's.
    };

    QString identifier;
    Naming naming = Naming::Id;
    Writer writer;
    QString text; ///< Empty if there is none, or it cannot be read.
    QString source;
    qint64 attempt = 0; ///< Greater for a later submission.
    Metadata metadata;
    std::vector<Concern> concerns;
    ItemParts parts; ///< If it has any, they take the place of `text` and `concerns`.
    bool isRow = false;
    bool isMail = false;
    QString idHeading;        ///< Of the column that its id is from.
    bool wasNumbered = false; ///< Whether its id is a row's number that Pairmark exported.
    bool keepsNames = false;

    bool hasText() const
    {
        return !text.isEmpty() || !std::ranges::all_of(parts, &QString::isEmpty, &Part::text);
    }
};

/// What reading some files gave.
struct Intake {
    std::vector<IncomingItem> items;
    /// For each file that gave no text, a sentence that names it and says why.
    QStringList skipped;
    QStringList choices; ///< The columns among which one of those sentences asks for a choice.

    QHash<QByteArray, QString> encodings; ///< Of the files that gave text, by their digests.
    /// For each file of a kind that is not read, by the identifier that it would have had, such a
    /// sentence.
    QHash<QString, QString> unread;

    void add(Intake other)
    {
        encodings.insert(other.encodings);
        unread.insert(other.unread);
        std::ranges::move(other.items, std::back_inserter(items));
        skipped += other.skipped;
        choices += other.choices;
    }
};

} // namespace pairmark
