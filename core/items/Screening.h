#pragma once

#include "core/items/Concerns.h"

namespace pairmark {

/// Takes out the characters that a reader cannot see, and returns what else a person should check
/// in this text before it is judged.
std::vector<Concern> screenText(QString& text);

/// Whether the text is nothing but a web address.
bool isBareLink(const QString& text);

/// Brings the concerns that are about the pile up to date, and which items stand in for others.
void screenPile(Project& project);

} // namespace pairmark
