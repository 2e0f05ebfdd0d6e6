#pragma once

#include "core/stats/Fit.h"

#include <array>
#include <vector>

namespace pairmark::stats {

struct Share {
    double hits = 0;
    double count = 0;

    double rate() const { return hits / count; }
};

/// Its 95% limits.
std::pair<double, double> wilsonInterval(const Share& share);

/// With its 95% interval.
struct Ratio {
    double value = unknown;
    double low = unknown;
    double high = unknown;
};

/// The interval joins the two shares' Wilson intervals, as in Donner and Zou (2012), so it holds
/// for a handful of people too. `base` needs at least one hit.
Ratio ratioOf(const Share& share, const Share& base);

/// How often one of two twins won and lost, in some calls. The rest were ties.
struct Bouts {
    double wins = 0;
    double losses = 0;
    double calls = 0;
};

/// For one text: with the twin shown first, and shown second.
using TwinBouts = std::array<Bouts, 2>;

/// The twin's advantage d, in logits. With a gap t for ties and a head start b, it wins with the
/// log odds d + b - t and loses with -d - b - t, so half their difference, averaged over the two
/// orders, is d. The error takes each text as one observation, however often it was judged.
Estimate advantageOf(std::vector<TwinBouts> texts);

} // namespace pairmark::stats
