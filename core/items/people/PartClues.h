#pragma once

#include "core/items/people/Parts.h"

/// What a file's name, a column's heading or a text itself says about a part and its writer.
namespace pairmark {

/// Empty if it names none.
QString kindInLabel(const QString& label);
/// By its title or its sections.
bool looksLikeCv(const QString& text);

/// A letter, unless its path or its text says otherwise.
QString kindOfDocument(const QString& path, const QString& text);

/// Fills in whichever of the kind, the writer and the e-mail address the part lacks.
void identify(Part& part);

/// Equal for "Doe, Jane", "JaneDoe" and "JANE DOË". Empty for less than a full name.
QString nameKey(const QString& name);
/// Whether either is unknown, or they have a word in common.
bool mayBeOneName(const QString& first, const QString& second);
/// Whether nothing in the one contradicts the other, as holds of "M. Garcia" and "Maria Garcia".
bool namesAgree(const QString& first, const QString& second);
/// Of two spellings of one name, the one that keeps its accents, spaces and small letters.
const QString& betterSpelling(const QString& first, const QString& second);

} // namespace pairmark
