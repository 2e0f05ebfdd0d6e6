#pragma once

#include "core/items/ErasedTraces.h"
#include "core/items/Items.h"

#include <set>
#include <unordered_set>

namespace pairmark {

/// What the item's writer is called: the name that it has, or else what its text and its file's
/// name say.
QStringList namesOf(Project& project, const Item& item);

/// Returns whether that is a change. The judge's answers about the item as it was go on counting.
bool showJudge(Project& project, Item item, const QString& text);

/// Takes the names that the user has given out of the items with these texts, and everyone's full
/// name out of all items. Each is derived from the item as it was blinded on import, so a name that
/// is corrected leaves no gap. A copy of a text loses the same names, because it may be shown in
/// the other's place. Returns the items that the judge now sees otherwise.
std::set<ItemId> hideKnownNames(Project& project, const std::vector<Item>& items,
                                const std::unordered_set<TextId>& texts);

/// Takes these people out of all that stays when they are erased: notes, other items' metadata, and
/// what the judge sees of other texts. It leaves their traces for later imports, and returns the
/// items whose original texts mention them.
QStringList removeMentions(Project& project, const std::vector<Item>& erased);

/// Keeps those people out of what is imported later.
class ErasedNames {
public:
    explicit ErasedNames(Project& project);

    QString hiddenFromJudge(const QString& text) const;
    /// `subject` is the name of the person whose metadata it is.
    void removeFrom(Metadata& metadata, const QString& subject) const;

private:
    QStringList partsIn(const QString& text) const;

    ErasedTraces m_traces;
    QStringList m_namesakes;
};

} // namespace pairmark
