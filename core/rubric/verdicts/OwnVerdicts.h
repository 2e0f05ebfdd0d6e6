#pragma once

#include "core/items/Items.h"
#include "core/rubric/verdicts/Comparisons.h"

/// The user as a judge. Their verdicts are on the overall score, and enter the fit as another
/// judge's.
namespace pairmark {

struct OwnVerdict {
    ItemId first{};
    ItemId second{};
    bool firstWins = false;
};

/// Those that count, oldest first.
std::vector<OwnVerdict> readOwnVerdicts(Project& project);
void addOwnVerdict(Project& project, const OwnVerdict& verdict);
/// Throws if there is none.
void undoOwnVerdict(Project& project);

/// A new pair, of the items that the user has seen least. It pays no heed to the scores, so that
/// the agreement with the model is a fair sample. Each number of `skips` gives another.
std::optional<stats::Pair> nextPairToJudge(const std::vector<Item>& items,
                                           const std::vector<OwnVerdict>& earlier, int skips = 0);

/// As addOwnVerdict(), with the items by identifier or name.
void judgePair(Project& project, const QString& first, const QString& second, bool firstWins);

} // namespace pairmark
