#pragma once

#include "core/base/Json.h"
#include "core/llm/Connection.h"
#include "core/llm/Providers.h"

/// The chat completions API, which nearly every server speaks.
namespace pairmark::openai {

Json requestBody(const Chat& chat, const Provider& provider, const QString& model,
                 int maxAnswerTokens);

/// Reads any response, whatever its status and however malformed.
Reply readResponse(int status, const QByteArray& body);

} // namespace pairmark::openai
