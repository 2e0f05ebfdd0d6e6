#pragma once

#include "core/judge/Ids.h"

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
        bool isShared =
            false; ///< With many requests. These go first, where a provider can cache them.
    };

    JudgeId judge{};
    QString prompt; ///< Name and version, such as "open-comparison.v1".
    TextId instructions{};
    TextId schema{};
    std::vector<Passage> passages;
};

/// Whether a filter or the model will not read a request's texts.
enum class Objection {
    None,
    Possible, ///< It failed in a way that may be a refusal in other words, such as an answer in
              ///< prose.
    Stated
};

/// One reply to a request, usable or not.
struct Answer {
    QString content;
    std::optional<QString> failure; ///< Why it cannot be used.
    qint64 inputTokens = 0;
    qint64 outputTokens = 0;
    std::optional<double> costUsd; ///< Nothing if the price is unknown.
    std::optional<qint64> milliseconds;
    Objection objection = Objection::None;
};

struct Spending {
    /// The answers of one model whose price was unknown when they came.
    struct Unpriced {
        QString model;
        qint64 inputTokens = 0;
        qint64 outputTokens = 0;
    };

    qint64 inputTokens = 0;
    qint64 outputTokens = 0;
    double knownCostUsd = 0;
    double reservedUsd = 0; ///< Set aside under a cost cap, for calls that no reply has priced.
    std::vector<Unpriced> unpriced;

    std::optional<double> costUsd() const
    {
        return unpriced.empty() ? std::optional(knownCostUsd) : std::nullopt;
    }
};

/// Returns the stored request with exactly these texts, prompt and judge, adding it if there is
/// none. `occasion` keeps apart requests that read the same but need an answer each.
RequestId storeRequest(Project& project, const Request& request, const QString& occasion = {});
Request readRequest(Project& project, RequestId id);

/// The size of its instructions and passages together.
qint64 requestBytes(Project& project, RequestId id);

/// What the request is called in a batch or a file: the same in any project that has it.
QString readCustomId(Project& project, RequestId id);
std::optional<RequestId> findRequest(Project& project, const QString& customId);

/// Sets money aside for the request's next call. What an earlier call left unsettled stays set
/// aside.
void reserveFor(Project& project, RequestId id, double usd);
/// Frees what was set aside for its latest call, and returns the amount.
double releaseReservation(Project& project, RequestId id);

/// A usable answer settles its request.
void storeAnswer(Project& project, RequestId id, const Answer& answer);
/// Records that the request was given up on, until a step asks for it again.
void markFailed(Project& project, RequestId id);

bool isAnswered(Project& project, RequestId id);

/// Whether it was given up on because its texts were refused. It is then not sent again.
bool isRefused(Project& project, RequestId id);
std::optional<QString> readUsableAnswer(Project& project, RequestId id);
/// Whether the request already has a failed answer with this content and, if one is given, this
/// cause.
bool hasFailedWith(Project& project, RequestId id, const QString& content,
                   const std::optional<QString>& cause);
QString readLastFailure(Project& project, RequestId id);
Spending readSpending(Project& project);
/// The calls that showed any of these texts, and their cost if that is known.
std::pair<int, std::optional<double>> readSpendingOn(Project& project,
                                                     const std::vector<TextId>& texts);
bool hasAnswers(Project& project);

/// The instructions that a judge has been given, and in how many requests.
struct PromptUse {
    QString judge;
    QString prompt;
    TextId instructions{};
    qint64 requests = 0;
};

std::vector<PromptUse> readPromptUses(Project& project);

/// Whether a judge has answered any request that held this text.
bool hasBeenRead(Project& project, TextId text);
/// Lets the refused requests that hold it be sent again.
void forgetRefusals(Project& project, TextId text);

} // namespace pairmark
