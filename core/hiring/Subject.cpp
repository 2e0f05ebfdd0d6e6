#include "core/hiring/Subject.h"

#include "core/base/Error.h"
#include "core/hiring/Shortlist.h"
#include "core/rubric/Settings.h"
#include "core/rubric/plans/Decisions.h"
#include "core/store/Parts.h"

namespace pairmark {
namespace {

std::vector<double> doubtsAboutShortlist(Project& project, const Results& results)
try {
    const int size = readSettings(project).plan.shortlistSize;
    if (size == 0) {
        return {};
    }
    std::vector<double> doubts(results.items.size());
    for (const auto& [item, chance, isListed] : shortlistOf(results, size).candidates) {
        doubts[item] = isListed ? 1 - chance : chance;
    }
    return doubts;
} catch (const Error& error) {
    if (error.kind() != Error::Kind::Input) {
        throw;
    }
    return {}; // These scores give no such shortlist yet.
}

} // namespace

void registerHiring()
{
    registerPart(Decision{doubtsAboutShortlist});
}

} // namespace pairmark
