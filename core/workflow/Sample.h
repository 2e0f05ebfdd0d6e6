#pragma once

#include "core/base/Monitor.h"
#include "core/rubric/scores/Results.h"

namespace pairmark::workflow {

/// Makes the sample project at `path`, with its folder, and runs it with the simulated judge. A
/// sample that is already there is finished and reused; any other project is left alone.
Results runSample(const QString& path, Monitor& monitor);

} // namespace pairmark::workflow
