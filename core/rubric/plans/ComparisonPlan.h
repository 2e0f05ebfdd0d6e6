#pragma once

#include "core/judge/Pipeline.h"
#include "core/rubric/plans/History.h"

namespace pairmark {

/// Comparisons to add to a project. Making a plan changes nothing.
struct ComparisonPlan {
    struct Part {
        std::vector<Feature> features; ///< Those to ask about by name; none for open comparisons.
        std::vector<stats::Lineup> lineups; ///< Into the history's items.
    };

    std::vector<Part> parts;

    /// Unless there are none.
    void add(std::vector<Feature> features, std::vector<stats::Lineup> lineups);
    void add(std::vector<Feature> features, const std::vector<stats::Pair>& pairs);
    Amount open() const;
    Amount named() const;
    qint64 calls() const { return open().calls + named().calls; }
};

/// The paper's plan: random pairs until each item has `settings.perItem` comparisons, which are
/// open ones, and as many on each feature that the user added.
ComparisonPlan plainPlan(const History& history, const Settings& settings);

/// Stores the plan as requests. From then on the scores rest on this judge and task: other models'
/// and tasks' answers are set aside, and come back if the user returns to them.
void adoptPlan(const Pipeline& pipeline, const History& history, const ComparisonPlan& plan,
               const Settings& settings);

/// Stores comparisons that the scores do not rest on, for a judge that is not the project's.
QuestionId storeAside(const Pipeline& pipeline, const History& history,
                      const ComparisonPlan::Part& part, const Settings& settings);

} // namespace pairmark
