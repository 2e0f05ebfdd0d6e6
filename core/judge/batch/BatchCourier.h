#pragma once

#include "core/judge/batch/BatchApi.h"
#include "core/judge/batch/QueueAllowance.h"
#include "core/judge/requests/Ledger.h"

#include <map>
#include <span>

namespace pairmark {

/// Gets requests answered through a provider's batch service.
///
/// A batch is written to the project before it is created, and its requests belong to it until its
/// results are in. If the reply to its creation is lost, it is looked for before anything is sent
/// again. So the program can be closed at any moment, and no batch is submitted twice.
class BatchCourier {
public:
    /// `budget` has the model's ordinary price.
    BatchCourier(Project& project, const Account& account, const CallOptions& options,
                 Budget budget, Monitor& monitor);

    /// Submits the requests, waits, and submits those that failed again, a few times at most.
    void deliver(const QString& activity, const std::vector<RequestId>& requests);
    /// Waits for the batches that are open, and stores their results.
    void collect(const QString& activity);
    /// Asks the provider to stop them first. What they have already answered is kept.
    void cancelAndCollect();

private:
    /// Returns how many of the requests it took: none if the cost cap or the queue leaves no room.
    std::size_t submit(std::span<const RequestId> requests);
    void abandon(const Batch& batch);
    /// Finds out what became of a batch whose creation was not confirmed. False if it does not
    /// exist.
    bool locate(Batch& batch);
    /// Stores its results if it has ended. Returns how many of its requests are still to come.
    qint64 poll(const Batch& batch);
    void store(const Batch& batch, const BatchStatus& status);
    /// Has the provider delete the batches whose results are stored.
    void eraseLeftovers();

    Project& m_project;
    Monitor& m_monitor;
    std::unique_ptr<BatchApi> m_api;
    Ledger m_ledger;
    QueueAllowance m_allowance;
    std::map<RequestId, int> m_attemptsLeft; ///< For those that have failed.
    int m_failedCreations = 0;
    bool m_isCancelling = false;
    std::optional<Error> m_stop; ///< Thrown once all that is paid for is stored.
};

} // namespace pairmark
