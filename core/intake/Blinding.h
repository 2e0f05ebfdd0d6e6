#pragma once

#include "core/intake/Incoming.h"

namespace pairmark {

/// The item's text as the judge sees it, with placeholders for e-mail addresses, phone numbers,
/// profile links and the writer's name. The name is known from the table, the heading or
/// letterhead, "my name is", the sign-off, or a line that repeats the file's name. No other word
/// changes.
QString blinded(const IncomingItem& item);

} // namespace pairmark
