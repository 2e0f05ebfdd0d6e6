#pragma once

#include "core/stats/Fit.h"

namespace pairmark::stats {

/// For each two of these features, the correlation of their true scores, from the calls that asked
/// about both by name. It is unknown unless both show that the items differ.
///
/// An item's showing in one call is set only against its showings in others. So neither noise,
/// which would lower the correlation, nor a call's shared luck, which would raise it, has any part.
std::vector<std::vector<Estimate>> likenesses(const Evidence& evidence,
                                              const std::vector<int>& features);

} // namespace pairmark::stats
