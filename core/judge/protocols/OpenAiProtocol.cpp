#include "core/base/Tr.h"
#include "core/judge/Pipeline.h"
#include "core/judge/protocols/Endpoint.h"
#include "core/judge/protocols/Protocol.h"

#include <QRegularExpression>

namespace pairmark {
namespace {

/// The chat completions API, which nearly every server speaks.
class OpenAiProtocol final : public Protocol {
public:
    QUrl chatUrl(const Endpoint& endpoint) const override
    {
        return endpoint.route(u"/chat/completions"_s);
    }
    QUrl modelsUrl(const Endpoint& endpoint) const override { return endpoint.route(u"/models"_s); }

    Json requestBody(const Chat& chat, const CallOptions& options) const override
    {
        const Provider& provider = options.provider;
        // No temperature: many models refuse any but their own.
        Json body{{"model", options.model},
                  {"messages", Json::array({{{"role", "system"}, {"content", chat.system}},
                                            {{"role", "user"}, {"content", chat.user}}})},
                  {provider.maxTokensField.toStdString(), options.maxTokens()}};
        if (const Json shape = schemaFor(chat, options); !shape.is_null()) {
            body["response_format"] = {{"type", "json_schema"},
                                       {"json_schema",
                                        {{"name", QString(chat.prompt).replace(u'.', u'-')},
                                         {"strict", true},
                                         {"schema", shape}}}};
        } else if (options.form != AnswerForm::Free) {
            body["response_format"] = {{"type", "json_object"}};
        }
        if (options.thinking && provider.thinksByTemplate) {
            body["chat_template_kwargs"] = {
                {"enable_thinking", options.thinking > Thinking::Minimal},
                {"reasoning_effort", nameOf(std::max(*options.thinking, Thinking::Low))}};
        } else if (options.thinking) {
            body["reasoning_effort"] = nameOf(*options.thinking);
        }
        if (provider.takesStoreFlag) {
            body["store"] = false;
        }
        // Left to themselves, these models charge for caching each pair of texts, which is never
        // read again.
        if (!provider.explicitCacheModels.isEmpty()
            && options.model.contains(QRegularExpression(provider.explicitCacheModels))) {
            const Json explicitly{{"mode", "explicit"}};
            body["prompt_cache_options"] = explicitly;
            body["messages"][1]["content"] =
                blocksOf(chat, {{"prompt_cache_breakpoint", explicitly}});
        }
        body.update(Json::parse(provider.extraBody.toStdString()));
        return body;
    }

protected:
    Reply readAnswer(const Json& body) const override
    {
        Reply reply{.content = textOf(valueAt(body, "/choices/0/message"))};
        if (const qint64 input = tokensAt(body, "/usage/prompt_tokens"); input > 0) {
            // Some servers count thinking in the total only.
            reply.usage = {.inputTokens = input,
                           .cachedTokens =
                               tokensAt(body, "/usage/prompt_tokens_details/cached_tokens"),
                           .cacheWriteTokens =
                               tokensAt(body, "/usage/prompt_tokens_details/cache_write_tokens"),
                           .outputTokens = std::max(tokensAt(body, "/usage/completion_tokens"),
                                                    tokensAt(body, "/usage/total_tokens") - input),
                           .costUsd = numberAt(body, "/usage/cost")};
        }
        const QString finish = stringAt(body, "/choices/0/finish_reason");
        // Gemini adds the reason, as in "content_filter: PROHIBITED_CONTENT".
        if (finish.startsWith(u"content_filter")
            || !stringAt(body, "/choices/0/message/refusal").isEmpty()) {
            reply.fault = refused();
        } else if (finish == u"length") {
            reply.fault = cutOff();
        } else if (!valueAt(body, "/choices/0/message").is_object()) {
            reply.fault = notAnAnswer();
        }
        return reply;
    }
};

} // namespace

const Protocol& openAiProtocol()
{
    static const OpenAiProtocol protocol;
    return protocol;
}

} // namespace pairmark
