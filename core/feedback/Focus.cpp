#include "core/feedback/Focus.h"

#include <ranges>

namespace pairmark {

Focus focusOf(const Results& results, std::size_t item)
{
    constexpr std::size_t maxPoints = 3;
    std::vector<std::pair<double, const Feature*>> profile;
    for (const auto& [index, fitted] : std::views::enumerate(results.scored())) {
        if (const stats::Estimate score = fitted->scores[item];
            index > 0 && score.isKnown() && results.weightOf(fitted->feature) > 0) {
            profile.emplace_back(score.value / std::sqrt(results.covariance[index][index]),
                                 &fitted->feature);
        }
    }
    std::ranges::stable_sort(profile, {}, &decltype(profile)::value_type::first);
    Focus focus;
    const std::size_t count =
        std::min({maxPoints, profile.size(), std::max<std::size_t>(1, profile.size() / 3)});
    for (std::size_t rank = 0; rank < count; ++rank) {
        focus.strongest.push_back(profile[profile.size() - 1 - rank].second);
        focus.weakest.push_back(profile[rank].second);
    }
    return focus;
}

} // namespace pairmark
