#include "core/base/Concurrently.h"

#include <QScopeGuard>

#include <atomic>
#include <future>
#include <thread>

namespace pairmark {

void forEachConcurrently(std::size_t count, ProgressMeter& meter,
                         const std::function<void(std::size_t)>& work)
{
    const qint64 doneBefore = meter.done();
    std::atomic<std::size_t> next = 0;
    const auto takeTurns = [&](bool isCaller) {
        const auto stopOthers = qScopeGuard([&] { next = count; });
        for (std::size_t index = next++; index < count; index = next++) {
            work(index);
            if (isCaller) {
                meter.checkIn();
                meter.update(doneBefore + qint64(index));
            }
        }
    };
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < std::min<std::size_t>(count, std::thread::hardware_concurrency())) {
        helpers.push_back(std::async(std::launch::async, takeTurns, false));
    }
    takeTurns(true);
    std::ranges::for_each(helpers, &std::future<void>::get);
    meter.update(doneBefore + qint64(count));
}

} // namespace pairmark
