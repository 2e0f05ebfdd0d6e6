#pragma once

#include <QString>

namespace pairmark::blinding {

/// Puts placeholders for e-mail addresses, phone numbers, profile links, street addresses and
/// labelled student numbers.
void removeContactDetails(QString& text);

} // namespace pairmark::blinding
