#pragma once

#include "core/base/Monitor.h"

#include <functional>

namespace pairmark {

/// Calls `work` with each number below `count`, on all cores. The calling thread takes part, and it
/// alone reports progress. The first exception, or a cancellation, stops the rest and is rethrown.
void forEachConcurrently(std::size_t count, ProgressMeter& meter,
                         const std::function<void(std::size_t)>& work);

} // namespace pairmark
