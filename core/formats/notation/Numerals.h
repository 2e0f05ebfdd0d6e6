#pragma once

#include <QString>

namespace pairmark {

/// A list item's number in the style of "a", "A", "i" or "I", and otherwise in digits.
QString numeral(qint64 number, QStringView style);

} // namespace pairmark
