#pragma once

#include "core/base/Json.h"
#include "core/judge/Providers.h"
#include "core/judge/requests/Connection.h"

namespace pairmark {

/// The failure that a response reports, in any provider's shape, even inside a 200.
std::optional<Fault> faultIn(int status, const Json& body, const Provider& provider);

/// Some servers cut a long prompt without a word, and only their token count gives it away.
std::optional<Fault> truncationIn(const Chat& chat, const Usage& usage, const Provider& provider);

/// A clause with a place for the details.
QString proxyWantsPassword();

} // namespace pairmark
