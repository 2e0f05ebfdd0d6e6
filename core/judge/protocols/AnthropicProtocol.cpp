#include "core/base/Tr.h"
#include "core/judge/Pipeline.h"
#include "core/judge/protocols/Endpoint.h"
#include "core/judge/protocols/Protocol.h"

namespace pairmark {
namespace {

/// The Messages API.
class AnthropicProtocol final : public Protocol {
public:
    QUrl chatUrl(const Endpoint& endpoint) const override { return endpoint.route(u"/messages"_s); }
    QUrl modelsUrl(const Endpoint& endpoint) const override
    {
        return endpoint.route(u"/models?limit=1000"_s);
    }
    Headers headers() const override { return {{"anthropic-version", "2023-06-01"}}; }

    Json requestBody(const Chat& chat, const CallOptions& options) const override
    {
        const Json content = blocksOf(chat, {{"cache_control", {{"type", "ephemeral"}}}});
        Json body{{"model", options.model},
                  {"max_tokens", options.maxTokens()},
                  {"system", chat.system},
                  {"messages", Json::array({{{"role", "user"}, {"content", content}}})}};
        if (const Json shape = schemaFor(chat, options); !shape.is_null()) {
            body["output_config"]["format"] = {{"type", "json_schema"}, {"schema", shape}};
        }
        if (options.thinking && options.thinking >= Thinking::Low) {
            body["thinking"]["type"] = "adaptive";
            body["output_config"]["effort"] = nameOf(*options.thinking);
        } else if (options.thinking) {
            // With no tools to think between, the second is another way of turning it off.
            body["thinking"]["type"] =
                options.thinking == Thinking::None ? "disabled" : "between_tools";
        }
        return body;
    }

protected:
    Reply readAnswer(const Json& body) const override
    {
        Reply reply{.content = textOf(body)};
        if (valueAt(body, "/usage").is_object()) {
            const qint64 cached = tokensAt(body, "/usage/cache_read_input_tokens");
            const qint64 written = tokensAt(body, "/usage/cache_creation_input_tokens");
            reply.usage = {.inputTokens = tokensAt(body, "/usage/input_tokens") + cached + written,
                           .cachedTokens = cached,
                           .cacheWriteTokens = written,
                           .outputTokens = tokensAt(body, "/usage/output_tokens")};
        }
        const QString stop = stringAt(body, "/stop_reason");
        if (stop == u"refusal") {
            reply.fault = refused();
        } else if (stop == u"max_tokens" || stop == u"model_context_window_exceeded") {
            reply.fault = cutOff();
        } else if (!valueAt(body, "/content").is_array()) {
            reply.fault = notAnAnswer();
        }
        return reply;
    }
};

} // namespace

const Protocol& anthropicProtocol()
{
    static const AnthropicProtocol protocol;
    return protocol;
}

} // namespace pairmark
