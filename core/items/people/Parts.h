#pragma once

#include "core/items/Concerns.h"
#include "core/items/blinding/Blinding.h"

#include <QStringList>

#include <optional>

namespace pairmark {

/// The kinds that Pairmark can tell by itself. Any other is a column's heading.
inline constexpr QStringView letterKind = u"Letter";
inline constexpr QStringView cvKind = u"CV";
inline constexpr QStringView otherKind = u"Other"; ///< Such as a reference or a certificate.

/// One of the things that a person handed in.
struct Part {
    QString kind;
    QString label; ///< The file's name or the row's id. Empty for a row that has only a number.
    QString source;
    QString writer; ///< By this part's own evidence, as is the next.
    QString email;
    QString text; ///< Empty if it cannot be read.
    std::vector<Concern> concerns;

    bool operator==(const Part&) const = default;
};

using ItemParts = std::vector<Part>;

struct PartKind {
    QString kind;
    bool isJudged = true;
};

/// In the order in which the judge sees them.
std::vector<PartKind> readPartKinds(Project& project);
/// Adds it after the others, or changes whether it is judged.
void storePartKind(Project& project, const PartKind& kind);
/// What to call a kind in front of a person.
QString partName(const QString& kind);

/// Empty for an item that is only one text.
ItemParts readParts(Project& project, ItemId item);
void storeParts(Project& project, ItemId item, const ItemParts& parts);

/// A stored part, for those who do not need its words.
struct PartOutline {
    QString kind;
    QString label;
    std::optional<TextId> text;
};

using PartOutlines = std::map<ItemId, std::vector<PartOutline>>;
PartOutlines readPartOutlines(Project& project);

/// The parts that are judged, as one text: under their headings, if there are several.
QString judgedTextOf(const ItemParts& parts, const std::vector<PartKind>& kinds);
/// Each is blinded by itself, because each has a head and a foot of its own.
QString blindedTextOf(ItemParts parts, const std::vector<PartKind>& kinds, const Writer& writer);

} // namespace pairmark
