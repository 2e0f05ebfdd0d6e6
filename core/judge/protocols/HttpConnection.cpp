#include "core/judge/protocols/HttpConnection.h"

#include "core/base/Error.h"
#include "core/judge/protocols/Concessions.h"
#include "core/judge/protocols/Faults.h"

namespace pairmark {

namespace {

/// Whether the server has turned the request itself down, before any work that it could charge for.
bool isAboutRequest(const HttpResponse& response, const Fault& fault)
{
    return fault.objection != Objection::Stated && fault.kind != Fault::Kind::Throttled
           && std::ranges::contains(std::array{400, 404, 422, 501}, response.status);
}

/// Empty if the server does not say. The first real call will show what is wrong, if anything is.
std::vector<ModelInfo> modelsIfListed(const Account& account, const Monitor& monitor)
try {
    return listModels(account, monitor);
} catch (const Error& error) {
    if (error.kind() != Error::Kind::Judge) {
        throw;
    }
    return {};
}

} // namespace

HttpConnection::HttpConnection(Account account, CallOptions& options)
    : m_options(options)
    , m_client(std::move(account))
{}

void HttpConnection::ask(const Chat& chat, Callback done)
{
    askWith(m_options, false, chat, std::move(done));
}

void HttpConnection::askWith(const CallOptions& options, bool hasConceded, const Chat& chat,
                             Callback done)
{
    const Protocol& protocol = protocolOf(options.provider);
    const HttpRequest request{
        .url = protocol.chatUrl(m_client.account().endpoint),
        .body = QByteArray::fromStdString(protocol.requestBody(chat, options).dump())};
    m_client.send(request, [=, this, &protocol,
                            done = std::move(done)](const HttpResponse& response) {
        if (response.networkFault) {
            done({.fault = response.networkFault});
            return;
        }
        Reply reply = protocol.readResponse(
            response.status, parseJson(response.body).value_or(Json()), options.provider);
        if (reply.fault && isAboutRequest(response, *reply.fault)) {
            if (auto next = concede(options, QString::fromUtf8(response.body))) {
                // What was given up before may have had nothing to do with it.
                next->thinking = next->form == options.form ? next->thinking : m_options.thinking;
                askWith(*next, true, chat, done);
                return;
            }
        }
        // Only what has helped is kept: a refusal may quote the request, and so name any
        // option.
        if (hasConceded && response.status == 200) {
            m_options = options;
        }
        if (reply.fault) {
            reply.fault = m_client.refined(*reply.fault, response);
        } else if (reply.usage) {
            reply.fault = truncationIn(chat, *reply.usage, options.provider);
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

void requireNoDetour(const Account& account, const QString& model, const Monitor& monitor)
{
    const Provider& ollama = providerNamed(u"ollama");
    if (account.provider.id != ollama.id && &providerAt(account.endpoint.text()) != &ollama) {
        return;
    }
    for (const ModelInfo& listed :
         modelsIfListed({ollama, account.endpoint, account.key}, monitor)) {
        const QStringList names{model, model + u":latest"_s};
        if (!listed.remoteHost.isEmpty() && names.contains(listed.id, Qt::CaseInsensitive)) {
            throw inputError(
                Tr::tr("Nothing was sent: Ollama would pass the texts for “%1” on to %2; choose a "
                       "model that runs on this computer, or a judge whose name ends in “cloud”.")
                    .arg(model, listed.remoteHost));
        }
    }
}

std::optional<qint64> askContextTokens(const Account& account, const QString& model,
                                       const Monitor& monitor)
{
    const std::vector<ModelInfo> models = modelsIfListed(account, monitor);
    // A server with one model, such as llama.cpp, answers to any name.
    const auto found =
        models.size() == 1 ? models.begin() : std::ranges::find(models, model, &ModelInfo::id);
    return found == models.end() ? std::nullopt : found->contextTokens;
}

} // namespace pairmark
