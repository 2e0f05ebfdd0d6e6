#pragma once

#include <QMap>
#include <QString>

namespace pairmark {

/// Names the application and loads its translations. Both programs call this once their
/// QCoreApplication exists, so that they share the user's settings and keys.
void setUpApplication();

/// Each one's name for itself, by its code.
QMap<QString, QString> languages();

/// The code that the user chose. Empty for the system's language.
QString chosenLanguage();

/// It holds for whatever is translated from now on, and is remembered.
void chooseLanguage(const QString& code);

/// Who an approval or a decision is recorded under: the name given or, with none, the one that was
/// last given in the window, or else the account's.
QString actingUser(const QString& given = {});
void rememberUser(const QString& name);

} // namespace pairmark
