#include "core/judge/requests/Pacer.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace pairmark {
namespace {

constexpr double gentleCut = 0.95;
constexpr double creep = 0.0008;
/// The longer the run of calls without a refusal, measured in these, the faster the rate creeps.
constexpr double usualStreak = 30;
/// Growth after a cut that no measurement backs: the server may only have been shut for a while.
constexpr double recovery = 0.15;
constexpr double minRate = 1.0 / 60;
constexpr double maxRate = 1e6;
/// After this many refusals in a row, every call waits for as long as the server asks.
constexpr int blockade = 5;
constexpr int blockSize = 30;

} // namespace

std::int64_t Pacer::sent(double now)
{
    if (m_sent++ == 0) {
        m_episode.start = now;
    }
    m_recentSends.push_back(now);
    if (m_recentSends.size() > 64) {
        m_recentSends.pop_front();
    }
    if (m_lastRefused > 0) {
        const double streak = double(m_sent - m_lastRefused) / usualStreak;
        // A window hides an overshoot until it is used up, so only a very long streak justifies
        // haste.
        const double growth = std::min(streak > 6 ? 0.02 : 0.004, creep * (1 + streak * streak));
        m_rate = std::min(m_rate * (1 + (m_isRecovering ? recovery : growth)), maxRate);
    }
    if (m_sent % blockSize == 0) {
        reviewFloor();
    }
    // A timer that fires a little late does not cost a slot.
    m_nextSlot = std::max(m_nextSlot, now - 0.005) + 1 / m_rate;
    return m_sent;
}

void Pacer::answered()
{
    if (m_lastRefused == 0) {
        m_rate = std::min(m_rate * 1.003, maxRate);
    }
}

void Pacer::refused(std::int64_t number, double now, double retryAfter)
{
    const bool isFirst = m_lastRefused == 0;
    const auto accepted = double(std::max<std::int64_t>(0, number - m_lastRefused - 1));
    m_lastRefused = std::max(m_lastRefused, number);
    ++m_refusalsInBlock;
    if (number <= m_sentAtLastCut) {
        return; // It left before the last cut, and says nothing about the present rate.
    }
    m_sentAtLastCut = m_sent;
    if (accepted > 0 || isFirst || m_episode.refusals >= blockade) {
        m_episode = {.start = now,
                     .stretchStart = m_episode.start,
                     .accepted = accepted,
                     .borneBefore = m_episode.borne,
                     .isFirst = isFirst};
        // Where the number of places held calls back, the rate has run ahead of what was sent.
        if (const double span = now - m_recentSends.front(); m_recentSends.size() > 1 && span > 0) {
            m_rate = std::min(m_rate, 1.5 * double(m_recentSends.size()) / span);
        }
        m_episode.rate = m_rate;
    }
    const bool mustWait = ++m_episode.refusals >= blockade && retryAfter > 0;
    // Until then each refusal in a row lengthens the gap, which gets past the end of a short window
    // sooner than a wait that has been rounded up to a second.
    const double gap = std::min(8.0, std::pow(2.5, m_episode.refusals - 1) / m_episode.rate);
    const double resume =
        now + (mustWait ? retryAfter : std::min(gap, retryAfter > 0 ? retryAfter : gap));

    // If k calls pass for each one refused, the limit is at most (k + 1) / (k + 2) of the rate.
    m_rate *= std::min(gentleCut, (accepted + 1) / (accepted + 2));
    // The server is known to bear what it took between two episodes. Before the first it may have
    // been spending an allowance that it had saved up, unless it now says when that returns.
    if (!m_episode.isFirst || mustWait) {
        const double rounding = mustWait ? std::min(0.5, retryAfter / 2) : 0;
        const double taken =
            m_episode.accepted / std::max(resume - rounding - m_episode.stretchStart, 1e-6);
        // A long stretch may have run below the limit, so it cannot lower what is known by much.
        m_episode.borne =
            std::max(taken, m_episode.accepted >= 12 ? 0.98 * m_episode.borneBefore : 0);
        m_rate = std::max(m_rate, std::min(m_episode.borne, gentleCut * m_episode.rate));
    }
    m_isRecovering = m_episode.borne == 0 && (m_episode.accepted == 0 || m_episode.refusals > 2);
    if (m_isRecovering) {
        m_rate = std::max(m_rate, 1 / (retryAfter > 0 ? 2 * retryAfter : 8));
    }
    m_rate = std::max({m_rate, m_floor, minRate});
    m_nextSlot = std::max({m_nextSlot, now + 1 / m_rate, resume});
    if (mustWait) {
        m_recentSends.clear();
    }
}

/// A server that refuses a few calls at any rate would be cut for ever. While it takes more than
/// three calls in four, a real limit is over three quarters of the rate, so half is a safe floor.
void Pacer::reviewFloor()
{
    const int refusals = std::exchange(m_refusalsInBlock, 0);
    const bool isHarsh = refusals > blockSize / 4;
    m_mildBlocks = refusals == 0 || isHarsh ? 0 : m_mildBlocks + 1;
    m_floor = isHarsh ? 0 : std::max(0.99 * m_floor, m_mildBlocks >= 2 ? m_rate / 2 : 0);
}

} // namespace pairmark
