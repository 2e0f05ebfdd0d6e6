#pragma once

#include "core/items/Items.h"
#include "core/items/people/Parts.h"

#include <QSet>

namespace pairmark {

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
    /// Whether one is an erased person's, by its file, or by their name and e-mail address.
    bool matchesAny(const ItemParts& parts) const;
    bool hasIdentifier(const QString& identifier) const;

private:
    QByteArray traceOf(const QStringList& facts) const;
    QByteArrayList tracesOf(const Item& item) const;
    QByteArrayList tracesOf(const ItemParts& parts) const;

    Project& m_project;
    QString m_salt;
    QSet<QByteArray> m_traces;
};

int countErasures(Project& project);

} // namespace pairmark
