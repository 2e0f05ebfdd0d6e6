#pragma once

#include "core/intake/blinding/Words.h"

#include <QStringList>

namespace pairmark::blinding {

/// What the writer calls themselves in a heading, a letterhead, "my name is" or a sign-off. Contact
/// details must have been removed first, as their placeholders mark a letterhead.
QStringList namesDeclaredIn(const QString& text);

/// How the text spells a name that is known only as "doejane". Empty if it does not.
QString nameSpelling(const Words& text, const QString& squashed);
/// The lone words of the text, such as "Jane", with which such a name starts or ends.
QStringList namePartsIn(const Words& text, const QString& squashed);

/// What is left of a file's name or its author's, without words such as "essay" and those that the
/// text is about.
QStringList namesSuggestedBy(const Words& text, QString label);

/// Puts placeholders for the people named in a salutation or a school heading.
void removeAddressees(QString& text);

} // namespace pairmark::blinding
