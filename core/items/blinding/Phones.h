#pragma once

#include <QString>

namespace pairmark::blinding {

/// Puts a placeholder for each number that has a country's code, follows a word such as "ring", or
/// is written just as some country writes its telephone numbers.
void removePhoneNumbers(QString& text);

} // namespace pairmark::blinding
