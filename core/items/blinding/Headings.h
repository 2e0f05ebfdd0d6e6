#pragma once

#include "core/items/blinding/Words.h"

namespace pairmark::blinding {

struct HeadingNames {
    QStringList certain;  ///< What the writer calls themselves.
    QStringList possible; ///< Lines that look like a name, but may be a title or a company.
};

/// From a heading, a letterhead, "my name is" or a sign-off. Contact details must have been removed
/// first, as their placeholders mark a letterhead.
HeadingNames namesInHeadings(const Words& text, const QString& knownName);

/// Puts placeholders for the people named in a salutation or a school heading.
void removeAddressees(QString& text);

} // namespace pairmark::blinding
