#pragma once

#include "core/judge/protocols/HttpClient.h"
#include "core/judge/protocols/Protocol.h"

namespace pairmark {

/// A model behind a URL.
class HttpConnection final : public Connection {
public:
    /// `options` must outlive it. They are changed to what the server turns out to accept.
    HttpConnection(Account account, CallOptions& options);

    void ask(const Chat& chat, Callback done) override;

private:
    void askWith(const CallOptions& options, bool hasConceded, const Chat& chat, Callback done);

    CallOptions& m_options;
    HttpClient m_client;
};

/// Throws if the server does not say.
std::vector<ModelInfo> listModels(const Account& account, const Monitor& monitor);

/// Throws if the server is an Ollama that would pass this model's calls on to another computer.
void requireNoDetour(const Account& account, const QString& model, const Monitor& monitor);

/// How many tokens the model can take, if its server says.
std::optional<qint64> askContextTokens(const Account& account, const QString& model,
                                       const Monitor& monitor);

} // namespace pairmark
