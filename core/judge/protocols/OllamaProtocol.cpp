#include "core/base/Tr.h"
#include "core/judge/Pipeline.h"
#include "core/judge/protocols/Endpoint.h"
#include "core/judge/protocols/Protocol.h"

#include <QRegularExpression>

namespace pairmark {
namespace {

/// Ollama's own API. Its OpenAI-style one cannot be told to read a whole prompt or fail.
class OllamaProtocol final : public Protocol {
public:
    QUrl chatUrl(const Endpoint& endpoint) const override
    {
        return root(endpoint).route(u"/api/chat"_s);
    }
    QUrl modelsUrl(const Endpoint& endpoint) const override
    {
        return root(endpoint).route(u"/api/tags"_s);
    }

    Json requestBody(const Chat& chat, const CallOptions& options) const override
    {
        Json body{{"model", options.model},
                  {"messages", Json::array({{{"role", "system"}, {"content", chat.system}},
                                            {{"role", "user"}, {"content", chat.user}}})},

                  {"stream", false},
                  {"truncate", false},
                  {"shift", false},
                  {"options",
                   {{"num_ctx", options.contextTokens}, {"num_predict", options.maxTokens()}}}};
        if (options.form != AnswerForm::Free) {
            body["format"] =
                options.form == AnswerForm::Schema ? schemaFor(chat, options) : Json("json");
        }
        if (options.thinking) {
            body["think"] =
                options.thinking >= Thinking::Low ? Json(nameOf(*options.thinking)) : Json(false);
        }
        return body;
    }

protected:
    Reply readAnswer(const Json& body) const override
    {
        Reply reply{.content = textOf(valueAt(body, "/message"))};
        if (const qint64 input = tokensAt(body, "/prompt_eval_count"); input > 0) {
            reply.usage = {.inputTokens = input, .outputTokens = tokensAt(body, "/eval_count")};
        }
        if (stringAt(body, "/done_reason") == u"length") {
            reply.fault = cutOff();
        } else if (!valueAt(body, "/message").is_object()) {
            reply.fault = notAnAnswer();
        }
        return reply;
    }

private:
    static Endpoint root(const Endpoint& endpoint)
    {
        static const QRegularExpression api(u"/(v1|api|api/chat)$"_s);
        return Endpoint(endpoint.text().remove(api));
    }
};

} // namespace

const Protocol& ollamaProtocol()
{
    static const OllamaProtocol protocol;
    return protocol;
}

} // namespace pairmark
