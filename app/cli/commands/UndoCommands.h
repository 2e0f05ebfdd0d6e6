#pragma once

#include "app/cli/Command.h"
#include "core/store/Undo.h"

namespace pairmark::cli {

/// The subcommand "undo" or "redo", still without its action.
Command declareEditStep(const Command& parent, EditStep step);

} // namespace pairmark::cli
