#pragma once

#include "core/items/blinding/Words.h"

#include <QStringList>

namespace pairmark::blinding {

/// How the text spells a name that is known only as "doejane". Empty if it does not.
QString nameSpelling(const Words& text, const QString& squashed);
/// The lone words of the text, such as "Jane", with which such a name starts or ends.
QStringList namePartsIn(const Words& text, const QString& squashed);

/// What is left of a file's name or its author's, without words such as "essay" and those that the
/// text is about.
QStringList namesSuggestedBy(const Words& text, QString label);

} // namespace pairmark::blinding
