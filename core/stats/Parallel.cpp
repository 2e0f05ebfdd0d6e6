#include "core/stats/Parallel.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace pairmark::stats {

void parallelFor(int count, int threads, const std::function<void(int)>& task)
{
    static const int cores = int(std::thread::hardware_concurrency());
    std::atomic<int> next = 0;
    const auto work = [&] {
        try {
            for (int index = next++; index < count; index = next++) {
                task(index);
            }
        } catch (...) {
            next = count;
            throw;
        }
    };
    std::vector<std::future<void>> helpers;
    for (int started = 1; started < std::min(count, threads > 0 ? threads : cores); ++started) {
        helpers.push_back(std::async(std::launch::async, work));
    }
    work();
    std::ranges::for_each(helpers, &std::future<void>::get);
}

} // namespace pairmark::stats
