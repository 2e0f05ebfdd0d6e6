#pragma once

#include "core/hiring/Selection.h"
#include "core/stats/Contrasts.h"

namespace pairmark {

/// The hurdles that rates are taken at. Scoring above the median is one in New York City's rules.
enum class Stage { MustHaves, Listed, AboveMedian, Advanced };
inline constexpr std::array allStages{Stage::MustHaves, Stage::Listed, Stage::AboveMedian,
                                      Stage::Advanced};

/// How one group of applicants fared. Those who were left out, or have no score, are among them.
struct GroupRates {
    struct Passing {
        int count = 0;
        /// Their rate over the highest group's, which itself has no interval. Unknown for a group
        /// under 2% of those whose group is known, which does not set the standard either.
        stats::Ratio ratio;
    };

    QString group; ///< Empty for those whose group is not known.
    int count = 0;
    int leftOut = 0;
    std::array<Passing, allStages.size()> stages;

    const Passing& at(Stage stage) const { return stages.at(int(stage)); }
};

struct Impact {
    QString title;
    std::vector<GroupRates> groups; ///< The largest first, and the unknown last.
};

/// By each of the chosen columns and, if there are several, by all of them together.
std::vector<Impact> impactsOf(const Selection& selection);

/// Those of these columns whose names say that they hold groups.
QStringList groupColumnsAmong(QStringList names);

} // namespace pairmark
