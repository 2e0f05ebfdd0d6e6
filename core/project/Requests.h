#pragma once

#include "core/project/Ids.h"

#include <QString>

#include <optional>
#include <vector>

namespace pairmark {

/// All that a model is asked in one call. Texts are referred to, so an essay is stored once however
/// often it is sent.
struct Request {
    struct Passage {
        QString label;
        TextId text{};
    };

    JudgeId judge{};
    QString prompt; ///< Name and version, such as "open-comparison.v1".
    TextId instructions{};
    TextId schema{};
    std::vector<Passage> passages;
};

/// One reply to a request, usable or not.
struct Answer {
    QString content;
    std::optional<QString> failure; ///< Why it cannot be used.
    qint64 inputTokens = 0;
    qint64 outputTokens = 0;
    std::optional<double> costUsd; ///< Nothing if the price is unknown.
};

struct Spending {
    qint64 inputTokens = 0;
    qint64 outputTokens = 0;
    double knownCostUsd = 0;
    qint64 unpricedAnswers = 0;

    std::optional<double> costUsd() const
    {
        return unpricedAnswers > 0 ? std::nullopt : std::optional(knownCostUsd);
    }
};

/// Returns the stored request with exactly these texts, prompt and judge, adding it if there is
/// none. `occasion` keeps apart requests that read the same but need an answer each.
RequestId storeRequest(Project& project, const Request& request, const QString& occasion = {});
Request readRequest(Project& project, RequestId id);

/// A usable answer settles its request.
void storeAnswer(Project& project, RequestId id, const Answer& answer);
/// Records that the request was given up on, until a step asks for it again.
void markFailed(Project& project, RequestId id);

bool isAnswered(Project& project, RequestId id);
std::optional<QString> readUsableAnswer(Project& project, RequestId id);
QString readLastFailure(Project& project, RequestId id);
Spending readSpending(Project& project);

} // namespace pairmark
