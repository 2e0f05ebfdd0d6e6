#pragma once

#include "core/rubric/scores/Results.h"

namespace pairmark {

/// Each is a criterion and its level, as the user typed them. An empty level takes theirs back.
using TypedLevels = std::vector<std::pair<QString, QString>>;

/// `results` is as for giveMarks().
void giveLevels(Project& project, const Results& results, const QString& item,
                const TypedLevels& levels);

/// For a Follower: when the criteria's total changes, it becomes the highest mark.
void followRubricTotal(Project& project);

} // namespace pairmark
