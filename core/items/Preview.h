#pragma once

#include <QString>

#include <chrono>
#include <optional>

namespace pairmark {

/// What a step would send, where to and at what cost.
struct Preview {
    qint64 calls = 0;
    qint64 readings = 0;
    qint64 inputTokens = 0;
    qint64 outputTokens = 0;
    std::optional<double> costUsd;
    std::chrono::seconds duration{};
    QString text; ///< The same, for the user.
};

} // namespace pairmark
