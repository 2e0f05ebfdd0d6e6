#pragma once

#include "core/items/Items.h"
#include "core/judge/Pipeline.h"

namespace pairmark {

/// For a preview of that many.
QString inspectionsText(qint64 count);

/// The calls of an inspection, one about each item. `ask` and `store` take an item's position, and
/// `store` must allow for a missing answer. Returns the requests.
std::vector<RequestId> readEachAlone(const Pipeline& pipeline,
                                     const std::vector<const Item*>& items,
                                     const std::function<RequestId(std::size_t)>& ask,
                                     const std::function<void(std::size_t, RequestId)>& store);

} // namespace pairmark
