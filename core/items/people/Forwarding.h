#pragma once

#include "core/items/import/Incoming.h"

namespace pairmark {

/// An e-mail is its sender's, unless a letter or a CV in it is plainly somebody else's, as an
/// agency's or a job board's is. Each of its parts then becomes an item that owes nothing to the
/// sender.
std::vector<IncomingItem> withoutForwarders(std::vector<IncomingItem> incoming);

} // namespace pairmark
