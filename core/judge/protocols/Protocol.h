#pragma once

#include "core/base/Json.h"
#include "core/judge/Models.h"
#include "core/judge/Providers.h"
#include "core/judge/protocols/Endpoint.h"
#include "core/judge/requests/Connection.h"

namespace pairmark {

/// What the server is asked to hold an answer to. The instructions describe it in any case.
enum class AnswerForm { Schema, AnyObject, Free };

/// What every call to one model has in common.
struct CallOptions {
    Provider provider;
    QString model;
    int maxAnswerTokens = 0;
    qint64 contextTokens = 0;         ///< For a server that must be told how much to read.
    std::optional<Thinking> thinking; ///< With nothing, the model does as it likes.
    int maxThinkingTokens = 0;        ///< What the cost cap has allowed for.
    AnswerForm form = AnswerForm::Schema;

    /// For the answer and the thinking together.
    int maxTokens() const
    {
        return maxAnswerTokens
               + std::min(roomFor(thinking.value_or(Thinking::None)), maxThinkingTokens);
    }
};

struct ModelInfo {
    QString id;
    std::optional<qint64> contextTokens;
    QString remoteHost; ///< Where Ollama would pass its calls on to.
};

/// One wire format. It only translates: HttpClient does the sending.
class Protocol {
public:
    using Headers = std::vector<std::pair<QByteArray, QByteArray>>;

    Protocol() = default;
    virtual ~Protocol() = default;
    Q_DISABLE_COPY_MOVE(Protocol)

    virtual QUrl chatUrl(const Endpoint& endpoint) const = 0;
    virtual QUrl modelsUrl(const Endpoint& endpoint) const = 0;
    virtual Headers headers() const { return {}; }
    virtual Json requestBody(const Chat& chat, const CallOptions& options) const = 0;

    /// Reads any response, whatever its status and however malformed.
    Reply readResponse(int status, const Json& body, const Provider& provider) const;

protected:
    /// The body has status 200 and no error in it.
    virtual Reply readAnswer(const Json& body) const = 0;

    /// Null if the server is to be sent none.
    static Json schemaFor(const Chat& chat, const CallOptions& options);
    /// The user's message as blocks of text, with `cacheMark` added to the one that requests share.
    static Json blocksOf(const Chat& chat, const Json& cacheMark);
    /// What a message says, in whichever field and form its server puts that.
    static QString textOf(const Json& message);
    static qint64 tokensAt(const Json& body, const char* path);
    static Fault cutOff();
    static Fault refused();
    static Fault notAnAnswer();
};

const Protocol& openAiProtocol();
const Protocol& anthropicProtocol();
const Protocol& ollamaProtocol();
const Protocol& protocolOf(const Provider& provider);

/// Reads any provider's list of models.
std::vector<ModelInfo> readModels(const Json& body);

} // namespace pairmark
