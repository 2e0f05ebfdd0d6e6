#pragma once

#include "core/judge/protocols/HttpClient.h"
#include "core/judge/protocols/Protocol.h"

namespace pairmark {

/// A model behind a URL.
class HttpConnection final : public Connection {
public:
    HttpConnection(Account account, CallOptions options);

    void ask(const Chat& chat, Callback done) override;

private:
    CallOptions m_options;
    HttpClient m_client;
};

/// Throws if the server does not say.
std::vector<ModelInfo> listModels(const Account& account, const Monitor& monitor);

/// How many tokens the model can take, if its server says.
std::optional<qint64> askContextTokens(const Account& account, const QString& model,
                                       const Monitor& monitor);

} // namespace pairmark
