#pragma once

#include <QSet>
#include <QStringList>

namespace pairmark {

/// Finds the full names of any number of people, in time that depends only on the text.
class KnownNames {
public:
    void add(const QString& name);
    bool isEmpty() const { return m_names.isEmpty(); }

    /// Only where a name is written as one, with capitals. Callable from any thread.
    QString hiddenIn(const QString& text) const;

private:
    QSet<QString> m_names; ///< Their folded words, with spaces between them.
    QSet<QString> m_firstWords;
};

} // namespace pairmark
