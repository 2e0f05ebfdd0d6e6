#pragma once

#include "core/base/Error.h"
#include "core/judge/batch/Batches.h"
#include "core/judge/protocols/HttpClient.h"
#include "core/judge/protocols/Protocol.h"

#include <variant>

namespace pairmark {

struct BatchResult {
    QString customId;
    Reply reply;
};

/// The provider does not have a batch, or its results, or shows them only to another key.
struct BatchIsGone : Error {
    using Error::Error;
};

struct BatchStatus {
    bool hasEnded = false;
    qint64 done = 0;
    std::vector<QUrl> resultFiles;
    std::vector<QUrl> copies;  ///< What to delete, so that the provider holds no texts or answers.
    QString failure;           ///< Why the batch as a whole was turned down, if it was.
    bool wasQueueFull = false; ///< Whether that was for the account's limit on queued tokens.
    std::optional<double> queueLimit;
};

/// A provider's half-price service, which answers within a day and in any order.
class BatchApi {
public:
    BatchApi(const Account& account, CallOptions options, const Monitor& monitor);
    virtual ~BatchApi() = default;
    Q_DISABLE_COPY_MOVE(BatchApi)

    const Endpoint& endpoint() const { return m_client.account().endpoint; }

    /// One request, as it stands in a batch.
    virtual QByteArray entry(const QString& customId, const Chat& chat) const = 0;
    /// Does all that can safely be repeated, and returns the one request that creates the batch.
    virtual HttpRequest prepare(const Batch& batch, const QByteArrayList& entries) = 0;
    /// Sends that request, once, and returns the provider's id for the batch.
    std::variant<QString, Fault> create(const HttpRequest& request);

    /// The ids of the provider's batches that may be this one, whose creation was never confirmed.
    virtual QStringList findCandidates(const Batch& batch) = 0;
    /// Whether such a candidate is certainly ours.
    virtual bool areCandidatesCertain() const = 0;

    virtual BatchStatus status(const QString& remoteId) = 0;
    /// `isWhole` is false if the download lacks lines that the provider says it has.
    std::vector<BatchResult> results(const BatchStatus& status, bool& isWhole);
    void cancel(const QString& remoteId);
    /// Deletes the provider's copies of a batch that has ended.
    void erase(const QString& remoteId);
    /// Tries to delete what prepare() has uploaded, for a batch that was then not accepted.
    void eraseUpload();

protected:
    virtual QString route() const = 0;
    virtual BatchResult readResult(const Json& line) const = 0;

    QUrl urlOf(const QString& remoteId, const QString& suffix = {}) const;
    /// Retries passing faults, so it is only for what may be done twice.
    Json fetchJson(const HttpRequest& request);
    /// Visits the provider's batches, newest first, until `visit` returns false.
    void forEachListed(const QString& afterParameter,
                       const std::function<bool(const Json&)>& visit);

    const CallOptions& options() const { return m_options; }
    void setUpload(const QUrl& file) { m_upload = file; }

private:
    QByteArray fetch(const HttpRequest& request);

    HttpClient m_client;
    CallOptions m_options;
    const Monitor& m_monitor;
    std::optional<QUrl> m_upload;
};

std::unique_ptr<BatchApi> openAiBatches(const Account& account, const CallOptions& options,
                                        const Monitor& monitor);
std::unique_ptr<BatchApi> anthropicBatches(const Account& account, const CallOptions& options,
                                           const Monitor& monitor);

/// OpenAI's batch lines, which request files use too.
QByteArray openAiBatchEntry(const QString& customId, const Chat& chat, const CallOptions& options);
BatchResult readOpenAiBatchResult(const Json& line, const Provider& provider);

} // namespace pairmark
