#pragma once

#include <QString>

namespace pairmark::blinding {

enum class Reach {
    Anywhere,
    OnlyAlone, ///< On a line or in a field of its own, or after "I am": it may not be a name.
};

/// Puts a placeholder for the name, in any order, case or accents, with or without a middle name.
/// One part of it goes too, unless it is an everyday word or the start of someone else's name.
void removeName(QString& text, const QString& name, Reach reach);

} // namespace pairmark::blinding
