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

/// Passes each piece of prose that a person or a judge wrote through `rewrite`: reasons, feedback,
/// concerns, and the words of citations and features. It is told the item that it is about, if any.
void rewriteNotes(Project& project, const std::function<QString(const QString&, ItemId)>& rewrite);

/// What an import can know an erased item by, which says nothing about it.
class ErasedTraces {
public:
    explicit ErasedTraces(Project& project);

    /// Call this before the item is erased.
    void add(const Item& item);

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
