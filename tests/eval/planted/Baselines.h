#pragma once

#include "core/items/Items.h"
#include "core/judge/Pipeline.h"
#include "core/rubric/features/Features.h"
#include "core/stats/Fit.h"

namespace pairmark::test {

/// A rubric and its scores, by any method.
struct Finding {
    std::vector<Feature> features;
    stats::Matrix scores; ///< [feature][item]
    std::vector<RequestId> requests;
};

/// The ways of asking a model outright that the paper compares itself with. One reader sees every
/// text, or many see a few each and their rubrics are merged. One scorer rates every text, or each
/// text has its own.
Finding runBaseline(const Pipeline& pipeline, const QString& task, const std::vector<Item>& items,
                    bool hasManyReaders, bool hasManyScorers);

} // namespace pairmark::test
