#pragma once

#include "core/items/import/Incoming.h"

#include <QHash>

#include <map>
#include <unordered_set>

namespace pairmark {

/// Decides which of a project's items each incoming one is, if any.
class Placing {
public:
    Placing(const std::vector<Item>& stored, PartOutlines parts, bool replace);

    /// A download that shares a text with the project is another copy of the same assignment's,
    /// so its other texts may be later attempts. Call this for every item before placing any.
    void noteText(const IncomingItem& incoming, const std::function<bool(TextId)>& isSameText);

    /// Whether the project has this very item, with this text.
    bool has(const Item& item, IncomingItem::Naming naming, std::optional<TextId> text) const;

    /// The stored item that this one is, or a blank one with a free identifier. Whatever is
    /// assigned to it counts as stored.
    Item& placeOf(const Item& item, IncomingItem::Naming naming);

    /// How many earlier items came from the sources placed so far, and were not placed again.
    int countOrphans() const;

private:
    QString identifierFor(const Item& item, IncomingItem::Naming naming);
    bool isSameItem(const Item& stored, const Item& item, IncomingItem::Naming naming) const;

    PartOutlines m_parts;
    bool m_replace;
    QHash<QString, Item> m_items;
    std::multimap<std::optional<TextId>, QString> m_identifiersByText; ///< Of the earlier items.
    std::unordered_set<QString> m_claimed; ///< Identifiers, by this import.
    std::unordered_set<QString> m_sources;
    std::unordered_set<QString> m_knownDownloads;
};

} // namespace pairmark
