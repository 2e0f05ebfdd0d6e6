#include "core/base/Error.h"
#include "core/judge/batch/BatchApi.h"

#include <QRegularExpression>

namespace pairmark {
namespace {

constexpr const char* chatRoute = "/v1/chat/completions";

class OpenAiBatches final : public BatchApi {
public:
    using BatchApi::BatchApi;

    QByteArray entry(const QString& customId, const Chat& chat) const override
    {
        return openAiBatchEntry(customId, chat, options());
    }

    HttpRequest prepare(const Batch& batch, const QByteArrayList& entries) override
    {
        // The token is random, so no text can contain this boundary.
        const QByteArray boundary = "pairmark-" + batch.token.toLatin1();
        const QByteArray part = "--" + boundary + "\r\nContent-Disposition: form-data; name=";
        const auto field = [&](const char* name, const char* value) -> QByteArray {
            return part + '"' + name + "\"\r\n\r\n" + value + "\r\n";
        };
        // Three days, in case Pairmark never gets to delete it. The results stay for the usual 30.
        const QByteArray expiry = field("expires_after[anchor]", "created_at")
                                  + field("expires_after[seconds]", "259200");
        const Json file =
            fetchJson({.url = endpoint().route(u"/files"_s),
                       .body = field("purpose", "batch") + expiry + part
                               + "\"file\"; filename=\"requests.jsonl\"\r\nContent-Type: "
                                 "application/jsonl\r\n\r\n"
                               + entries.join('\n') + "\n\r\n--" + boundary + "--\r\n",
                       .contentType = "multipart/form-data; boundary=" + boundary});
        setUpload(urlOfFile(stringAt(file, "/id")));
        const Json creation{{"input_file_id", stringAt(file, "/id")},
                            {"endpoint", chatRoute},
                            {"completion_window", "24h"},
                            {"metadata", {{"pairmark", batch.token}}}};
        return {.url = endpoint().route(route()), .body = jsonText(creation).toUtf8()};
    }

    QStringList findCandidates(const Batch& batch) override
    {
        QStringList ids;
        const auto earliest = double(batch.createdAt.addDays(-1).toSecsSinceEpoch());
        forEachListed(u"after"_s, [&](const Json& listed) {
            if (stringAt(listed, "/metadata/pairmark") == batch.token) {
                ids.append(stringAt(listed, "/id"));
            }
            return ids.isEmpty() && numberAt(listed, "/created_at").value_or(earliest) >= earliest;
        });
        return ids;
    }

    bool areCandidatesCertain() const override { return true; }

    BatchStatus status(const QString& remoteId) override
    {
        static const QStringList ends{u"completed"_s, u"failed"_s, u"expired"_s, u"cancelled"_s};
        const Json batch = fetchJson({.url = urlOf(remoteId)});
        BatchStatus result{.hasEnded = ends.contains(stringAt(batch, "/status")),
                           .done = qint64(numberAt(batch, "/request_counts/completed").value_or(0)
                                          + numberAt(batch, "/request_counts/failed").value_or(0))};
        if (stringAt(batch, "/status") == u"failed") {
            result.failure = stringAt(batch, "/errors/data/0/message").left(300);
            result.failure = result.failure.isEmpty() ? Tr::tr("no reason given") : result.failure;
            result.wasQueueFull = stringAt(batch, "/errors/data/0/code") == u"token_limit_exceeded";
            static const QRegularExpression stated(uR"(Limit: ([\d,]+))"_s);
            if (const double limit =
                    stated.match(result.failure).captured(1).remove(u',').toDouble();
                limit > 0) {
                result.queueLimit = limit;
            }
        }
        for (const char* path : {"/output_file_id", "/error_file_id"}) {
            if (const QString file = stringAt(batch, path); !file.isEmpty()) {
                result.resultFiles.push_back(urlOfFile(file, u"/content"_s));
                result.copies.push_back(urlOfFile(file));
            }
        }
        if (const QString file = stringAt(batch, "/input_file_id"); !file.isEmpty()) {
            result.copies.push_back(urlOfFile(file));
        }
        return result;
    }

protected:
    QString route() const override { return u"/batches"_s; }
    BatchResult readResult(const Json& line) const override
    {
        return readOpenAiBatchResult(line, options().provider);
    }

private:
    QUrl urlOfFile(const QString& id, const QString& suffix = {}) const
    {
        return endpoint().route(u"/files/"_s + QString::fromLatin1(QUrl::toPercentEncoding(id))
                                + suffix);
    }
};

} // namespace

std::unique_ptr<BatchApi> openAiBatches(const Account& account, const CallOptions& options,
                                        const Monitor& monitor)
{
    return std::make_unique<OpenAiBatches>(account, options, monitor);
}

QByteArray openAiBatchEntry(const QString& customId, const Chat& chat, const CallOptions& options)
{
    const Json line{{"custom_id", customId},
                    {"method", "POST"},
                    {"url", chatRoute},
                    {"body", openAiProtocol().requestBody(chat, options)}};
    return QByteArray::fromStdString(line.dump());
}

BatchResult readOpenAiBatchResult(const Json& line, const Provider& provider)
{
    const int status =
        int(std::clamp(numberAt(line, "/response/status_code").value_or(200), 0.0, 999.0));
    // Without a response, as when it expired, the line itself holds the error.
    const Json& body = valueAt(line, "/response/body");
    return {stringAt(line, "/custom_id"),
            openAiProtocol().readResponse(status, body.is_null() ? line : body, provider)};
}

} // namespace pairmark
