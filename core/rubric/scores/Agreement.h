#pragma once

#include "core/base/Monitor.h"
#include "core/rubric/scores/Results.h"

/// The user's own check on the judge.
namespace pairmark {

/// One of the user's verdicts, against scores that their verdicts had no part in.
struct CheckedVerdict {
    std::size_t winner = 0;
    std::size_t loser = 0;
    double support = 0; ///< By those scores, the chance that the winner is the stronger.
};

/// Fits the scores again without the user's verdicts, which would otherwise vouch for themselves.
std::vector<CheckedVerdict> checkOwnVerdicts(Project& project, Monitor& monitor);

/// What the user's verdicts do to these scores, in a sentence.
QString effectOfOwnVerdicts(const Results& published);

/// How often the model agrees with the user. Empty if they have judged nothing.
QString agreementText(const std::vector<CheckedVerdict>& verdicts);

} // namespace pairmark
