#pragma once

#include <functional>

namespace pairmark::stats {

/// Calls `task` for 0 to count - 1 on up to `threads` threads (0: one per core). The calling thread
/// is one of them. Tasks must write only to their own outputs, so that no result depends on the
/// thread count. An exception stops the rest, and is rethrown.
void parallelFor(int count, int threads, const std::function<void(int)>& task);

} // namespace pairmark::stats
