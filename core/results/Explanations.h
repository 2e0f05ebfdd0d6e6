#pragma once

#include "core/project/Results.h"

#include <QStringList>

/// Results in plain words, for the window and the command line alike.
namespace pairmark {

/// "strong", "usable" or "unreliable".
QString reliabilityWord(double reliability);

/// Whether the feature is in the rubric, and why.
QString standingOf(const FittedFeature& fitted);

/// How many features were kept, and how reliable the overall score is.
QString headline(const Results& results);

/// What a person must know before acting on these scores, a sentence each.
QStringList caveats(const Results& results);

} // namespace pairmark
