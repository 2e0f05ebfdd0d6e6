#pragma once

#include "core/base/Json.h"
#include "core/judge/Providers.h"
#include "core/judge/protocols/Endpoint.h"
#include "core/judge/requests/Connection.h"

namespace pairmark {

/// What every call to one model has in common.
struct CallOptions {
    Provider provider;
    QString model;
    int maxAnswerTokens = 0;
    qint64 contextTokens = 0; ///< For a server that must be told how much to read.
};

struct ModelInfo {
    QString id;
    std::optional<qint64> contextTokens;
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

    static Json schemaFor(const Chat& chat, const Provider& provider);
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
