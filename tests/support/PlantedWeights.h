#pragma once

#include "tests/support/Worlds.h"

namespace pairmark::test {

/// The first four are the shares of 95% intervals that hold the planted value.
struct Recovery {
    double auditWeights = 0;
    double auditShares = 0;
    double numberWeights = 0;
    double yesNoWeights = 0;
    double accuracy = 0;
    double shuffledAccuracy = 0;
};

/// Plants random weights, a third of them 0, behind an overall verdict and two outcomes, and looks
/// for them in scores from 10 open comparisons an item. The result is a mean over the runs.
Recovery recoverWeights(const World& world, int items, int runs, int firstSeed);

} // namespace pairmark::test
