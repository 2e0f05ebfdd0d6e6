#pragma once

#include "core/judge/Access.h"
#include "core/rubric/features/Grouping.h"
#include "core/rubric/plans/SmartPlan.h"

#include <unordered_set>

namespace pairmark {

/// The paper's estimator assumes random pairs.
bool usesSmartPlan(const Settings& settings);

/// With the context that the judge's server reports, unless the user has given one.
Settings withServerContext(Project& project, Settings settings, const Access& access,
                           Monitor& monitor);

/// The options that the settings and the judge's server imply.
GroupingOptions groupingOptions(Project& project, const Settings& settings, const Access& access,
                                Monitor& monitor);

/// Carries out plans with one judge.
class Comparer {
public:
    Comparer(Pipeline pipeline, Settings settings);

    History history() const;

    /// Also asks for what was planned earlier and has no answer, unless this object already has.
    void carryOut(const History& history, const ComparisonPlan& plan, const QString& activity);

    /// Rounds of comparing, grouping and fitting, until the smart plan has no more. Features that
    /// turn out to agree are then joined, if `mayJoin`.
    Results followSmartPlan(GroupingOptions grouping, Pace pace, bool mayJoin = true);

private:
    /// Returns false if it gave up on rankings that are too large for the judge.
    bool carryOutRound(const History& history, const ComparisonPlan& plan, int round);

    Pipeline m_pipeline;
    Settings m_settings;
    std::unordered_set<RequestId> m_tried;
    std::unordered_set<ItemId> m_named; ///< The refused items that the user has been told of.
};

/// Throws unless there are items to compare, a task, and something to ask.
void requireComparable(const History& history, const Settings& settings, Monitor& monitor);

/// Throws, naming the cause, if any planned comparison has no answer.
void requireComplete(Project& project);

} // namespace pairmark
