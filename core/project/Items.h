#pragma once

#include "core/project/Ids.h"

#include <QString>

#include <optional>
#include <vector>

namespace pairmark {

struct Item {
    ItemId id{};
    QString identifier; ///< The table's id or the file's name: unique, and always text.
    QString name;
    QString source; ///< Equal for items that were imported from the same path.
    int words = 0;
    std::optional<TextId> text;       ///< As imported. An item known only from verdicts has none.
    std::optional<TextId> judgedText; ///< Without names and contact details.

    /// What to call the item in front of a person.
    const QString& label() const { return name.isEmpty() ? identifier : name; }
};

/// In order of id, which is the order of import.
std::vector<Item> readItems(Project& project);
ItemId addItem(Project& project, const Item& item);
void updateItem(Project& project, const Item& item);

/// The position of `id` in a list in order of id, or -1.
int indexOfItem(const std::vector<Item>& items, ItemId id);

/// The mean size of the texts that a judge would be sent, in bytes.
double meanJudgedTextBytes(Project& project);

} // namespace pairmark
