#pragma once

#include "core/base/Monitor.h"
#include "core/judge/requests/Ledger.h"
#include "core/judge/requests/Pacer.h"

#include <QEventLoop>

#include <list>
#include <memory>

namespace pairmark {

struct QueueOptions {
    Budget budget;
    int concurrency = 1;
    bool isPaced = false; ///< Whether the server may have a rate limit.
    bool warmsCache =
        false; ///< Whether the first call goes alone, so that the rest find its prefix cached.
    int maxAttempts = std::numeric_limits<int>::max();
    std::chrono::milliseconds firstBackoff{500};
};

/// Gets one set of requests answered over a live connection.
///
/// A reply is committed before its place goes to another call, so a crash loses only calls in
/// flight. Callbacks do nothing but hand replies over: all that can throw happens in run().
class RequestQueue {
public:
    RequestQueue(Project& project, std::unique_ptr<Connection> connection,
                 const QueueOptions& options, Monitor& monitor);

    /// Returns once each request is answered or has been given up on. Throws if the user cancels,
    /// the cost cap is reached or the judge turns out to be unusable.
    void run(const QString& activity, const std::vector<RequestId>& requests);

private:
    /// A request that has been taken up: in flight, or waiting for its turn or for a retry.
    struct Call {
        RequestId id{};
        Chat chat;
        int attempts = 0;
        bool isInFlight = false;
        bool isThrottled = false; ///< Whether its last attempt met a rate limit.
        double notBefore = 0;
        double sentAt = 0;
        std::int64_t number = 0; ///< The pacer's.
        std::optional<Reply> reply;
    };

    double now() const { return double(m_clock.nsecsElapsed()) / 1e9; }
    int countInFlight() const;
    /// Stores the replies that have come and picks the calls to send, in one commit.
    std::vector<Call*> turn();
    std::vector<Call*> admitDueCalls();
    Call* nextDueCall();
    void send(Call& call);
    void waitForWork();
    /// Returns whether the call is over.
    bool settle(Call& call, Reply reply);
    bool retryOrGiveUp(Call& call, const Fault& fault);

    Project& m_project;
    QueueOptions m_options;
    Monitor& m_monitor;
    Ledger m_ledger;
    Pacer m_pacer;
    QElapsedTimer m_clock;
    double m_lastTurn = 0;
    QEventLoop m_loop;

    std::deque<RequestId> m_waiting;
    std::list<Call> m_calls;
    bool m_hasReachedJudge = false;
    int m_failuresInARow = 0;
    int m_refusalsInARow = 0;
    int m_refusedTextsInARow = 0;
    double m_lastAnswered = 0;
    std::optional<Error> m_stop; ///< Thrown once the calls in flight, which are paid for, are in.
    double m_patienceEnd =
        std::numeric_limits<double>::infinity(); ///< When to stop waiting for them.

    std::unique_ptr<Connection> m_connection; ///< Last, so that its callbacks die first.
};

} // namespace pairmark
