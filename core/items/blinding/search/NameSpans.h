#pragma once

#include "core/items/blinding/Words.h"

#include <optional>

namespace pairmark::blinding {

/// Words of a text that are written as a name is, with any initials and particles.
struct NameSpan {
    qsizetype first = 0;
    qsizetype last = 0;
    QStringList parts; ///< Folded, without initials and particles.
    int initials = 0;

    bool isFull() const { return !parts.isEmpty() && parts.size() + initials > 1; }
};

/// How much the words before a place say that a name follows.
enum class Expectation {
    None,   ///< Only capitalised words that may be names.
    Likely, ///< In a heading: also in lower case, or with the surname first.
    Sure,   ///< After "Name:": also everyday words.
};

/// The name that starts at this word, or after a title there.
std::optional<NameSpan> nameAt(const Words& words, qsizetype first, Expectation expectation);

} // namespace pairmark::blinding
