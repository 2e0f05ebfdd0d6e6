#pragma once

#include <QString>

namespace pairmark::blinding {

/// Puts a placeholder for a labelled date or place of birth, age, gender, pronouns, nationality,
/// marital status or religion, in English, French, Spanish and German.
void removePersonalDetails(QString& text);

} // namespace pairmark::blinding
