#pragma once

#include "core/base/Monitor.h"
#include "core/marks/Marking.h"
#include "core/rubric/scores/Results.h"

/// From scores to marks. Items go by identifier or name, and marks as the user typed them.
/// `results` must be what publishedOrUnscored() gives now, which the window has at hand.
namespace pairmark {

/// Checks and stores it. A boundary may name an item, as the weakest that earns that mark,
/// and then follows its score.
/// With another highest mark, all points that the user gave keep their share of it.
void saveMarking(Project& project, const Results& results, Marking marking, Monitor& monitor);

/// Each is an item and its mark. With an empty mark, the item is no longer an example.
void giveMarks(Project& project, const Results& results,
               const std::vector<std::pair<QString, QString>>& marks);
/// With an empty mark, the override is withdrawn. Either way it needs a reason, and is logged.
void overrideMark(Project& project, const Results& results, const QString& item,
                  const QString& mark, const QString& reason);

} // namespace pairmark
