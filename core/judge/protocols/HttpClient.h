#pragma once

#include "core/base/Monitor.h"
#include "core/judge/Providers.h"
#include "core/judge/protocols/Endpoint.h"
#include "core/judge/requests/Connection.h"

#include <memory>

class QNetworkAccessManager;
class QNetworkReply;

namespace pairmark {

/// A provider's server, and the key for it.
struct Account {
    Provider provider;
    Endpoint endpoint;
    QString key; ///< For Anthropic, a space and the id of a workspace may follow.
};

struct HttpRequest {
    QUrl url;
    std::optional<QByteArray> body; ///< With one, it is a POST.
    QByteArray contentType = "application/json";
    bool isDeletion = false;
    qint64 maxResponseBytes = 16'000'000;
    /// A server says nothing until the whole answer is ready, which on a laptop takes minutes.
    std::chrono::milliseconds silenceLimit = std::chrono::minutes(20);
    /// Until the request is on its way. A firewall or a proxy may leave a connection hanging.
    std::chrono::milliseconds connectionLimit = std::chrono::seconds(30);
};

struct HttpResponse {
    int status = 0;
    QByteArray body;
    std::optional<Fault> networkFault; ///< If no whole response came.
    std::optional<std::chrono::milliseconds> retryAfter;
    std::optional<bool> shouldRetry; ///< If the server says.
};

/// Sends the key to its own origin and nowhere else, and sends no request twice. Destroying it
/// abandons the requests in flight.
class HttpClient {
public:
    using Callback = std::function<void(const HttpResponse&)>;

    explicit HttpClient(Account account);
    ~HttpClient();
    Q_DISABLE_COPY_MOVE(HttpClient)

    const Account& account() const { return m_account; }

    void send(const HttpRequest& request, Callback done);
    /// Sends, and waits for the response.
    HttpResponse exchange(const HttpRequest& request, const Monitor& monitor);

    /// Adds what the response's headers say to a fault in its body, and keeps the key out of the
    /// cause.
    Fault refined(Fault fault, const HttpResponse& response) const;
    /// Nothing if the response is a success.
    std::optional<Fault> faultOf(const HttpResponse& response) const;

private:
    /// Qt opens six connections to a host for each manager, so more calls need more managers.
    struct Lane {
        std::unique_ptr<QNetworkAccessManager> manager;
        int calls = 0;
    };

    std::size_t freeLane();

    Account m_account;
    QString m_key;
    QString m_workspace;
    std::vector<Lane> m_lanes;
};

/// Runs this thread's event loop until `isDone`, or throws if the user cancels first.
void waitUntil(const std::function<bool()>& isDone, const Monitor& monitor);
void waitFor(std::chrono::milliseconds duration, const Monitor& monitor);

} // namespace pairmark
