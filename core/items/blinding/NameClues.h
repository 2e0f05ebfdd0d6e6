#pragma once

#include "core/items/blinding/Words.h"

#include <QStringList>

namespace pairmark::blinding {

/// How the text spells a name that is known only as "doejane". Empty if it does not.
QString nameSpelling(const Words& text, const QString& squashed);
/// The lone words of the text, such as "Jane", with which such a name starts or ends.
QStringList namePartsIn(const Words& text, const QString& squashed);

/// The runs of words in a file's name that may be a person's, as the name spells them, leaving out
/// any that the text is about.
QStringList namesSuggestedBy(const Words& text, QString label);

/// With a space wherever a capital starts a new word, as in "JaneDoe".
QString withHumpsSpaced(QString label);

} // namespace pairmark::blinding
