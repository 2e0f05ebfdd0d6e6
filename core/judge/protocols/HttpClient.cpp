#include "core/judge/protocols/HttpClient.h"

#include "core/base/Error.h"
#include "core/judge/protocols/Faults.h"
#include "core/judge/protocols/Protocol.h"

#include <QBuffer>
#include <QDateTime>
#include <QDeadlineTimer>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QTimer>

namespace pairmark {
namespace {

using std::chrono::milliseconds;

constexpr int connectionsPerManager = 6;
// Properties of a reply.
constexpr const char* certificateComplaint = "certificateComplaint";
constexpr const char* neverConnected = "neverConnected";
constexpr qsizetype maxCauseLength = 400;
constexpr double maxRetryAfterMs = 3'600'000;

/// When a server hangs up without answering, Qt silently posts again, and the user would pay twice.
/// It cannot if the body cannot be rewound.
class OneWayBody final : public QIODevice {
public:
    explicit OneWayBody(const QByteArray& bytes)
    {
        m_buffer.setData(bytes);
        m_buffer.open(ReadOnly);
        open(ReadOnly);
    }

    bool isSequential() const override { return true; }
    qint64 bytesAvailable() const override
    {
        return m_buffer.bytesAvailable() + QIODevice::bytesAvailable();
    }
    bool reset() override { return false; }

protected:
    qint64 readData(char* data, qint64 maxSize) override
    {
        return m_buffer.atEnd() ? -1 : m_buffer.read(data, maxSize);
    }
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    QBuffer m_buffer;
};

std::optional<milliseconds> retryAfterOf(const QNetworkReply& network)
{
    bool isKnown = false;
    double wait = network.rawHeader("retry-after-ms").toDouble(&isKnown);
    if (!isKnown) {
        wait = 1000 * network.rawHeader("retry-after").toDouble(&isKnown);
    }
    if (!isKnown) {
        const QString text =
            QString::fromLatin1(network.rawHeader("retry-after")).replace(u"GMT"_s, u"+0000"_s);
        const QDateTime date = QDateTime::fromString(text, Qt::RFC2822Date);
        isKnown = date.isValid();
        wait = double(QDateTime::currentDateTimeUtc().msecsTo(date));
    }
    return isKnown && !std::isnan(wait)
               ? std::optional(milliseconds(qint64(std::clamp(wait, 0.0, maxRetryAfterMs))))
               : std::nullopt;
}

Fault networkFaultOf(const QNetworkReply& network)
{
    const QString origin = network.url().toString(QUrl::RemovePath | QUrl::RemoveQuery);
    if (const QString complaint = network.property(certificateComplaint).toString();
        !complaint.isEmpty()) {
        return {
            Fault::Kind::Fatal,
            Tr::tr("the certificate of %1 is not trusted (%2); if your network inspects encrypted "
                   "traffic, ask for its certificate to be installed on this computer")
                .arg(origin, complaint)};
    }
    if (network.property(neverConnected).toBool()) {
        return {
            Fault::Kind::Unreachable,
            Tr::tr("cannot reach %1 (%2)")
                .arg(origin,
                     Tr::tr("no connection came about; a firewall or a proxy may be in the way"))};
    }
    switch (network.error()) {
    case QNetworkReply::ProxyAuthenticationRequiredError:
        return {Fault::Kind::Fatal, proxyWantsPassword().arg(u"HTTP 407"_s)};
    case QNetworkReply::ContentAccessDenied:
    case QNetworkReply::ProxyConnectionClosedError:
    case QNetworkReply::ProxyTimeoutError:
    case QNetworkReply::UnknownProxyError:
    case QNetworkReply::ConnectionRefusedError:
    case QNetworkReply::HostNotFoundError:
    case QNetworkReply::TimeoutError:
    case QNetworkReply::SslHandshakeFailedError:
    case QNetworkReply::ProxyConnectionRefusedError:
    case QNetworkReply::ProxyNotFoundError:
    case QNetworkReply::UnknownNetworkError:
        return {Fault::Kind::Unreachable,
                Tr::tr("cannot reach %1 (%2)").arg(origin, network.errorString())};
    default:
        return {Fault::Kind::Lost,
                Tr::tr("the connection to %1 ended before the answer came").arg(origin)};
    }
}

/// Ends a call that passes one of the request's limits, and notes what Qt's error would not say.
void watch(QNetworkReply* network, const HttpRequest& request)
{
    QObject::connect(network, &QNetworkReply::sslErrors, network,
                     [network](const QList<QSslError>& errors) {
                         network->setProperty(certificateComplaint, errors.value(0).errorString());
                     });
    QObject::connect(network, &QNetworkReply::downloadProgress, network,
                     [network, limit = request.maxResponseBytes](qint64 received) {
                         if (received > limit) {
                             network->abort();
                         }
                     });
    auto* patience = new QTimer(network);
    QObject::connect(network, &QNetworkReply::requestSent, patience, &QTimer::stop);
    QObject::connect(network, &QNetworkReply::uploadProgress, patience, &QTimer::stop);
    QObject::connect(network, &QNetworkReply::finished, patience, &QTimer::stop);
    QObject::connect(patience, &QTimer::timeout, network, [network] {
        network->setProperty(neverConnected, true);
        network->abort();
    });
    patience->start(request.connectionLimit);
}

HttpResponse responseOf(QNetworkReply& network)
{
    HttpResponse response{.status =
                              network.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt()};
    // A body that was cut off still has status 200.
    if (response.status == 0
        || (response.status == 200 && network.error() != QNetworkReply::NoError)) {
        response.networkFault = networkFaultOf(network);
        return response;
    }
    response.body = network.isOpen() ? network.readAll() : QByteArray();
    response.retryAfter = retryAfterOf(network);
    if (network.hasRawHeader("x-should-retry")) {
        response.shouldRetry = network.rawHeader("x-should-retry") == "true";
    }
    return response;
}

} // namespace

HttpClient::HttpClient(Account account)
    : m_account(std::move(account))
    , m_key(m_account.key)
{
    static const QRegularExpression workspace(uR"(\s+(wrkspc_\w+)$)"_s);
    m_workspace = workspace.match(m_key).captured(1);
    m_key.remove(workspace);
    const Endpoint& endpoint = m_account.endpoint;
    if (!m_key.isEmpty() && !endpoint.isEncrypted() && !endpoint.isOnThisComputer()
        && !isPlainHttpAllowed(endpoint)) {
        throw inputError(
            Tr::tr("The key would cross the network unencrypted to %1; use https, use no key, or "
                   "allow plain HTTP for that server.")
                .arg(endpoint.origin()));
    }
    if (!std::ranges::all_of(std::as_const(m_key), [](QChar c) { return c > u' ' && c <= u'~'; })) {
        throw inputError(Tr::tr("The key contains a space or another character that no key has."));
    }
}

HttpClient::~HttpClient()
{
    for (const Lane& lane : m_lanes) {
        for (QNetworkReply* network : lane.manager->findChildren<QNetworkReply*>()) {
            network->disconnect();
            network->abort();
        }
    }
}

void HttpClient::send(const HttpRequest& request, Callback done)
{
    const Provider& provider = m_account.provider;
    const Endpoint& endpoint = m_account.endpoint;
    if (!endpoint.hasOriginOf(request.url)) {
        throw Error(Error::Kind::Judge,
                    Tr::tr("%1 pointed to another server, %2, which Pairmark will not contact.")
                        .arg(endpoint.origin(), request.url.host()));
    }
    QNetworkRequest outgoing(request.url);
    for (const auto& [name, value] : protocolOf(provider).headers()) {
        outgoing.setRawHeader(name, value);
    }
    if (!m_workspace.isEmpty()) {
        outgoing.setRawHeader("anthropic-workspace-id", m_workspace.toLatin1());
    }
    if (!m_key.isEmpty()) {
        const bool isBearer = provider.keyHeader.isEmpty();
        outgoing.setRawHeader(isBearer ? "Authorization" : provider.keyHeader.toLatin1(),
                              (isBearer ? "Bearer " : "") + m_key.toLatin1());
    }
    // Qt would follow a redirect anywhere, with the key and the texts.
    outgoing.setAttribute(QNetworkRequest::RedirectPolicyAttribute,
                          QNetworkRequest::ManualRedirectPolicy);
    // When an HTTP/2 server says GOAWAY, Qt 6.4 neither sends nor fails the requests in its queue.
    outgoing.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    outgoing.setTransferTimeout(int(request.silenceLimit.count()));

    const std::size_t lane = freeLane();
    ++m_lanes[lane].calls;
    QNetworkReply* network = nullptr;
    if (request.body) {
        outgoing.setHeader(QNetworkRequest::ContentTypeHeader, request.contentType);
        outgoing.setHeader(QNetworkRequest::ContentLengthHeader, request.body->size());
        outgoing.setAttribute(QNetworkRequest::DoNotBufferUploadDataAttribute, true);
        auto* body = new OneWayBody(*request.body);
        network = m_lanes[lane].manager->post(outgoing, body);
        body->setParent(network);
    } else {
        QNetworkAccessManager& manager = *m_lanes[lane].manager;
        network = request.isDeletion ? manager.deleteResource(outgoing) : manager.get(outgoing);
    }
    watch(network, request);
    QObject::connect(network, &QNetworkReply::finished, network,
                     [this, network, lane, done = std::move(done)] {
                         --m_lanes[lane].calls;
                         network->deleteLater();
                         done(responseOf(*network));
                     });
}

HttpResponse HttpClient::exchange(const HttpRequest& request, const Monitor& monitor)
{
    // Shared, because a cancelled wait leaves the callback behind.
    const auto response = std::make_shared<std::optional<HttpResponse>>();
    send(request, [response](const HttpResponse& received) { *response = received; });
    waitUntil([&] { return response->has_value(); }, monitor);
    return response->value_or(HttpResponse());
}

Fault HttpClient::refined(Fault fault, const HttpResponse& response) const
{
    fault.retryAfter = response.retryAfter;
    if (response.status != 200 && fault.kind != Fault::Kind::Fatal
        && response.shouldRetry == !fault.needsWait()) {
        fault.kind = fault.needsWait() ? Fault::Kind::Rejected : Fault::Kind::Passing;
    }
    // Servers quote a key that they turn down, and the cause is stored and shown.
    if (!m_key.isEmpty()) {
        fault.cause.replace(m_key, u"[key]"_s);
    }
    fault.cause.truncate(maxCauseLength);
    return fault;
}

std::optional<Fault> HttpClient::faultOf(const HttpResponse& response) const
{
    if (response.networkFault || response.status / 100 == 2) {
        return response.networkFault;
    }
    const Json body = parseJson(response.body).value_or(Json());
    return refined(faultIn(response.status, body, m_account.provider).value_or(Fault()), response);
}

std::size_t HttpClient::freeLane()
{
    const auto free = std::ranges::find_if(
        m_lanes, [](const Lane& lane) { return lane.calls < connectionsPerManager; });
    if (free != m_lanes.end()) {
        return std::size_t(free - m_lanes.begin());
    }
    m_lanes.push_back({std::make_unique<QNetworkAccessManager>()});
    if (m_account.endpoint.isOnThisComputer()) {
        m_lanes.back().manager->setProxy(QNetworkProxy::NoProxy);
    }
    return m_lanes.size() - 1;
}

void waitUntil(const std::function<bool()>& isDone, const Monitor& monitor)
{
    QTimer heartbeat; // Wakes the loop, so that a cancellation is noticed.
    heartbeat.start(25);
    while (!isDone()) {
        monitor.throwIfCancelled();
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void waitFor(milliseconds duration, const Monitor& monitor)
{
    waitUntil([deadline = QDeadlineTimer(duration)] { return deadline.hasExpired(); }, monitor);
}

} // namespace pairmark
