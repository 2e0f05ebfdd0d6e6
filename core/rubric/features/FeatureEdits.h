#pragma once

#include "core/rubric/features/Features.h"

#include <QStringList>

/// The user's changes to the rubric. None touches an answer, so each is free, and each is one step
/// in the log of edits. Features and wordings go by name, in any letter case.
namespace pairmark {

/// Throws unless there is such a feature, other than the overall score, that is not merged away.
Feature editableFeature(Project& project, const QString& name);

/// In a project with a job's description, to keep a feature is to approve it, under the name `by`.
void chooseFeatures(Project& project, const QStringList& names, Feature::Choice choice,
                    const QString& by = {});

/// Takes the name, the description, the two ends and any levels from `reworded`. Verdicts on an
/// added feature count only while it has the words that the judge was given.
void rewordFeature(Project& project, const QString& name, const Feature& reworded);

/// With any weight set, the overall score is the weighted mean of the rubric.
void weighFeatures(Project& project, const QStringList& names, double weight);
void clearWeights(Project& project);

/// Counts the others' verdicts, and weights, as the first one's.
void mergeFeatures(Project& project, const QStringList& names);
/// Frees the features that were merged into this one.
void unmergeFeature(Project& project, const QString& name);

/// Makes a new feature of some of a feature's wordings.
void splitFeature(Project& project, const QString& name, const Feature& part,
                  const QStringList& wordings);
/// Moves all citations that have these wordings out of one feature and into another. With no `from`
/// they leave every feature that they are in; with no `to` they join none. Each keeps its
/// direction, unless `isReversed` says which it has.
void moveWordings(Project& project, const QStringList& wordings, const QString& from,
                  const QString& to, std::optional<bool> isReversed);

/// The next comparisons ask about them by name, and they are kept whatever their reliability. If
/// they come with weights, the features that have none count for nothing. One with levels takes the
/// place of any feature of its name that was imported or added, and keeps its verdicts while its
/// words are the same.
void addOwnFeatures(Project& project, const std::vector<Feature>& features);
/// As those, but it waits for an approval. Returns false if its name is taken or unfit.
bool addProposedFeature(Project& project, const Feature& proposal);

} // namespace pairmark
