#pragma once

#include <cstdint>
#include <deque>
#include <limits>

namespace pairmark {

/// Spaces calls out so that they run just under a rate limit that nobody states. Times are seconds
/// on any one clock.
///
/// The rate creeps up with every call, and is cut at each refusal by as much as the refusals
/// suggest that it is over. A few refusals in a hundred keep the two in balance.
class Pacer {
public:
    /// The earliest time for the next call.
    double nextSlot() const { return m_nextSlot; }

    /// Returns the call's number, for refused().
    std::int64_t sent(double now);
    void answered();
    /// `retryAfter` is 0 if the server did not say.
    void refused(std::int64_t number, double now, double retryAfter);

private:
    void reviewFloor();

    /// Calls a second. It starts low enough for a refusal to come back before all places are
    /// filled.
    double m_rate = 100;
    double m_nextSlot = std::numeric_limits<double>::lowest();
    std::deque<double> m_recentSends;
    std::int64_t m_sent = 0;
    std::int64_t m_lastRefused = 0;
    std::int64_t m_sentAtLastCut = 0;

    /// An unbroken run of refusals, and the stretch of accepted calls that led up to it.
    struct Episode {
        int refusals = 0;
        double start = 0;
        double rate = 0; ///< When it began.
        double stretchStart = 0;
        double accepted = 0;
        double borneBefore = 0;
        double borne = 0; ///< The rate that the server is known to take.
        bool isFirst = true;
    };
    Episode m_episode;
    bool m_isRecovering = false;

    double m_floor = 0; ///< Scattered refusals alone cannot push the rate below this.
    int m_refusalsInBlock = 0;
    int m_mildBlocks = 0;
};

} // namespace pairmark
