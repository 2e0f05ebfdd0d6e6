#include "core/rubric/plans/Decisions.h"

#include "core/store/Parts.h"

namespace pairmark {

std::vector<double> doubtsAboutDecisions(Project& project, const Results& results)
{
    std::vector<double> greatest;
    for (const Decision& decision : registered<Decision>()) {
        const std::vector<double> doubts = decision.doubts(project, results);
        greatest.resize(std::max(greatest.size(), doubts.size()));
        std::ranges::transform(doubts, greatest, greatest.begin(), std::ranges::max);
    }
    return greatest;
}

} // namespace pairmark
