#pragma once

#include "core/rubric/Ids.h"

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

/// What a wording says about one feature.
struct Meaning {
    FeatureId feature{};
    bool isReversed = false; ///< More of it is less of the feature, as "wordy" is of concision.

    bool operator==(const Meaning&) const = default;
};

/// A name under which criteria were cited, and where grouping has put it.
struct Wording {
    WordingId id{};
    QString name;
    QString description;
    bool isSorted = false; ///< Whether it has been held against every feature.
    int proposals = 0;     ///< The rounds of proposals that it was left over for.
    int timesCited = 0;
    /// Several for "spelling and grammar"; none if it is unsorted, or left over.
    std::vector<Meaning> meanings;
};

/// One meaning of a citation, as a fit needs it.
struct SortedCitation {
    ComparisonId comparison{};
    bool isSorted = false;
    std::optional<FeatureId> feature;
    bool firstWins = false; ///< On the feature.
};

void addCitations(Project& project, ComparisonId comparison,
                  const std::vector<Citation>& citations);
/// In order of comparison.
std::vector<SortedCitation> readCitations(Project& project);

/// Whether readWordings() has any that is not sorted, without counting them all.
bool hasUnsortedWordings(Project& project);
/// Whether the user has taken any wording out of every feature.
bool hasDiscardedWordings(Project& project);

/// Fills in each one's name and description.
void readWords(Project& project, std::vector<Wording>& wordings);

/// The wordings of the comparisons that count, most cited first.
std::vector<Wording> readWordings(Project& project);
/// Makes it sorted.
void setMeanings(Project& project, WordingId wording, const std::vector<Meaning>& meanings);
void setProposals(Project& project, WordingId wording, int proposals);
/// Makes every leftover wording unsorted again, because a new feature may fit it. Those that the
/// user took out of a feature stay out.
void reopenLeftovers(Project& project);

/// As Wording::proposals, for a wording that the user has placed.
inline constexpr int placedByUser = 1000;
/// Likewise, for one that the provider will not read. Grouping leaves both alone.
inline constexpr int refusedByJudge = 1001;

} // namespace pairmark
