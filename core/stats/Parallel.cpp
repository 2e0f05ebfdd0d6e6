#include "core/stats/Parallel.h"

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

namespace pairmark::stats {

void parallelFor(int count, int threads, const std::function<void(int)>& task)
{
    static const int cores = int(std::thread::hardware_concurrency());
    std::atomic<int> next = 0;
    const auto work = [&] {
        for (int index = next++; index < count; index = next++) {
            task(index);
        }
    };
    std::vector<std::thread> helpers;
    for (int started = 1; started < std::min(count, threads > 0 ? threads : cores); ++started) {
        helpers.emplace_back(work);
    }
    work();
    for (std::thread& helper : helpers) {
        helper.join();
    }
}

} // namespace pairmark::stats
