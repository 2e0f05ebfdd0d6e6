#pragma once

#include "core/base/Monitor.h"
#include "core/base/TableWriter.h"
#include "core/rubric/scores/Results.h"

#include <QStringList>

/// Results in plain words, for the window and the command line alike.
namespace pairmark {

/// "strong", "usable" or "unreliable".
QString reliabilityWord(double reliability);

/// Such as "0.84 strong".
QString reliabilityText(double reliability);

/// What its reliability means, for someone who knows no statistics.
QString reliabilitySentence(const FittedFeature& fitted);

QString percentText(double share);
/// Never 0% or 100%, because no estimate is certain.
QString chanceText(double chance);
/// Such as "83% (71% to 95%)", with the 95% interval.
QString shareText(const stats::Estimate& share);

/// The feature's name, or the user's word for the overall score.
QString displayName(const Feature& feature);
/// On every exported row, so that a simulated score says so wherever it is pasted.
QString judgeNames(const Results& results);
/// Four cells: the value, its error, and the ends of its 95% interval.
TableWriter& addEstimate(TableWriter& table, const stats::Estimate& estimate);

/// A protected attribute's keyword, in the user's words.
QString attributeName(const QString& keyword);

/// Whether the feature is in the rubric, and why.
QString standingOf(const FittedFeature& fitted);

/// How many features were kept, and how reliable the overall score is.
QString headline(const Results& results);

/// The reliability that a feature needs, and whether that was decided before the scores were known.
QString thresholdText(const Results& results);

/// One for each judge.
QStringList positionBiasLines(const Results& results);

/// What sets this item's scores apart, in a word or two each.
QStringList notesOn(const Results& results, std::size_t item);

/// How the project has moved on from these frozen scores. Empty if it has not.
QString changeText(const Results& frozen);

/// What a person must know before acting on these scores, a sentence each.
QStringList caveats(const Results& results);

/// Passes the caveats on these scores to the monitor.
void warnAbout(const Results& results, Monitor& monitor);

} // namespace pairmark
