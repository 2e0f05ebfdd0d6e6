#pragma once

#include "core/llm/Providers.h"
#include "core/project/Judges.h"
#include "core/project/Settings.h"

namespace pairmark::workflow {

/// The provider that stands for the sample's judge.
inline const QString simulatedProvider = QStringLiteral("simulated");
/// The provider whose server Pairmark runs itself. Its "model" is the path of a GGUF file.
inline const QString localProvider = QStringLiteral("local");

/// Throws a sentence that starts with `what` if it is not.
void requireWithin(double value, double low, double high, const QString& what);

/// The project's settings. The file may come from anywhere, so they are checked like any input.
Settings checkedSettings(Project& project);

/// Checks and stores what the user has chosen.
void saveSettings(Project& project, Settings settings);

/// Where texts would go: an endpoint, or a model file. Empty for none, or for the simulated judge.
QString destinationOf(const JudgeSettings& settings);

/// Records that this user chose the project's present destination, which lets Pairmark send to it.
void approveJudge(Project& project);
/// Also true when there is nothing to approve.
bool isJudgeApproved(Project& project);

const Provider& providerOf(const JudgeSettings& settings);
/// Nothing unless the judge is behind a server of someone else's.
std::optional<Endpoint> endpointOf(const JudgeSettings& settings);
Judge judgeOf(const JudgeSettings& settings);
int concurrencyOf(const JudgeSettings& settings);

} // namespace pairmark::workflow
