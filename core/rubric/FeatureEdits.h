#pragma once

#include "core/project/Features.h"

#include <QStringList>

/// The user's changes to the rubric. None touches an answer, so each is free and can be reversed.
/// Features go by name, in any letter case.
namespace pairmark {

void chooseFeatures(Project& project, const QStringList& names, Feature::Choice choice);

/// The description stays as it is unless one is given.
void renameFeature(Project& project, const QString& name, const QString& newName,
                   const std::optional<QString>& description);

/// Counts the others' verdicts as the first one's.
void mergeFeatures(Project& project, const QStringList& names);
/// Frees the features that were merged into this one.
void unmergeFeature(Project& project, const QString& name);

/// The next comparisons ask about it by name. It is kept whatever its reliability.
void addOwnFeature(Project& project, const QString& name, const QString& description);

} // namespace pairmark
