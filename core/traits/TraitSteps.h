#pragma once

#include "core/base/Monitor.h"
#include "core/judge/Access.h"
#include "core/store/Exports.h"
#include "core/traits/Traits.h"

/// Describing a pile by yes/no traits. Each step can be stopped, and run again for what is missing.
/// Traits go by their numbers in the list, from 1.
namespace pairmark {

/// Checks and stores what the user has chosen.
void saveTraitSettings(Project& project, TraitSettings settings);

/// Proposes, thins out, checks and selects on a sample, and then checks the selected on all items.
void findTraits(Project& project, const Access& access, Monitor& monitor);
QString previewFindingTraits(Project& project, Delivery delivery, Monitor& monitor);

/// Checks or rates, on the listed traits, the items that have not been yet.
void readListedTraits(Project& project, Reading reading, const Access& access, Monitor& monitor);
QString previewReadingTraits(Project& project, Reading reading, Delivery delivery);

void addOwnTraits(Project& project, const QStringList& statements);
/// Only those that the user added.
void removeOwnTraits(Project& project, const std::vector<int>& numbers);
/// As features of the user's own, which the next run asks about.
QString addTraitsToRubric(Project& project, const std::vector<int>& numbers);

Findings traitFindings(Project& project);
/// The item × trait grid, of the items that have all of the traits `required`.
TableFiller traitGrid(Project& project, Trait::Stage stage, const std::vector<int>& required);
/// Throws unless there is such an outcome, so that no rating is bought in vain.
void requireOutcome(Project& project, const QString& column);
/// The table ranks the items. `column` is as for explainOutcome().
Findings preferenceFindings(Project& project, const QString& column);

} // namespace pairmark
