#include "core/judge/batch/BatchCourier.h"

#include "core/judge/Pipeline.h"
#include "core/store/Operation.h"
#include "core/store/Project.h"

namespace pairmark {
namespace {

using namespace std::chrono_literals;

// Well inside both providers' limits.
constexpr qsizetype maxEntries = 20'000;
constexpr qsizetype maxBatchBytes = 100'000'000;
/// Each may take a day.
constexpr int maxAttempts = 3;
/// How long a provider may take to list a batch that it has just accepted.
constexpr std::chrono::milliseconds listingDelay = 3s;

Budget halved(Budget budget)
{
    budget.isBatch = true;
    return budget;
}

} // namespace

BatchCourier::BatchCourier(Project& project, const Account& account, const CallOptions& options,
                           Budget budget, Monitor& monitor)
    : m_project(project)
    , m_monitor(monitor)
    , m_api((account.provider.protocol == u"anthropic" ? anthropicBatches
                                                       : openAiBatches)(account, options, monitor))
    , m_ledger(project, halved(std::move(budget)))
    , m_allowance(account.provider.protocol != u"anthropic")
{}

void BatchCourier::deliver(const QString& activity, const std::vector<RequestId>& requests)
{
    while (true) {
        collect(activity);
        if (!m_allowance.endWave()) {
            throw Error(Error::Kind::Judge, Tr::tr("The account's queue for batches is full; run "
                                                   "again once its other batches have ended."));
        }
        std::vector<RequestId> wanted = unansweredAmong(m_project, requests);
        std::erase_if(wanted, [this](RequestId id) {
            return m_attemptsLeft.contains(id) && m_attemptsLeft[id] <= 0;
        });
        if (wanted.empty()) {
            return;
        }
        std::span<const RequestId> rest = wanted;
        for (std::size_t taken = 1; !rest.empty() && taken > 0; rest = rest.subspan(taken)) {
            taken = submit(rest);
        }
        // Answers usually cost less than was set aside for them, so later rounds may find room.
        if (rest.size() == wanted.size()) {
            throw m_ledger.capReached();
        }
    }
}

std::size_t BatchCourier::submit(std::span<const RequestId> requests)
{
    m_monitor.progress({.activity = Tr::tr("Submitting a batch")});
    QByteArrayList entries;
    Batch batch;
    recordWork(m_project, [&] {
        for (qsizetype bytes = 0; const RequestId id : requests) {
            const Chat chat = readChat(m_project, id);
            const double tokens = estimatedTokens(double(chat.utf8Size()));
            if (entries.size() == maxEntries || bytes > maxBatchBytes
                || !m_allowance.hasRoomFor(tokens) || !m_ledger.reserve(id, chat)) {
                break;
            }
            m_allowance.take(tokens);
            bytes += entries.emplace_back(m_api->entry(readCustomId(m_project, id), chat)).size();
        }
        if (!entries.isEmpty()) {
            batch = openBatch(m_project, m_api->endpoint().text(), requests.first(entries.size()));
        }
    });
    if (entries.isEmpty()) {
        return 0;
    }
    HttpRequest creation;
    try {
        creation = m_api->prepare(batch, entries);
    } catch (const Error&) {
        abandon(batch);
        throw;
    }

    const std::variant<QString, Fault> created = m_api->create(creation);
    if (const auto* id = std::get_if<QString>(&created)) {
        batch.remoteId = *id;
        updateBatch(m_project, batch);
        m_monitor.announce(Tr::tr(
            "Submitted a batch of %Ln request(s). It may take up to a day; you can stop waiting, "
            "and run again later to collect it.",
            nullptr, int(entries.size())));
        return entries.size();
    }
    const auto& fault = std::get<Fault>(created);
    if (fault.kind != Fault::Kind::Lost && fault.kind != Fault::Kind::Passing) {
        abandon(batch); // The provider has said no.
        m_api->eraseUpload();
    }
    if (!fault.needsWait() || ++m_failedCreations == maxAttempts) {
        throw Error(Error::Kind::Judge, Tr::tr("The batch was not accepted: %1.").arg(fault.cause));
    }
    waitFor(fault.retryAfter.value_or(0ms), m_monitor);
    return entries.size();
}

void BatchCourier::abandon(const Batch& batch)
{
    recordWork(m_project, [&] {
        for (const RequestId id : readBatchRequests(m_project, batch)) {
            m_ledger.release(id);
        }
        closeBatch(m_project, batch);
    });
}

bool BatchCourier::locate(Batch& batch)
{
    if (batch.endpoint != m_api->endpoint().text()) {
        throw inputError(
            Tr::tr("A batch at %1 is still open; go back to that endpoint to collect or cancel it.")
                .arg(batch.endpoint));
    }
    for (int look = 0; batch.remoteId.isEmpty() && look < 2; ++look) {
        waitFor(look * listingDelay, m_monitor);
        for (const QString& id : m_api->findCandidates(batch)) {
            if (!isKnownBatch(m_project, id)) {
                batch.remoteId = id;
                batch.isGuess = !m_api->areCandidatesCertain();
                updateBatch(m_project, batch);
                break;
            }
        }
    }
    if (batch.remoteId.isEmpty()) {
        abandon(batch);
    }
    return !batch.remoteId.isEmpty();
}

void BatchCourier::collect(const QString& activity)
{
    eraseLeftovers();
    std::vector<Batch> open = readOpenBatches(m_project);
    qint64 total = 0;
    std::ranges::for_each(open, [&](const Batch& batch) { total += batch.size; });
    for (std::chrono::milliseconds pause = 200ms; !open.empty();
         pause = std::min<std::chrono::milliseconds>(pause * 3 / 2, 1min)) {
        qint64 left = 0;
        for (Batch& batch : open) {
            left += locate(batch) ? poll(batch) : 0;
        }
        m_monitor.progress({.activity = Tr::tr("%1, in a batch").arg(activity),
                            .done = total - left,
                            .total = total,
                            .spentUsd = m_ledger.spentUsd()});
        open = readOpenBatches(m_project);
        waitFor(open.empty() ? 0ms : pause, m_monitor);
    }
    if (m_stop) {
        throw Error(*m_stop);
    }
}

qint64 BatchCourier::poll(const Batch& batch)
{
    const BatchStatus status = m_api->status(batch.remoteId);
    if (!status.hasEnded) {
        return batch.size - std::clamp<qint64>(status.done, 0, batch.size);
    }
    if (status.wasQueueFull) {
        m_allowance.refuse(status.queueLimit);
        recordWork(m_project, [&] {
            abandon(batch);
            setLeftOver(m_project, batch, true);
        });
    } else {
        store(batch, status);
    }
    eraseLeftovers();
    return 0;
}

void BatchCourier::eraseLeftovers()
{
    for (const Batch& batch : readLeftoverBatches(m_project, m_api->endpoint().text())) {
        try {
            m_api->erase(batch.remoteId);
            recordWork(m_project, [&] { setLeftOver(m_project, batch, false); });
        } catch (const Error& error) {
            if (error.kind() != Error::Kind::Judge) {
                throw;
            }
            m_monitor.notice(Tr::tr("The provider has not yet deleted its copy of a batch; to ask "
                                    "it again, cancel the batches (requests cancel)."));
        }
    }
}

void BatchCourier::cancelAndCollect()
{
    m_isCancelling = true;
    for (Batch& batch : readOpenBatches(m_project)) {
        try {
            // One that may be somebody else's is left to run its course.
            if (locate(batch) && poll(batch) > 0 && !batch.isGuess) {
                m_api->cancel(batch.remoteId);
            }
        } catch (const BatchIsGone&) {
            closeBatch(m_project, batch);
            m_monitor.notice(Tr::tr(
                "The provider no longer has a batch of %Ln request(s); the next run asks again.",
                nullptr, int(batch.size)));
        }
    }
    collect(Tr::tr("Cancelling"));
}

void BatchCourier::store(const Batch& batch, const BatchStatus& status)
{
    QHash<QString, Reply> replies;
    bool isWhole = false;
    for (int attempt = 0; attempt < maxAttempts && !isWhole; ++attempt) {
        for (const auto& [customId, reply] : m_api->results(status, isWhole)) {
            if (!replies.contains(customId) || !reply.fault) {
                replies.insert(customId, reply);
            }
        }
    }
    if (!isWhole && !m_isCancelling) {
        throw Error(Error::Kind::Judge,
                    Tr::tr("The batch's results did not arrive whole; run again to fetch them, or "
                           "keep what can be read (requests cancel)."));
    }
    recordWork(m_project, [&] {
        const std::vector<RequestId> requests = readBatchRequests(m_project, batch);
        const auto isInResults = [&](RequestId id) {
            return replies.contains(readCustomId(m_project, id));
        };
        if (batch.isGuess && std::ranges::none_of(requests, isInResults)) {
            disownBatch(m_project, batch);
            return;
        }
        const Reply missing{
            .fault = Fault{Fault::Kind::Passing, Tr::tr("the batch's results leave it out")}};
        for (const RequestId id : requests) {
            const Chat chat = readChat(m_project, id);
            m_ledger.release(id);
            const std::optional<Fault> fault =
                m_ledger.record(id, chat, replies.value(readCustomId(m_project, id), missing));
            if (fault
                && --m_attemptsLeft.try_emplace(id, std::min(fault->maxAttempts(), maxAttempts))
                           .first->second
                       <= 0) {
                markFailed(m_project, id);
            }
            if (fault && fault->kind == Fault::Kind::Fatal) {
                m_stop = Error(Error::Kind::Judge,
                               Tr::tr("The judge cannot be used: %1.").arg(fault->cause));
            }
        }
        closeBatch(m_project, batch);
        setLeftOver(m_project, batch, true);
    });
    if (!status.failure.isEmpty()) {
        m_stop = Error(Error::Kind::Judge,
                       Tr::tr("The batch was not accepted: %1.").arg(status.failure));
    }
}

} // namespace pairmark
