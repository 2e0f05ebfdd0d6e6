#include "core/judge/Courier.h"

#include "core/judge/JudgeSettings.h"
#include "core/judge/Judging.h"
#include "core/judge/batch/BatchCourier.h"
#include "core/judge/local/LocalServer.h"
#include "core/judge/protocols/HttpConnection.h"
#include "core/judge/requests/Backlog.h"
#include "core/judge/requests/RequestQueue.h"
#include "core/store/Operation.h"
#include "core/store/Project.h"

namespace pairmark {
namespace {

class Courier {
public:
    Courier(Project& project, JudgeSettings settings, Access access, Monitor& monitor)
        : m_project(project)
        , m_settings(std::move(settings))
        , m_access(std::move(access))
        , m_monitor(monitor)
        , m_options(callOptionsOf(m_settings, true))
    {}

    void deliver(const QString& activity, std::vector<RequestId> requests)
    {
        if (m_access.delivery == Delivery::Offline) {
            requests = withinContext(requests, m_settings.contextTokens);
            if (requests.empty()) {
                return;
            }
            throw Error(Error::Kind::Queued,
                        Tr::tr("%Ln request(s) queued; export them to a request file, import the "
                               "answers, and run this step again.",
                               nullptr, int(requests.size())));
        }
        // What an open batch may answer must not be paid for again.
        if (!m_access.isTest && (!readOpenBatches(m_project).empty() || hasLeftovers())) {
            batches().collect(activity);
            requests = unansweredAmong(m_project, requests);
        }
        if (requests.empty()) {
            return;
        }
        m_options.contextTokens =
            m_settings.contextTokens ? *m_settings.contextTokens : contextFor(requests);
        const Account account = accountFor(m_options.contextTokens);
        if (!usesOllamaCloud(m_settings)) {
            requireNoDetour(account, m_settings.model, m_monitor);
        }
        if (!m_reportedContext && !m_settings.contextTokens) {
            m_reportedContext = askContextTokens(account, m_settings.model, m_monitor)
                                    .value_or(std::numeric_limits<int>::max());
        }
        const std::optional<qint64> context =
            m_settings.contextTokens ? m_settings.contextTokens : m_reportedContext;
        requests = withinContext(requests, context);
        fitThinkingInto(context, requests);
        if (m_access.delivery == Delivery::Batch) {
            batches().deliver(activity, requests);
            return;
        }
        const QueueOptions queue{.budget = budgetOf(m_settings, true),
                                 .concurrency = concurrencyOf(m_settings),
                                 .isPaced = true,
                                 .warmsCache = account.provider.protocol == u"anthropic",
                                 .maxAttempts = m_access.isTest ? 1 : QueueOptions().maxAttempts};
        RequestQueue(m_project, std::make_unique<HttpConnection>(account, m_options), queue,
                     m_monitor)
            .run(activity, requests);
    }

private:
    /// Some servers refuse a call whose prompt and longest answer could together pass the context.
    void fitThinkingInto(std::optional<qint64> context, const std::vector<RequestId>& requests)
    {
        qint64 room = callOptionsOf(m_settings, true).maxThinkingTokens;
        if (context && context < std::numeric_limits<int>::max() && room > 0) {
            snapshot(m_project, [&] {
                for (const RequestId id : requests) {
                    room = std::min(room,
                                    *context - generousTokensOf(id) - m_settings.maxAnswerTokens);
                }
            });
        }
        m_options.maxThinkingTokens = int(std::max<qint64>(room, 0));
    }

    /// Some scripts take a token for every two or three bytes.
    qint64 generousTokensOf(RequestId id) const { return requestBytes(m_project, id) * 2 / 5; }

    bool hasLeftovers() const
    {
        const std::optional<Endpoint> endpoint = endpointOf(m_settings);
        return endpoint && !readLeftoverBatches(m_project, endpoint->text()).empty();
    }

    BatchCourier batches() const
    {
        return {m_project, accountOf(m_project, m_settings, m_access.key),
                callOptionsOf(m_settings), budgetOf(m_settings), m_monitor};
    }

    /// For servers that are told how much to read. It only grows, because each change reloads the
    /// model.
    qint64 contextFor(const std::vector<RequestId>& requests)
    {
        constexpr qint64 step = 4096;
        snapshot(m_project, [&] {
            for (const RequestId id : requests) {
                const qint64 needed = generousTokensOf(id) + m_options.maxTokens();
                m_context = std::max(m_context, (needed + step - 1) / step * step);
            }
        });
        return m_context;
    }

    Account accountFor(qint64 contextTokens)
    {
        if (m_settings.provider != localProvider) {
            return accountOf(m_project, m_settings, m_access.key);
        }
        if (!m_server || m_server->contextTokens() < contextTokens) {
            m_server.reset();
            m_reportedContext.reset();
            m_server = std::make_unique<LocalServer>(m_settings.model, contextTokens,
                                                     concurrencyOf(m_settings), m_monitor);
        }
        return m_server->account();
    }

    /// Throws if any request is too long for the model, unless the user has said to leave those
    /// out.
    std::vector<RequestId> withinContext(std::vector<RequestId> requests,
                                         std::optional<qint64> contextTokens) const
    {
        const qint64 context = contextTokens.value_or(std::numeric_limits<int>::max());
        std::vector<std::pair<qint64, RequestId>> tooLong;
        recordWork(m_project, [&] {
            std::erase_if(requests, [&](RequestId id) {
                const qint64 tokens = tokensNeeded(m_project, id);
                if (tokens > context) {
                    tooLong.emplace_back(tokens, id);
                }
                return tokens > context;
            });
            if (!tooLong.empty() && !m_access.skipsTooLong) {
                const auto [tokens, longest] = std::ranges::max(tooLong);
                const QStringList items = itemsIn(m_project, longest);
                throw inputError(
                    Tr::tr("Nothing was sent: the model's context of %1 tokens is too short for "
                           "%Ln request(s), and the longest (%2) needs about %3; use a longer "
                           "context, or choose to skip what is too long (--skip-too-long).",
                           nullptr, int(tooLong.size()))
                        .arg(QString::number(context),
                             items.isEmpty() ? Tr::tr("grouping") : items.join(u", "),
                             QString::number(tokens)));
            }
            for (const auto& [tokens, id] : tooLong) {
                const QString cause =
                    Tr::tr("it needs about %1 tokens, and the model's context has %2")
                        .arg(tokens)
                        .arg(context);
                storeAnswer(m_project, id, {.failure = cause, .costUsd = 0});
                markFailed(m_project, id);
            }
        });
        return requests;
    }

    Project& m_project;
    JudgeSettings m_settings;
    Access m_access;
    Monitor& m_monitor;
    CallOptions m_options; ///< For live calls.
    qint64 m_context = 8192;
    std::optional<qint64> m_reportedContext;
    std::unique_ptr<LocalServer> m_server;
};

} // namespace

Pipeline::Courier makeCourier(Project& project, const JudgeSettings& settings, const Access& access,
                              Monitor& monitor)
{
    return std::bind_front(&Courier::deliver,
                           std::make_shared<Courier>(project, settings, access, monitor));
}

} // namespace pairmark
