#pragma once

#include "core/llm/Connection.h"

namespace pairmark {

/// In US dollars per million tokens.
struct Price {
    double input = 0;
    double cachedInput = 0;
    double output = 0;

    double costUsd(const Usage& usage) const;
};

/// Nothing if the model is not in the price table.
std::optional<Price> findPrice(const QString& model);

} // namespace pairmark
