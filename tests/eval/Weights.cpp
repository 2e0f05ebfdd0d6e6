// Whether the audit and the outcome model recover planted weights, in simulated worlds.

#include "tests/support/PlantedWeights.h"

#include <iostream>
#include <print>

int main()
try {
    using namespace pairmark::test;
    std::puts("Simulated judge; 100 runs a row. 95% intervals that hold the planted value, and "
              "accuracy.\n"
              "world       items | audit shares number yes/no | accuracy shuffled");
    for (const World& world :
         {World{.name = "rich", .features = 8}, World{.name = "sparse", .citationBias = -3.5},
          World{.name = "correlated", .correlation = 0.6, .features = 8}}) {
        for (const int items : {60, 200, 1000}) {
            const Recovery mean = recoverWeights(world, items, 100, 1000);
            std::println("{:11} {:5} | {:.3f}  {:.3f}  {:.3f}  {:.3f} |    {:.3f}    {:.3f}",
                         world.name, items, mean.auditWeights, mean.auditShares, mean.numberWeights,
                         mean.yesNoWeights, mean.accuracy, mean.shuffledAccuracy);
        }
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
