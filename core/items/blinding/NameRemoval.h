#pragma once

#include <QString>

namespace pairmark::blinding {

/// Puts a placeholder for the name, in any order, case or accents, with or without a middle name.
/// One part of it goes too, unless it is an everyday word or the start of someone else's name.
void removeName(QString& text, const QString& name);

} // namespace pairmark::blinding
