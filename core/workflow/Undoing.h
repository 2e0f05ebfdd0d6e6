#pragma once

#include "core/project/EditLog.h"

namespace pairmark::workflow {

/// Undoes or redoes one edit, with all that follows from it, and says which. Throws if there is
/// none.
QString takeEditStep(Project& project, EditStep step);

} // namespace pairmark::workflow
