#include "core/llm/HttpConnection.h"

#include "core/base/Error.h"
#include "core/llm/OpenAiProtocol.h"

#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>

namespace pairmark {
namespace {

using namespace std::chrono_literals;

constexpr int connectionsPerManager = 6;
/// A server says nothing until the whole answer is ready, which on a laptop takes minutes.
constexpr std::chrono::milliseconds silenceLimit = 20min;
constexpr qint64 maxReplyBytes = 16'000'000;
constexpr qsizetype maxCauseLength = 400;

std::optional<std::chrono::milliseconds> retryAfter(const QNetworkReply& network)
{
    bool isNumber = false;
    const double seconds = network.rawHeader("retry-after").toDouble(&isNumber);
    if (!isNumber || !(seconds >= 0)) {
        return std::nullopt;
    }
    return std::chrono::milliseconds(qint64(1000 * std::min(seconds, 3600.0)));
}

Fault networkFault(const QNetworkReply& network)
{
    const QString cause = Tr::tr("cannot reach %1 (%2)")
                              .arg(network.url().toString(QUrl::RemovePath), network.errorString());
    switch (network.error()) {
    case QNetworkReply::ConnectionRefusedError:
    case QNetworkReply::HostNotFoundError:
    case QNetworkReply::TimeoutError:
    case QNetworkReply::SslHandshakeFailedError:
    case QNetworkReply::ProxyConnectionRefusedError:
    case QNetworkReply::ProxyNotFoundError:
    case QNetworkReply::UnknownNetworkError:
        return {Fault::Kind::Unreachable, cause};
    default:
        return {Fault::Kind::Passing, cause};
    }
}

} // namespace

HttpConnection::HttpConnection(Options options)
    : m_options(std::move(options))
{
    const Endpoint& endpoint = m_options.endpoint;
    if (!m_options.key.isEmpty() && !endpoint.isEncrypted() && !endpoint.isOnThisComputer()) {
        throw inputError(
            Tr::tr("The key would cross the network unencrypted to %1; use https, or no key.")
                .arg(endpoint.origin()));
    }
    if (!std::ranges::all_of(std::as_const(m_options.key),
                             [](QChar c) { return c > u' ' && c <= u'~'; })) {
        throw inputError(Tr::tr("The key contains a space or another character that no key has."));
    }
}

HttpConnection::~HttpConnection()
{
    for (const Lane& lane : m_lanes) {
        for (QNetworkReply* network : lane.manager->findChildren<QNetworkReply*>()) {
            network->disconnect();
            network->abort();
        }
    }
}

void HttpConnection::ask(const Chat& chat, Callback done)
{
    QNetworkRequest request(m_options.endpoint.route(u"/chat/completions"_s));
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json"_ba);
    if (!m_options.key.isEmpty()) {
        request.setRawHeader("Authorization", "Bearer " + m_options.key.toLatin1());
    }
    // Qt would follow a redirect anywhere, with the key and the texts.
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute,
                         QNetworkRequest::ManualRedirectPolicy);
    request.setTransferTimeout(int(silenceLimit.count()));
    const Json body =
        openai::requestBody(chat, m_options.provider, m_options.model, m_options.maxAnswerTokens);

    const std::size_t lane = freeLane();
    ++m_lanes[lane].calls;
    QNetworkReply* network =
        m_lanes[lane].manager->post(request, QByteArray::fromStdString(body.dump()));
    QObject::connect(network, &QNetworkReply::downloadProgress, network,
                     [network](qint64 received) {
                         if (received > maxReplyBytes) {
                             network->abort();
                         }
                     });
    QObject::connect(network, &QNetworkReply::finished, network,
                     [this, network, lane, done = std::move(done)] {
                         --m_lanes[lane].calls;
                         network->deleteLater();
                         done(readReply(*network));
                     });
}

std::size_t HttpConnection::freeLane()
{
    const auto free = std::ranges::find_if(
        m_lanes, [](const Lane& lane) { return lane.calls < connectionsPerManager; });
    if (free != m_lanes.end()) {
        return std::size_t(free - m_lanes.begin());
    }
    m_lanes.push_back({std::make_unique<QNetworkAccessManager>()});
    if (m_options.endpoint.isOnThisComputer()) {
        m_lanes.back().manager->setProxy(QNetworkProxy::NoProxy);
    }
    return m_lanes.size() - 1;
}

Reply HttpConnection::readReply(QNetworkReply& network) const
{
    const int status = network.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    // A body that was cut off still has status 200.
    if (status == 0 || (status == 200 && network.error() != QNetworkReply::NoError)) {
        return {.fault = networkFault(network)};
    }
    Reply reply = openai::readResponse(status, network.readAll());
    if (reply.fault) {
        reply.fault->retryAfter = retryAfter(network);
        // Servers quote a key that they turn down, and the cause is stored and shown.
        if (!m_options.key.isEmpty()) {
            reply.fault->cause.replace(m_options.key, u"[key]"_s);
        }
        reply.fault->cause.truncate(maxCauseLength);
    }
    return reply;
}

} // namespace pairmark
