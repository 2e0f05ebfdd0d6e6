#pragma once

#include "core/llm/Endpoint.h"
#include "core/project/Judges.h"
#include "core/project/Settings.h"

namespace pairmark::workflow {

/// The provider that stands for the sample's judge.
inline const QString simulatedProvider = QStringLiteral("simulated");

/// The project's settings. The file may come from anywhere, so they are checked like any input.
Settings checkedSettings(Project& project);

/// Checks and stores what the user has chosen.
void saveSettings(Project& project, Settings settings);

/// Records that this user chose the project's present endpoint, which lets Pairmark send to it.
void approveJudge(Project& project);
/// Also true when there is no endpoint to approve.
bool isJudgeApproved(Project& project);

/// Where requests would go, whether approved or not. Nothing if no judge has been chosen, or the
/// simulated one.
std::optional<Endpoint> endpointOf(const JudgeSettings& settings);
Judge judgeOf(const JudgeSettings& settings);

} // namespace pairmark::workflow
