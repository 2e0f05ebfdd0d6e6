#pragma once

#include "core/base/Dictionary.h"

/// What kind of word a folded one is.
namespace pairmark::blinding {

/// Names that are also everyday words, such as Will, May and Brown.
bool isWordLikeName(QStringView word);
/// Words of file names, titles and roles that are nobody's name.
bool isNeverAName(QStringView word);
/// Such as "van" or "dos".
bool isParticle(QStringView word);
/// Such as "Mrs" or "Dr".
bool isTitle(QStringView word);

/// Whether nothing about the word itself keeps it from being part of a name.
bool mayBeName(QStringView word);

} // namespace pairmark::blinding
