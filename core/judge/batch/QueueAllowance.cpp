#include "core/judge/batch/QueueAllowance.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace pairmark {
namespace {

// Of OpenAI's lowest tier, and of Anthropic's.
constexpr double lowestTierTokens = 2'000'000;
constexpr int maxQueuedRequests = 100'000;
/// Our count of tokens is only an estimate.
constexpr double shareOfLimit = 0.7;
/// After this many, it is other work that fills the queue.
constexpr int maxRefusedWaves = 4;

} // namespace

QueueAllowance::QueueAllowance(bool countsTokens)
    : m_allowed(countsTokens ? shareOfLimit * lowestTierTokens
                             : std::numeric_limits<double>::infinity())
{}

bool QueueAllowance::hasRoomFor(double tokens) const
{
    return m_requests == 0 || (m_tokens + tokens <= m_allowed && m_requests < maxQueuedRequests);
}

void QueueAllowance::take(double tokens)
{
    m_tokens += tokens;
    ++m_requests;
}

void QueueAllowance::refuse(std::optional<double> limit)
{
    m_allowed = std::min(m_allowed, limit ? shareOfLimit * *limit : m_allowed);
    m_isRefused = m_hasMetLimit = true;
}

bool QueueAllowance::endWave()
{
    const double queued = std::exchange(m_tokens, 0);
    m_requests = 0;
    if (std::exchange(m_isRefused, false)) {
        m_allowed = queued > 0 ? std::min(m_allowed, queued / 2) : m_allowed;
        return ++m_refusedWaves < maxRefusedWaves;
    }
    m_refusedWaves = 0;
    m_allowed = m_hasMetLimit ? m_allowed : std::max(m_allowed, 2 * queued);
    return true;
}

} // namespace pairmark
