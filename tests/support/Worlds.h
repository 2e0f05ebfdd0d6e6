#pragma once

#include "core/stats/Evidence.h"
#include "core/stats/Fit.h"

#include <string>

namespace pairmark::test {

/// A population of items, and a judge that follows the choice model.
struct World {
    std::string name;
    double scoreSd = 1.5;
    double correlation = 0;     ///< Between any two features.
    double citationBias = -2.5; ///< The mean of γ, whose SD over features is 0.5.
    double positionBias = 0.3;
    int features = 16;
    int noiseFeatures = 0; ///< Further ones, on which all items are equal.
};

struct Simulation {
    std::vector<std::vector<double>> scores; ///< [feature][item], centred.
    stats::Evidence evidence;
};

Simulation simulate(const World& world, int items, int perItem, std::uint64_t seed);

std::vector<double> valuesOf(const std::vector<stats::Estimate>& scores);
double correlation(const std::vector<double>& one, const std::vector<double>& other);

} // namespace pairmark::test
