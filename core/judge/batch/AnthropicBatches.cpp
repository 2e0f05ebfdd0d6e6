#include "core/base/Tr.h"
#include "core/judge/batch/BatchApi.h"

#include <QHash>

namespace pairmark {
namespace {

qint64 countOf(const Json& batch, std::initializer_list<const char*> states)
{
    double total = 0;
    for (const char* state : states) {
        total += numberAt(valueAt(batch, "/request_counts"), state).value_or(0);
    }
    return qint64(total);
}

qint64 countDone(const Json& batch)
{
    return countOf(batch, {"/succeeded", "/errored", "/canceled", "/expired"});
}

class AnthropicBatches final : public BatchApi {
public:
    using BatchApi::BatchApi;

    QByteArray entry(const QString& customId, const Chat& chat) const override
    {
        return QByteArray::fromStdString(Json{
            {"custom_id", customId}, {"params", anthropicProtocol().requestBody(chat, options())}}
                                             .dump());
    }

    HttpRequest prepare(const Batch& /*batch*/, const QByteArrayList& entries) override
    {
        return {.url = endpoint().route(route()),
                .body = R"({"requests":[)" + entries.join(',') + "]}"};
    }

    /// A batch carries no label here, so any of the right size and age is a candidate, and only its
    /// results will tell.
    QStringList findCandidates(const Batch& batch) override
    {
        const QDateTime earliest = batch.createdAt.addSecs(-2LL * 3600); // Clocks differ.
        QStringList ids;
        forEachListed(u"after_id"_s, [&](const Json& listed) {
            const QDateTime created =
                QDateTime::fromString(stringAt(listed, "/created_at"), Qt::ISODateWithMs);
            const bool isRecent = !created.isValid() || created >= earliest;
            if (isRecent && countDone(listed) + countOf(listed, {"/processing"}) == batch.size) {
                ids.append(stringAt(listed, "/id"));
            }
            return isRecent;
        });
        return ids;
    }

    bool areCandidatesCertain() const override { return false; }

    BatchStatus status(const QString& remoteId) override
    {
        const Json batch = fetchJson({.url = urlOf(remoteId)});
        BatchStatus result{.hasEnded = stringAt(batch, "/processing_status") == u"ended",
                           .done = countDone(batch),
                           .copies = {urlOf(remoteId)}};
        if (const QString url = stringAt(batch, "/results_url"); !url.isEmpty()) {
            result.resultFiles.push_back(urlOf(remoteId).resolved(QUrl(url)));
        }
        return result;
    }

protected:
    QString route() const override { return u"/messages/batches"_s; }

    BatchResult readResult(const Json& line) const override
    {
        // The status that each kind of error has when it comes live.
        static const QHash<QString, int> statuses{
            {u"invalid_request_error"_s, 400}, {u"authentication_error"_s, 401},
            {u"billing_error"_s, 402},         {u"permission_error"_s, 403},
            {u"not_found_error"_s, 404},       {u"request_too_large"_s, 413}};
        const QString id = stringAt(line, "/custom_id");
        const QString type = stringAt(line, "/result/type");
        if (type == u"succeeded") {
            return {id, anthropicProtocol().readResponse(200, valueAt(line, "/result/message"),
                                                         options().provider)};
        }
        if (type == u"errored") {
            const Json& error = valueAt(line, "/result/error");
            return {id, anthropicProtocol().readResponse(
                            statuses.value(stringAt(error, "/error/type"), 500), error,
                            options().provider)};
        }
        return {
            id,
            {.fault = Fault{Fault::Kind::Passing, Tr::tr("the batch ended before its turn came")}}};
    }
};

} // namespace

std::unique_ptr<BatchApi> anthropicBatches(const Account& account, const CallOptions& options,
                                           const Monitor& monitor)
{
    return std::make_unique<AnthropicBatches>(account, options, monitor);
}

} // namespace pairmark
