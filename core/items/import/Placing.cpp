#include "core/items/import/Placing.h"

#include "core/base/Error.h"

namespace pairmark {

using Naming = IncomingItem::Naming;

Placing::Placing(const std::vector<Item>& stored, PartOutlines parts, bool replace)
    : m_parts(std::move(parts))
    , m_replace(replace)
{
    for (const Item& item : stored) {
        m_items.insert(item.identifier, item);
        m_identifiersByText.emplace(item.text, item.identifier);
    }
}

void Placing::noteText(const IncomingItem& incoming, const std::function<bool(TextId)>& isSameText)
{
    if (incoming.naming != Naming::Account || m_knownDownloads.contains(incoming.source)) {
        return;
    }
    if (const std::optional<TextId> text = m_items.value(incoming.identifier).text;
        text && isSameText(*text)) {
        m_knownDownloads.insert(incoming.source);
    }
}

bool Placing::has(const Item& item, Naming naming, std::optional<TextId> text) const
{
    const auto stored = m_items.constFind(item.identifier);
    if (naming == Naming::Stored) {
        return true;
    }
    return naming == Naming::Position
               ? text && m_identifiersByText.contains(text)
               : stored != m_items.cend()
                     && (stored->text == text || stored->source == item.source);
}

Item& Placing::placeOf(const Item& item, Naming naming)
{
    const QString identifier = identifierFor(item, naming);
    m_claimed.insert(identifier);
    m_sources.insert(item.source);
    Item& place = m_items[identifier];
    place.identifier = identifier;
    return place;
}

int Placing::countOrphans() const
{
    return int(std::ranges::count_if(m_items, [this](const Item& item) {
        return m_sources.contains(item.source) && !m_claimed.contains(item.identifier);
    }));
}

QString Placing::identifierFor(const Item& item, Naming naming)
{
    if (naming == Naming::Position) {
        if (const auto twin = m_identifiersByText.find(item.text);
            twin != m_identifiersByText.end()) {
            return m_identifiersByText.extract(twin).mapped();
        }
    }
    QString identifier = item.identifier;
    for (int copy = 2;; ++copy) {
        const auto stored = m_items.constFind(identifier);
        if (stored == m_items.cend() || isSameItem(*stored, item, naming)) {
            return identifier;
        }
        if (naming == Naming::Id || naming == Naming::Account) {
            throw inputError(
                Tr::tr("The id “%1” already belongs to another text, from another file; change "
                       "the ids, or choose to replace the earlier texts (--replace).")
                    .arg(identifier));
        }
        identifier = u"%1 (%2)"_s.arg(item.identifier, QString::number(copy));
    }
}

bool Placing::isSameItem(const Item& stored, const Item& item, Naming naming) const
{
    const bool hasId = naming == Naming::Id || naming == Naming::Account;
    if (naming == Naming::Stored || (hasId && (stored.text == item.text || !item.text))) {
        return true;
    }
    if (m_claimed.contains(stored.identifier)
        || (!hasId && m_parts.contains(stored.id)
            && (naming == Naming::Newcomer || stored.source != item.source))) {
        return false;
    }
    // An item that is known only from verdicts, or could not be read, is waiting for its text.
    return !stored.text
           || (naming != Naming::Position && naming != Naming::Newcomer
               && (m_replace || stored.text == item.text || stored.source == item.source
                   || m_knownDownloads.contains(item.source)));
}

} // namespace pairmark
