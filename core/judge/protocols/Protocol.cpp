#include "core/judge/protocols/Protocol.h"

#include "core/base/Tr.h"
#include "core/judge/Pipeline.h"
#include "core/judge/Schema.h"
#include "core/judge/protocols/Faults.h"

#include <QRegularExpression>

namespace pairmark {

Reply Protocol::readResponse(int status, const Json& body, const Provider& provider) const
{
    if (std::optional<Fault> fault = faultIn(status, body, provider)) {
        // Tokens that were generated before the failure are billed all the same.
        return {.usage = status == 200 ? readAnswer(body).usage : std::nullopt,
                .fault = std::move(fault)};
    }
    return readAnswer(body);
}

Json Protocol::schemaFor(const Chat& chat, const CallOptions& options)
{
    if (options.form != AnswerForm::Schema) {
        return {};
    }
    const Json shape = Json::parse(chat.schema.toStdString());
    const Json sized = options.provider.isFree ? shape : schema::withinLimits(shape);
    return options.provider.acceptsSchemaBounds || sized.is_null() ? sized
                                                                   : schema::withoutBounds(sized);
}

Json Protocol::blocksOf(const Chat& chat, const Json& cacheMark)
{
    Json blocks = Json::array();
    // An empty block is refused.
    if (chat.sharedLength > 0) {
        blocks.push_back({{"type", "text"}, {"text", chat.sharedPart()}});
        blocks.back().update(cacheMark);
    }
    if (chat.sharedLength < chat.user.size()) {
        blocks.push_back({{"type", "text"}, {"text", chat.ownPart()}});
    }
    return blocks;
}

QString Protocol::textOf(const Json& message)
{
    QString text;
    // A lone string is iterated as a list of one.
    for (const Json& chunk : valueAt(message, "/content")) {
        const bool isProse = stringAt(chunk, "/type").isEmpty()
                             || stringAt(chunk, "/type") == u"text"
                             || stringAt(chunk, "/type") == u"output_text";
        text += isProse ? stringAt(chunk, chunk.is_string() ? "" : "/text") : QString();
    }
    // A server that never sees the thinking end files the answer under it. An object with more
    // thoughts after it was only a draft.
    static const QRegularExpression endsInObject(uR"(\}\s*(```\s*)?\z)"_s);
    for (const char* path : {"/reasoning_content", "/reasoning", "/thinking"}) {
        if (text.trimmed().isEmpty() && stringAt(message, path).contains(endsInObject)) {
            text = stringAt(message, path);
        }
    }
    return text;
}

qint64 Protocol::tokensAt(const Json& body, const char* path)
{
    return qint64(std::clamp(numberAt(body, path).value_or(0), 0.0, 1e9));
}

Fault Protocol::cutOff()
{
    return {Fault::Kind::Unfinished, Tr::tr("the answer was cut off at the limit on its length")};
}

Fault Protocol::refused()
{
    return {.kind = Fault::Kind::Unfinished,
            .cause = Tr::tr("the model refused to answer"),
            .objection = Objection::Stated};
}

Fault Protocol::notAnAnswer()
{
    return {Fault::Kind::Unreadable, Tr::tr("the reply is not in the provider's format")};
}

const Protocol& protocolOf(const Provider& provider)
{
    if (provider.protocol == u"anthropic") {
        return anthropicProtocol();
    }
    return provider.protocol == u"ollama" ? ollamaProtocol() : openAiProtocol();
}

std::vector<ModelInfo> readModels(const Json& body)
{
    std::vector<ModelInfo> models;
    for (const Json& entry :
         valueAt(body, valueAt(body, "/data").is_array() ? "/data" : "/models")) {
        ModelInfo model{.remoteHost = stringAt(entry, "/remote_host")};
        for (const char* path : {"/name", "/key", "/id"}) {
            model.id = valueAt(entry, path).is_string() ? stringAt(entry, path) : model.id;
        }
        for (const char* path : {"/context_length", "/max_input_tokens", "/max_model_len",
                                 "/meta/n_ctx", "/loaded_instances/0/config/context_length"}) {
            if (const double tokens = numberAt(entry, path).value_or(0);
                tokens > 0 && tokens < 1e9) {
                model.contextTokens = qint64(tokens);
            }
        }
        if (!model.id.isEmpty()) {
            models.push_back(model);
        }
    }
    return models;
}

} // namespace pairmark
