#pragma once

#include "core/judge/Judges.h"
#include "core/judge/Providers.h"
#include "core/judge/protocols/Endpoint.h"

#include <QStringList>

namespace pairmark {

/// "least", and then the names of the levels that may be asked for.
QStringList thinkingChoices();

struct JudgeSettings {
    QString provider; ///< Empty: whichever the endpoint belongs to.
    QString endpoint;
    QString model;
    std::optional<int> concurrency;      ///< By default, what suits the provider.
    std::optional<qint64> contextTokens; ///< By default, what the server says.
    int maxAnswerTokens = 4096;          ///< Thinking gets room on top of this.
    QString thinking = thinkingChoices().front();
    std::optional<double> maxCostUsd; ///< For the whole project, not for one run.

    bool operator==(const JudgeSettings&) const = default;
};

/// The provider that stands for the sample's judge.
inline const QString simulatedProvider = QStringLiteral("simulated");
/// The provider whose server Pairmark runs itself. Its "model" is the path of a GGUF file.
inline const QString localProvider = QStringLiteral("local");

JudgeSettings readJudgeSettings(Project& project);
void writeJudgeSettings(Project& project, const JudgeSettings& settings);
/// Throws, naming the cause, unless they can be used. A file may come from anywhere, so stored ones
/// are checked like any input.
void requireUsable(const JudgeSettings& settings);
JudgeSettings checkedJudgeSettings(Project& project);
/// As they are stored, however they were typed.
JudgeSettings tidied(JudgeSettings settings);

/// Whether Ollama passes the calls for this model on to its maker's servers.
bool usesOllamaCloud(const JudgeSettings& settings);
/// Whether the user's own hardware does the work, for nothing.
bool isSelfHosted(const JudgeSettings& settings);

/// Where texts would go: an endpoint, or a model file. Empty for none, or for the simulated judge.
QString destinationOf(const JudgeSettings& settings);

/// Records that this user chose the project's present destination, which lets Pairmark send to it.
void approveJudge(Project& project);
/// Also true when there is nothing to approve.
bool isJudgeApproved(Project& project);

/// Whether nothing may be sent until the user says that this key is on a paid account.
bool needsPaidAccount(const JudgeSettings& settings, const QString& key);
/// Records that it is, for all of this user's projects.
void confirmPaidAccount(const QString& key);

const Provider& providerOf(const JudgeSettings& settings);
/// Nothing unless the judge is behind a server of someone else's.
std::optional<Endpoint> endpointOf(const JudgeSettings& settings);
Judge judgeOf(const JudgeSettings& settings);
int concurrencyOf(const JudgeSettings& settings);

} // namespace pairmark
