#pragma once

#include "core/project/Ids.h"

#include <QString>

#include <optional>
#include <vector>

namespace pairmark {

/// A difference in the judge's own words.
struct Citation {
    QString name;
    QString description;
    bool firstWins = false;
};

/// A name under which criteria were cited, and where grouping has put it.
struct Wording {
    WordingId id{};
    QString name;
    QString description;
    bool isSorted = false;            ///< Whether it has been held against every feature.
    std::optional<FeatureId> feature; ///< Nothing if unsorted, or left over.
    int proposals = 0;                ///< The rounds of proposals that it was left over for.
    int timesCited = 0;
};

/// A citation as a fit needs it.
struct SortedCitation {
    ComparisonId comparison{};
    bool isSorted = false;
    std::optional<FeatureId> feature;
    bool firstWins = false;
};

void addCitations(Project& project, ComparisonId comparison,
                  const std::vector<Citation>& citations);
/// In order of comparison.
std::vector<SortedCitation> readCitations(Project& project);

/// Whether readWordings() has any that is not sorted, without counting them all.
bool hasUnsortedWordings(Project& project);
/// The wordings of the comparisons that count, most cited first.
std::vector<Wording> readWordings(Project& project);
void updateWording(Project& project, const Wording& wording);
/// Makes every leftover wording unsorted again, because a new feature may fit it.
void reopenLeftovers(Project& project);

} // namespace pairmark
