#include "core/judge/batch/BatchApi.h"

#include "core/base/Error.h"

namespace pairmark {

using namespace std::chrono_literals;

BatchApi::BatchApi(const Account& account, CallOptions options, const Monitor& monitor)
    : m_client(account)
    , m_options(std::move(options))
    , m_monitor(monitor)
{}

std::variant<QString, Fault> BatchApi::create(const HttpRequest& request)
{
    const HttpResponse response = m_client.exchange(request, m_monitor);
    if (std::optional<Fault> fault = m_client.faultOf(response)) {
        return *std::move(fault);
    }
    if (QString id = stringAt(parseJson(response.body).value_or(Json()), "/id"); !id.isEmpty()) {
        return id;
    }
    return Fault{Fault::Kind::Lost, Tr::tr("the reply names no batch")};
}

std::vector<BatchResult> BatchApi::results(const BatchStatus& status, bool& isWhole)
{
    std::vector<BatchResult> results;
    isWhole = true;
    for (const QUrl& url : status.resultFiles) {
        for (const QByteArray& line :
             fetch({.url = url, .maxResponseBytes = 2'000'000'000}).split('\n')) {
            // A line that cannot be read leaves its request unanswered, to be asked again.
            if (const std::optional<Json> json = parseJson(line)) {
                BatchResult& result = results.emplace_back(readResult(*json));
                result.reply.fault = result.reply.fault
                                         ? std::optional(m_client.refined(*result.reply.fault, {}))
                                         : std::nullopt;
            } else {
                isWhole = isWhole && line.trimmed().isEmpty();
            }
        }
    }
    isWhole = isWhole && std::ssize(results) >= status.done;
    return results;
}

void BatchApi::cancel(const QString& remoteId)
{
    fetch({.url = urlOf(remoteId, u"/cancel"_s), .body = "{}"});
}

void BatchApi::erase(const QString& remoteId)
try {
    for (const QUrl& url : status(remoteId).copies) {
        fetch({.url = url, .isDeletion = true});
    }
} catch (const BatchIsGone&) { // NOLINT(bugprone-empty-catch): then there is nothing to delete.
}

void BatchApi::eraseUpload()
{
    if (const std::optional<QUrl> file = std::exchange(m_upload, std::nullopt)) {
        m_client.exchange({.url = *file, .isDeletion = true, .silenceLimit = 10s}, m_monitor);
    }
}

QUrl BatchApi::urlOf(const QString& remoteId, const QString& suffix) const
{
    return endpoint().route(route() + u'/' + QString::fromLatin1(QUrl::toPercentEncoding(remoteId))
                            + suffix);
}

Json BatchApi::fetchJson(const HttpRequest& request)
{
    Json json = parseJson(fetch(request)).value_or(Json());
    if (!json.is_object()) {
        throw Error(Error::Kind::Judge,
                    Tr::tr("The batch service's reply cannot be read; run again to go on."));
    }
    return json;
}

void BatchApi::forEachListed(const QString& afterParameter,
                             const std::function<bool(const Json&)>& visit)
{
    for (QString query = u"?limit=100"_s, last;;) {
        const Json page = fetchJson({.url = endpoint().route(route() + query)});
        const QString previous = last;
        for (const Json& batch : valueAt(page, "/data")) {
            if (!visit(batch)) {
                return;
            }
            last = stringAt(batch, "/id");
        }
        if (valueAt(page, "/has_more") != true || last == previous) {
            return;
        }
        query = u"?limit=100&%1=%2"_s.arg(afterParameter,
                                          QString::fromLatin1(QUrl::toPercentEncoding(last)));
    }
}

QByteArray BatchApi::fetch(const HttpRequest& request)
{
    for (int attempt = 1;; ++attempt) {
        const HttpResponse response = m_client.exchange(request, m_monitor);
        const std::optional<Fault> fault = m_client.faultOf(response);
        if (!fault || (request.isDeletion && response.status == 404)) {
            return response.body;
        }
        if (response.status == 404 && !request.body) {
            throw BatchIsGone(
                Error::Kind::Judge,
                Tr::tr("The provider cannot find an open batch or its results; use the key that "
                       "submitted it, or cancel the batch (requests cancel)."));
        }
        if (!fault->needsWait() || fault->kind == Fault::Kind::Unreachable
            || attempt >= fault->maxAttempts()) {
            throw Error(Error::Kind::Judge,
                        Tr::tr("The batch service cannot be used: %1; run again to go on.")
                            .arg(fault->cause));
        }
        waitFor(fault->retryAfter.value_or(500ms * (1 << std::min(attempt - 1, 4))), m_monitor);
    }
}

} // namespace pairmark
