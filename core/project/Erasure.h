#pragma once

#include "core/project/Ids.h"
#include "core/project/Items.h"

#include <QSet>
#include <QStringList>

#include <functional>
#include <vector>

namespace pairmark {

/// Removes the items for good: their names, details, marks and scores, every version of their
/// texts, and every request and answer that held one, or a citation about one. What those cost
/// stays on record, and other items' frozen scores stay as they are. A text that another item has
/// too stays.
void eraseItems(Project& project, const std::vector<ItemId>& items);

struct Note {
    QString text;
    ItemId about{};         ///< None for the words of the rubric.
    bool isPrivate = false; ///< Whether it is the user's note to themselves.
};

/// Passes each piece of prose that a person or a judge wrote through `rewrite`: reasons, feedback,
/// concerns, and the words of citations and features.
void rewriteNotes(Project& project, const std::function<QString(const Note&)>& rewrite);

/// What an import can know an erased item by, as salted digests: they can confirm a guess at a
/// name or a text, but do not give it.
class ErasedTraces {
public:
    explicit ErasedTraces(Project& project);

    bool isEmpty() const { return m_traces.isEmpty(); }

    /// Call this before the item is erased. `nameParts` are the folded words of its writer's name.
    void add(const Item& item, const QStringList& nameParts, bool isIdentifierAName);
    bool hasNamePart(const QString& foldedWord) const;

    /// `item` need not be stored, and its text is given apart.
    bool matches(const Item& item, const QString& text) const;
    bool hasIdentifier(const QString& identifier) const;

private:
    QByteArray traceOf(const QStringList& facts) const;
    QByteArrayList tracesOf(const Item& item) const;

    Project& m_project;
    QString m_salt;
    QSet<QByteArray> m_traces;
};

/// Rewrites the file, so that nothing deleted lingers in its unused space. Not inside a
/// transaction.
void compact(Project& project);

int countErasures(Project& project);

} // namespace pairmark
