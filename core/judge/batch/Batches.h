#pragma once

#include "core/judge/Ids.h"

#include <QDateTime>

#include <span>
#include <vector>

namespace pairmark {

/// Requests that have been handed to a provider's batch service, or are about to be.
struct Batch {
    qint64 id = 0;
    QString endpoint;
    QString token;        ///< Random, to know it again by.
    QString remoteId;     ///< Empty until the provider has confirmed it.
    bool isGuess = false; ///< Whether `remoteId` may be somebody else's batch.
    qint64 size = 0;
    QDateTime createdAt;
};

Batch openBatch(Project& project, const QString& endpoint, std::span<const RequestId> requests);
void updateBatch(Project& project, const Batch& batch);
/// Records that the guess was wrong, and makes the batch unconfirmed again.
void disownBatch(Project& project, const Batch& batch);
/// Frees its requests.
void closeBatch(Project& project, const Batch& batch);
/// Records whether the provider still has to be told to delete it.
void setLeftOver(Project& project, const Batch& batch, bool isLeftOver);

std::vector<Batch> readOpenBatches(Project& project);
std::vector<Batch> readLeftoverBatches(Project& project, const QString& endpoint);
std::vector<RequestId> readBatchRequests(Project& project, const Batch& batch);
/// Whether this is one of the project's batches, or one that is known not to be.
bool isKnownBatch(Project& project, const QString& remoteId);

} // namespace pairmark
