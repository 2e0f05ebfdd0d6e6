#pragma once

#include "core/items/Items.h"

#include <QHash>

namespace pairmark {

/// The passage of the text that `quote` copies, give or take spacing, letter case and the style of
/// quotation marks and dashes. It comes back as the text has it.
std::optional<QString> findQuotation(const QString& quote, const QString& text);

/// The names of a class, to keep them out of one another's feedback.
class Roll {
public:
    Roll(Project& project, const std::vector<Item>& items);

    /// Whether the text has a writer's full name, in either order, other than this item's.
    bool namesAnother(const QString& text, const Item& own) const;

private:
    QMultiHash<QString, ItemId> m_names;
    qsizetype m_mostWords = 0;
};

} // namespace pairmark
