#pragma once

#include "core/judge/protocols/Protocol.h"
#include "core/judge/requests/Ledger.h"

/// Requests and answers as JSON Lines in OpenAI's batch format, for a cluster's batch runner or a
/// site with no network.
namespace pairmark {

void writeRequestFile(const QString& path, Project& project, const std::vector<RequestId>& requests,
                      const CallOptions& options);

struct AnswerTally {
    int usable = 0;
    int failed = 0;
    int known = 0;   ///< The project already had them.
    int foreign = 0; ///< They answer no request of this project.
    QList<int> unreadableLines;
};

/// A bad line does not stop the rest, and the same file again adds nothing. A file that says
/// that another model answered is refused whole.
AnswerTally readAnswerFile(const QString& path, Project& project, const Provider& provider,
                           const Budget& budget);

} // namespace pairmark
