#pragma once

#include <optional>

namespace pairmark {

/// How many tokens to have waiting in batches at once. An account's tier has a limit, which the
/// provider tells only by refusing a batch. So this starts under the lowest tier's, and doubles
/// until then.
class QueueAllowance {
public:
    /// Some providers count only requests.
    explicit QueueAllowance(bool countsTokens);
    /// Whether the present wave of batches may take another request. Its first always fits.
    bool hasRoomFor(double tokens) const;
    void take(double tokens);

    /// `limit` is the one that the provider has named, if any.
    void refuse(std::optional<double> limit);
    /// Call it once all of a wave's batches have ended. False if smaller ones would be refused too.
    bool endWave();

private:
    double m_allowed;
    double m_tokens = 0;
    int m_requests = 0;
    int m_refusedWaves = 0; ///< In a row.
    bool m_isRefused = false;
    bool m_hasMetLimit = false;
};

} // namespace pairmark
