#pragma once

#include "core/items/Ids.h"

#include <optional>
#include <vector>

namespace pairmark {

/// Two items of which somebody outside the project preferred one. No judge is told which.
struct Preference {
    ItemId preferred{};
    ItemId rejected{};
    std::optional<TextId> context; ///< What both respond to, as a judge may see it.
};

std::vector<Preference> readPreferences(Project& project);
/// Replaces any other about the same two items.
void storePreference(Project& project, const Preference& preference);

} // namespace pairmark
