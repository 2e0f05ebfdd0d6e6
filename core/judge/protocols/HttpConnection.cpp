#include "core/judge/protocols/HttpConnection.h"

#include "core/base/Error.h"
#include "core/judge/protocols/Faults.h"

namespace pairmark {

HttpConnection::HttpConnection(Account account, CallOptions options)
    : m_options(std::move(options))
    , m_client(std::move(account))
{}

void HttpConnection::ask(const Chat& chat, Callback done)
{
    const Protocol& protocol = protocolOf(m_options.provider);
    const HttpRequest request{
        .url = protocol.chatUrl(m_client.account().endpoint),
        .body = QByteArray::fromStdString(protocol.requestBody(chat, m_options).dump())};
    m_client.send(
        request, [this, &protocol, chat, done = std::move(done)](const HttpResponse& response) {
            if (response.networkFault) {
                done({.fault = response.networkFault});
                return;
            }
            Reply reply = protocol.readResponse(
                response.status, parseJson(response.body).value_or(Json()), m_options.provider);
            if (reply.fault) {
                reply.fault = m_client.refined(*reply.fault, response);
            } else if (reply.usage) {
                reply.fault = truncationIn(chat, *reply.usage, m_options.provider);
            }
            done(std::move(reply));
        });
}

std::vector<ModelInfo> listModels(const Account& account, const Monitor& monitor)
{
    const auto& [provider, endpoint, key] = account;
    const QUrl url = provider.modelsPath.isEmpty() ? protocolOf(provider).modelsUrl(endpoint)
                                                   : QUrl(endpoint.origin() + provider.modelsPath);
    HttpClient client(account);
    const HttpResponse response =
        client.exchange({.url = url, .silenceLimit = std::chrono::seconds(10)}, monitor);
    if (response.status == 404 && !provider.modelsPath.isEmpty()) {
        Account usual = account;
        usual.provider.modelsPath.clear();
        return listModels(usual, monitor);
    }
    if (const std::optional<Fault> fault = client.faultOf(response)) {
        throw Error(Error::Kind::Judge, Tr::tr("Cannot list the models: %1.").arg(fault->cause));
    }
    return readModels(parseJson(response.body).value_or(Json()));
}

std::optional<qint64> askContextTokens(const Account& account, const QString& model,
                                       const Monitor& monitor)
{
    try {
        const std::vector<ModelInfo> models = listModels(account, monitor);
        // A server with one model, such as llama.cpp, answers to any name.
        const auto found =
            models.size() == 1 ? models.begin() : std::ranges::find(models, model, &ModelInfo::id);
        return found == models.end() ? std::nullopt : found->contextTokens;
    } catch (const Error& error) {
        // The first real call will say what is wrong, if anything is.
        if (error.kind() != Error::Kind::Judge) {
            throw;
        }
        return std::nullopt;
    }
}

} // namespace pairmark
