#pragma once

#include "core/project/Concerns.h"

namespace pairmark {

/// Takes out the characters that a reader cannot see, and returns what else a person should check
/// in this text before it is judged.
std::vector<Concern> screenText(QString& text);

/// Whether the text is nothing but a web address.
bool isBareLink(const QString& text);

/// Brings up to date the concerns that depend on the other items: duplicates, and being very short.
void screenPile(Project& project);

} // namespace pairmark
