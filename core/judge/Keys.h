#pragma once

#include "core/judge/protocols/Endpoint.h"

#include <QFuture>

namespace pairmark {

// Keys live in the system keychain, one for each origin, or in the environment. Call these on the
// main thread, whose event loop the keychain needs. Neither future is ever left waiting.

/// PAIRMARK_API_KEY if it is set, otherwise the keychain's entry, otherwise an empty string.
QFuture<QString> readKey(const Endpoint& endpoint);

/// False if there is no keychain. The key is never kept anywhere else instead.
QFuture<bool> storeKey(const Endpoint& endpoint, const QString& key);

} // namespace pairmark
