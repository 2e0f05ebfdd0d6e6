#pragma once

#include "core/project/Results.h"

#include <QStringList>

/// Results in plain words, for the window and the command line alike.
namespace pairmark {

/// Such as "1.2 ± 0.8", with the half-width of the 95% interval.
QString scoreText(const stats::Estimate& score);

/// "strong", "usable" or "unreliable".
QString reliabilityWord(double reliability);

/// A protected attribute's keyword, in the user's words.
QString attributeName(const QString& keyword);

/// Whether the feature is in the rubric, and why.
QString standingOf(const FittedFeature& fitted);

/// How many features were kept, and how reliable the overall score is.
QString headline(const Results& results);

/// One for each judge.
QStringList positionBiasLines(const Results& results);

/// What sets this item's scores apart, in a word or two each.
QStringList notesOn(const Results& results, std::size_t item);

/// What a person must know before acting on these scores, a sentence each.
QStringList caveats(const Results& results);

} // namespace pairmark
