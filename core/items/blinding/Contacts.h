#pragma once

#include <QString>

namespace pairmark::blinding {

/// Puts placeholders for e-mail addresses, phone numbers, profile links, street addresses and
/// labelled student numbers.
void removeContactDetails(QString& text);

/// Takes out what belongs to a removed address on its line and those above, such as a house's or a
/// village's name. The writer's name looks the same, so this comes after that has been found.
void absorbAddressLines(QString& text);

} // namespace pairmark::blinding
