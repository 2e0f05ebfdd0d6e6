#pragma once

#include "core/items/Ids.h"

#include <QString>

/// Release 0.1.0 left more in a text than today's blinding does, and answers were paid for as it
/// was.
namespace pairmark {

bool hasUncheckedBlindings(Project& project);
/// Takes the names that are known out of such texts, which keep their answers, and notes those from
/// which more could be taken.
void checkOldBlindings(Project& project);

int countImprovableBlindings(Project& project);
/// What blindAgain() would do, and cost.
QString describeBlindingAgain(Project& project);
/// The judge's answers about the texts that change no longer count. Returns what to tell the user.
QString blindAgain(Project& project);

} // namespace pairmark
