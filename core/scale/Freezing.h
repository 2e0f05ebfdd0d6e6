#pragma once

#include "core/base/Monitor.h"
#include "core/items/Items.h"

namespace pairmark {

/// The first scale needs no name. Returns a sentence that says what happened.
QString freeze(Project& project, const QString& name, Monitor& monitor);

/// For a step that is to rest on frozen scores. It does nothing if the project has a scale.
void freezeUnlessFrozen(Project& project, Monitor& monitor);

/// A name for the next version that is still free, such as "v2".
QString nextScaleName(const QStringList& taken);

/// For a TextWatcher: only the user's express wish parts an item from its frozen scores.
void guardFrozenText(Project& project, const Item& stored, bool isReplacing);

} // namespace pairmark
