#pragma once

#include "core/llm/Pipeline.h"
#include "core/project/Features.h"
#include "core/project/Items.h"
#include "core/project/Settings.h"
#include "core/stats/Evidence.h"

namespace pairmark {

/// The comparisons that a project lacks. Making a plan changes nothing.
struct ComparisonPlan {
    struct Part {
        std::vector<Feature> features; ///< Those to ask about by name; none for open comparisons.
        std::vector<stats::Pair> pairs;
    };

    std::vector<Item> items; ///< Those that have a text. Pairs index this list.
    std::vector<Part> parts;
    qint64 unanswered = 0; ///< Planned earlier for the same judge and task, and still to be made.

    /// Questions whose unanswered comparisons are no longer wanted: fewer are asked for than were
    /// planned, or their features have been dropped.
    std::vector<QuestionId> withdrawn;
    int perItem = 0;

    qint64 calls() const;
};

/// Plans random pairs until each item has `settings.perItem` open comparisons by this judge, and as
/// many on each feature that the user added.
ComparisonPlan planComparisons(Project& project, const Settings& settings, const Judge& judge);

/// Stores the plan as requests. From then on the scores rest on this judge and task: other models'
/// and tasks' answers are set aside, and come back if the user returns to them.
void adoptPlan(const Pipeline& pipeline, const ComparisonPlan& plan, const QString& task);

} // namespace pairmark
