#include "core/base/Concurrently.h"

#include "core/stats/Parallel.h"

#include <thread>

namespace pairmark {

void forEachConcurrently(std::size_t count, ProgressMeter& meter,
                         const std::function<void(std::size_t)>& work)
{
    const qint64 doneBefore = meter.done();
    const std::thread::id caller = std::this_thread::get_id();
    stats::parallelFor(int(count), 0, [&](int index) {
        work(std::size_t(index));
        if (std::this_thread::get_id() == caller) {
            meter.checkIn();
            meter.update(doneBefore + index);
        }
    });
    meter.update(doneBefore + qint64(count));
}

} // namespace pairmark
