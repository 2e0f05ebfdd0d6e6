#include "core/judge/batch/Batches.h"

#include "core/store/Query.h"

#include <QUuid>

namespace pairmark {

namespace {

std::vector<Batch> readBatches(Project& project, bool isOpen, const QString& leftOverAt)
{
    std::vector<Batch> batches;
    Query query(project,
                "SELECT id, endpoint, token, remote_id, is_guess, size, created_at FROM "
                "batches WHERE iif(?, is_open, is_left_over AND endpoint = ?)",
                isOpen, leftOverAt);
    while (query.next()) {
        Batch& batch = batches.emplace_back();
        query.into(batch.id, batch.endpoint, batch.token, batch.remoteId, batch.isGuess,
                   batch.size);
        batch.createdAt = QDateTime::fromString(query.get<QString>(6), Qt::ISODate);
    }
    return batches;
}

} // namespace

Batch openBatch(Project& project, const QString& endpoint, std::span<const RequestId> requests)
{
    Batch batch{.endpoint = endpoint,
                .token = QUuid::createUuid().toString(QUuid::Id128),
                .size = std::ssize(requests),
                .createdAt = QDateTime::currentDateTimeUtc()};
    batch.id = Query(project,
                     "INSERT INTO batches (endpoint, token, size, created_at) VALUES (?, ?, ?, ?)",
                     endpoint, batch.token, batch.size, batch.createdAt.toString(Qt::ISODate))
                   .insert<qint64>();
    for (const RequestId id : requests) {
        Query(project, "UPDATE requests SET batch = ? WHERE id = ?", batch.id, id).run();
    }
    return batch;
}

void updateBatch(Project& project, const Batch& batch)
{
    Query(project, "UPDATE batches SET remote_id = ?, is_guess = ? WHERE id = ?", batch.remoteId,
          batch.isGuess, batch.id)
        .run();
}

void disownBatch(Project& project, const Batch& batch)
{
    Query(project,
          "INSERT INTO batches (endpoint, token, size, created_at, remote_id, is_open) "
          "SELECT endpoint, '', 0, created_at, remote_id, 0 FROM batches WHERE id = ?",
          batch.id)
        .run();
    updateBatch(project, {.id = batch.id});
}

void closeBatch(Project& project, const Batch& batch)
{
    Query(project, "UPDATE requests SET batch = NULL WHERE batch = ?", batch.id).run();
    Query(project, "UPDATE batches SET is_open = 0 WHERE id = ?", batch.id).run();
}

void setLeftOver(Project& project, const Batch& batch, bool isLeftOver)
{
    Query(project, "UPDATE batches SET is_left_over = ? WHERE id = ?", isLeftOver, batch.id).run();
}

std::vector<Batch> readOpenBatches(Project& project)
{
    return readBatches(project, true, {});
}

std::vector<Batch> readLeftoverBatches(Project& project, const QString& endpoint)
{
    return readBatches(project, false, endpoint);
}

std::vector<RequestId> readBatchRequests(Project& project, const Batch& batch)
{
    return Query(project, "SELECT id FROM requests WHERE batch = ?", batch.id).all<RequestId>();
}

bool isKnownBatch(Project& project, const QString& remoteId)
{
    return Query(project, "SELECT 1 FROM batches WHERE remote_id = ?", remoteId).next();
}

} // namespace pairmark
