#pragma once

#include "core/rubric/Ids.h"
#include "core/stats/Fit.h"

#include <QByteArray>

namespace pairmark {

/// One comparison as one of its items had it.
struct Encounter {
    struct Shown {
        ItemId item{}; ///< None for an anchor. It may since have been erased, and its text too.
        TextId text{}; ///< As the judge saw it.
        double score = stats::unknown; ///< Overall.
    };

    int judge = 0; ///< Into Results::judges, or past their end for the one that scores late items.
    int place = 0; ///< The item's own, among those shown.
    std::vector<Shown> shown;
    std::vector<stats::Verdict> verdicts; ///< For each of Results::scored(), on each pair.

    int size() const { return int(shown.size()); }
    /// The places but its own.
    std::vector<int> others() const;

    /// Between the item and the one in that place, on that one of Results::scored().
    stats::Verdict verdictOn(std::size_t scored, int other) const;
    /// +1 if the item was the stronger, -1 if the weaker, or else 0.
    int outcomeOn(std::size_t scored, int other) const
    {
        return direction(verdictOn(scored, other)) * (place < other ? 1 : -1);
    }
    /// Nothing if it was not asked about.
    std::optional<stats::Order> orderOn(std::size_t scored) const;
};

/// As a frozen scale keeps an item's encounters.
QByteArray packRecord(const std::vector<Encounter>& record);
std::vector<Encounter> unpackRecord(const QByteArray& lines, std::size_t scoredCount);

/// A verdict as one character, in records and in a scale's grounds.
constexpr char characterOf(stats::Verdict verdict)
{
    return char('0' + int(verdict));
}

constexpr stats::Verdict verdictOf(char character)
{
    return stats::Verdict(std::clamp(character - '0', 0, stats::verdictKinds - 1));
}

} // namespace pairmark
