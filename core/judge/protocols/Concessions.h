#pragma once

#include "core/judge/protocols/Protocol.h"

namespace pairmark {

/// Servers that speak one protocol still differ in the options that they take, and few say so
/// beforehand. Given one's refusal, this gives the options to try next, if it is about one that can
/// be given up. Each step gives something up, so the steps come to an end.
std::optional<CallOptions> concede(CallOptions options, const QString& refusal);

} // namespace pairmark
