#pragma once

#include <QStringList>

namespace pairmark::blinding {

/// Puts placeholders for e-mail addresses, phone numbers, profile links, street addresses and
/// labelled student numbers.
void removeContactDetails(QString& text);

/// The first few, in lower case.
QStringList emailAddressesIn(const QString& text);

/// Puts a placeholder for a user name or a site that is made of these folded words.
void removeHandles(QString& text, const QStringList& nameParts);

/// Takes out what belongs to a removed address on its line and those above, such as a house's or a
/// village's name. The writer's name looks the same, so this comes after that has been found.
void absorbAddressLines(QString& text);

} // namespace pairmark::blinding
