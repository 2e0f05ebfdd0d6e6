#pragma once

#include <QString>

namespace pairmark::blinding {

/// Puts placeholders for the people named in a salutation or a school heading.
void removeAddressees(QString& text);

} // namespace pairmark::blinding
