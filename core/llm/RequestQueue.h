#pragma once

#include "core/base/Error.h"
#include "core/base/Monitor.h"
#include "core/llm/Prices.h"

#include <QDeadlineTimer>
#include <QEventLoop>

#include <deque>
#include <list>
#include <memory>

namespace pairmark {

struct QueueLimits {
    int concurrency = 1;
    int maxAnswerTokens = 0;
    std::optional<Price> price;
    std::optional<double> maxCostUsd; ///< For the whole project. It needs a price.
    std::chrono::milliseconds firstBackoff{500};
};

/// Gets one set of requests answered over a connection, and stores every reply.
///
/// A reply is committed before its place goes to another call, so a crash loses only calls in
/// flight. Callbacks do nothing but hand replies over: all that can throw happens in run().
class RequestQueue {
public:
    RequestQueue(Project& project, std::unique_ptr<Connection> connection,
                 const QueueLimits& limits, Monitor& monitor);

    /// Returns once each request is answered or has been given up on. Throws if the user cancels,
    /// the cost cap is reached or the judge turns out to be unusable.
    void run(const QString& activity, const std::vector<RequestId>& requests);

private:
    /// A request that holds one of the concurrent places, in flight or waiting to be retried.
    struct Call {
        RequestId id{};
        Chat chat;
        int attempts = 0;
        bool isInFlight = false;
        QDeadlineTimer notBefore{0};
        std::optional<Reply> reply;
    };

    void sendWhatIsDue();
    void send(Call& call);
    void waitForReplies();
    void settleReplies();
    /// Returns whether the call is over.
    bool settle(Call& call, Reply reply);
    bool retryOrGiveUp(Call& call, const Fault& fault);
    double worstCaseUsd(const Chat& chat) const;
    bool isAnyInFlight() const;

    Project& m_project;
    QueueLimits m_limits;
    Monitor& m_monitor;
    QEventLoop m_loop;

    std::deque<RequestId> m_waiting;
    std::list<Call> m_calls;
    double m_spentUsd = 0;
    bool m_hasReachedJudge = false;
    int m_failuresInARow = 0;
    std::optional<Error> m_stop; ///< Thrown once the calls in flight, which are paid for, are in.

    std::unique_ptr<Connection> m_connection; ///< Last, so that its callbacks die first.
};

} // namespace pairmark
