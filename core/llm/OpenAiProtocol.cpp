#include "core/llm/OpenAiProtocol.h"

#include "core/base/Tr.h"
#include "core/llm/Schema.h"

namespace pairmark::openai {
namespace {

using Kind = Fault::Kind;

Fault faultOf(int status, const Json& error)
{
    QString message = error.is_string() ? error.get<QString>() : stringAt(error, "/message");
    message = message.simplified();
    while (message.endsWith(u'.')) {
        message.chop(1);
    }
    const QString detail = message.isEmpty()
                               ? u"HTTP %1"_s.arg(status)
                               : u"HTTP %1: %2"_s.arg(QString::number(status), message);
    if (status == 401 || status == 403) {
        return {Kind::Fatal, Tr::tr("the key is missing or was not accepted (%1)").arg(detail)};
    }
    if (status == 402 || stringAt(error, "/type") == u"insufficient_quota") {
        return {Kind::Fatal, Tr::tr("the account has no credit left (%1)").arg(detail)};
    }
    if (status == 404 || status == 405 || (status >= 300 && status < 400)) {
        return {Kind::Fatal, Tr::tr("the endpoint or the model was not found (%1)").arg(detail)};
    }
    if (status < 300 || status == 408 || status == 409 || status == 429 || status >= 500) {
        return {Kind::Passing, Tr::tr("the server is busy or failing (%1)").arg(detail)};
    }
    return {Kind::Rejected, Tr::tr("the server rejected the request (%1)").arg(detail)};
}

std::optional<Usage> usageOf(const Json& response)
{
    const auto count = [&](const char* path) {
        return qint64(std::clamp(numberAt(response, path).value_or(0), 0.0, 1e9));
    };
    const Usage usage{.inputTokens = count("/usage/prompt_tokens"),
                      .cachedTokens = std::min(count("/usage/prompt_tokens_details/cached_tokens"),
                                               count("/usage/prompt_tokens")),
                      .outputTokens = count("/usage/completion_tokens")};
    return usage.inputTokens > 0 ? std::optional(usage) : std::nullopt;
}

} // namespace

Json requestBody(const Chat& chat, const Provider& provider, const QString& model,
                 int maxAnswerTokens)
{
    const Json shape = Json::parse(chat.schema.toStdString());
    // No temperature: many models refuse any but their own.
    return {
        {"model", model},
        {"messages", Json::array({{{"role", "system"}, {"content", chat.system}},
                                  {{"role", "user"}, {"content", chat.user}}})},
        {provider.maxTokensField.toStdString(), maxAnswerTokens},
        {"response_format",
         {{"type", "json_schema"},
          {"json_schema",
           {{"name", QString(chat.prompt).replace(u'.', u'-')},
            {"strict", true},
            {"schema", provider.acceptsSchemaBounds ? shape : schema::withoutBounds(shape)}}}}}};
}

Reply readResponse(int status, const QByteArray& body)
{
    const Json response = parseJson(body).value_or(Json());
    Reply reply{.content = stringAt(response, "/choices/0/message/content"),
                .usage = usageOf(response)};
    const QString finish = stringAt(response, "/choices/0/finish_reason");
    // Some servers report a failure inside a 200.
    if (const Json& error = valueAt(response, "/error");
        status != 200 || !error.is_null() || finish == u"error") {
        reply.fault = faultOf(status, error);
    } else if (!valueAt(response, "/choices/0/message").is_object()) {
        reply.fault = {Kind::Unreadable, Tr::tr("the reply is not a chat completion")};
    } else if (finish == u"length") {
        reply.fault = {Kind::Unfinished,
                       Tr::tr("the answer was cut off at the limit on its length")};
    } else if (finish == u"content_filter"
               || !stringAt(response, "/choices/0/message/refusal").isEmpty()) {
        reply.fault = {Kind::Unfinished, Tr::tr("the model refused to answer")};
    }
    return reply;
}

} // namespace pairmark::openai
