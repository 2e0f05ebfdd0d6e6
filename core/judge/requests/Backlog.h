#pragma once

#include "core/judge/Judges.h"

#include <QStringList>

#include <optional>

/// The requests that still lack an answer, as the user needs to know them.
namespace pairmark {

/// Remembers which requests the latest step is waiting for.
void setAwaited(Project& project, const std::vector<RequestId>& requests);

/// Those of this judge that a step is waiting for, and that are in no batch.
std::vector<RequestId> readBacklog(Project& project, const Judge& judge);

struct Failure {
    QString prompt;
    QStringList items; ///< Those that it is about, if any.
    int attempts = 0;
    QString cause;
};

/// The requests that were given up on, and that a step still needs.
std::vector<Failure> readFailures(Project& project, int limit = -1);

/// The identifiers of the items that the request is about.
QStringList itemsIn(Project& project, RequestId id);

/// What this judge's usable answers to one prompt have been like.
struct Experience {
    qint64 answers = 0;
    double outputTokens = 0;
    std::optional<double> seconds;
};

Experience readExperience(Project& project, const Judge& judge, const QString& prompt);

} // namespace pairmark
