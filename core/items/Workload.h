#pragma once

#include "core/items/Preview.h"
#include "core/judge/Access.h"
#include "core/judge/JudgeSettings.h"
#include "core/judge/Prompt.h"
#include "core/judge/requests/Connection.h"

namespace pairmark {

/// Calls that are all alike.
struct Workload {
    qint64 calls = 0;
    Prompt prompt;
    QString sharedText; ///< What goes into every call, beside the instructions and the items.
    double answerTokens = 0;
    Usage extraPerCall;
    double textsPerCall = 2;
    qint64 namedAnchors = 0; ///< Texts that are no item of the project's, and keep their names.

    qint64 readings() const { return qRound64(textsPerCall * double(calls)); }
};

/// `count` is a sentence that says how much there is to do.
Preview previewWork(Project& project, const JudgeSettings& judge, Delivery delivery,
                    const std::vector<Workload>& works, const QString& count);

} // namespace pairmark
