#include "core/items/ReadingAlone.h"

#include "core/base/Tr.h"
#include "core/store/Operation.h"

#include <ranges>
#include <set>

namespace pairmark {

QString inspectionsText(qint64 count)
{
    return Tr::tr("%Ln text(s) to read one by one.", nullptr, int(count));
}

std::vector<RequestId> readEachAlone(const Pipeline& pipeline,
                                     const std::vector<const Item*>& items,
                                     const std::function<RequestId(std::size_t)>& ask,
                                     const std::function<void(std::size_t, RequestId)>& store)
{
    std::vector<RequestId> requests;
    recordWork(pipeline.project(), [&] {
        requests.assign_range(std::views::iota(0UZ, items.size()) | std::views::transform(ask));
    });
    const auto storeAll = [&] {
        for (const auto& [index, request] : std::views::enumerate(requests)) {
            store(index, request);
        }
    };
    // A run that a cost cap or a request file stops short still gives what it has, when it is
    // repeated.
    recordWork(pipeline.project(), storeAll);
    pipeline.answer(Tr::tr("Reading each text"),
                    requests | std::ranges::to<std::set>() | std::ranges::to<std::vector>());
    recordWork(pipeline.project(), storeAll);
    pipeline.noteRefused(requests, [&](std::size_t index) { return items[index]->label(); });
    return requests;
}

} // namespace pairmark
