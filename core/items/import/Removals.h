#pragma once

#include "core/items/Items.h"

namespace pairmark {

/// A sentence that says how many things of each kind blinding took out of the texts to be judged.
/// Empty if it took out nothing.
QString describeRemovals(Project& project);

} // namespace pairmark
