#pragma once

#include "core/judge/Prompt.h"
#include "core/rubric/features/Features.h"
#include "core/stats/Order.h"

#include <QStringList>

/// The pairwise method's prompts, each with the form of its answer.
namespace pairmark::prompts {

/// Passages: TASK, A, B.
Prompt openComparison();
/// What a field of a named comparison's answer says. A frozen scale goes on asking its own version,
/// so this must read them all.
stats::Order orderIn(const Json& field);
/// Passages: TASK, FEATURES, and one for each place. The answer has one field per feature, in
/// order.
Prompt ranking(const std::vector<Feature>& features, int size);
/// The label of the passage that is shown in this place.
QString placeLabel(int place);

/// How broad the proposed features are to be.
enum class Grain {
    Broad, ///< As rows of a rubric.
    Fine   ///< One quality each, for the verdicts to join.
};
/// Passages: TASK, FEATURES, CITATIONS.
Prompt proposeFeatures(int maxCount, Grain grain);
/// Passages: TASK, FEATURES.
Prompt nameGroup();
/// Passages: TASK, FEATURES, CITATIONS. The answer has a list of meanings() for each citation, in
/// order.
Prompt assignCitations(int citationCount, const std::vector<Feature>& features);

/// What prompts and answers call each feature. No two are alike.
QStringList labels(const std::vector<Feature>& features);
/// The labels, and then each reversed.
QStringList meanings(const std::vector<Feature>& features);

/// A scale of format 1 holds only this prompt's name, so these two must stay as they are. For a new
/// version, make a namespace v2 the inline one.
inline namespace v1 {

/// As ranking(), for two texts and with no ties.
Prompt namedComparison(const std::vector<Feature>& features);

/// The FEATURES passage.
QString featureList(const std::vector<Feature>& features);

} // namespace v1

} // namespace pairmark::prompts
