#include "core/intake/Admission.h"

#include "core/base/Error.h"
#include "core/intake/Blinding.h"
#include "core/project/Items.h"
#include "core/project/Project.h"
#include "core/project/Scales.h"
#include "core/project/Texts.h"

#include <QHash>

#include <map>
#include <unordered_set>

namespace pairmark {
namespace {

using Naming = IncomingItem::Naming;

int countWords(const QString& text)
{
    int words = 0;
    bool inWord = false;
    for (const QChar character : text) {
        const bool wasInWord = std::exchange(inWord, !character.isSpace());
        words += inWord && !wasInWord ? 1 : 0;
    }
    return words;
}

class Registrar {
public:
    Registrar(Project& project, bool replace)
        : m_project(project)
        , m_replace(replace)
    {
        for (const Item& item : readItems(project)) {
            m_items.insert(item.identifier, item);
            m_identifiersByText.emplace(item.text, item.identifier);
        }
    }

    Admission tally() const
    {
        Admission result = m_tally;
        result.orphaned = int(std::ranges::count_if(m_items, [this](const Item& item) {
            return m_sources.contains(item.source) && !m_claimed.contains(item.id);
        }));
        return result;
    }

    void admit(const IncomingItem& incoming)
    {
        Item item{
            .identifier = incoming.identifier, .name = incoming.name, .source = incoming.source};
        if (!incoming.text.isEmpty()) {
            item.words = countWords(incoming.text);
            item.text = storeText(m_project, incoming.text);
            item.judgedText = storeText(m_project, blinded(incoming));
        }
        item.identifier = placeFor(item, incoming.naming);

        Item& stored = m_items[item.identifier];
        if (stored.id == ItemId{}) {
            item.id = addItem(m_project, item);
            stored = item;
            ++m_tally.added;
        } else if (!item.text
                   || (stored.text == item.text
                       && (item.name.isEmpty() || item.name == stored.name))) {
            ++m_tally.unchanged;
        } else {
            if (stored.text && stored.text != item.text && !m_replace
                && hasFrozenScores(m_project, stored.id)) {
                throw inputError(
                    Tr::tr("“%1” has frozen scores, and its text has changed; import it under "
                           "another name, or choose to replace the earlier text (--replace).")
                        .arg(item.identifier));
            }
            item.id = stored.id;
            updateItem(m_project, item);
            stored = item;
            ++m_tally.updated;
        }
        m_claimed.insert(stored.id);
        m_sources.insert(item.source);
    }

private:
    /// The identifier of the item that this one is, or a free one if it is new.
    QString placeFor(const Item& item, Naming naming)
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
            if (naming == Naming::Id) {
                throw inputError(
                    Tr::tr("The id “%1” already belongs to another text, from another file; change "
                           "the ids, or choose to replace the earlier texts (--replace).")
                        .arg(identifier));
            }
            identifier = u"%1 (%2)"_s.arg(item.identifier, QString::number(copy));
        }
    }

    bool isSameItem(const Item& stored, const Item& item, Naming naming) const
    {
        if (naming == Naming::Id && (stored.text == item.text || !item.text)) {
            return true;
        }
        if (m_claimed.contains(stored.id)) {
            return false;
        }
        // An item that is known only from verdicts is waiting for its text.
        return !stored.text
               || (naming != Naming::Position
                   && (m_replace || stored.text == item.text || stored.source == item.source));
    }

    Project& m_project;
    bool m_replace;
    QHash<QString, Item> m_items;
    std::multimap<std::optional<TextId>, QString> m_identifiersByText; ///< Of the earlier items.
    std::unordered_set<ItemId> m_claimed;                              ///< By this import.
    std::unordered_set<QString> m_sources;
    Admission m_tally;
};

} // namespace

Admission admit(Project& project, const std::vector<IncomingItem>& incoming, bool replace,
                Monitor& monitor)
{
    Registrar registrar(project, replace);
    ProgressMeter meter(monitor, Tr::tr("Importing"), std::ssize(incoming));
    project.transact([&] {
        for (const IncomingItem& item : incoming) {
            registrar.admit(item);
            meter.step();
        }
    });
    return registrar.tally();
}

} // namespace pairmark
