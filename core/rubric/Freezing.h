#pragma once

#include "core/project/Scales.h"

namespace pairmark {

/// Stores the results as a new scale, which becomes the one in use. Late items will be scored by
/// the model and task behind the results or, if the verdicts were all imported, by these.
Scale freezeResults(Project& project, const Results& results, const QString& name,
                    const std::optional<Judge>& fallbackJudge, const QString& fallbackTask);

/// Copies another project's scale, without its items: only its anchors' blinded texts come along.
Scale copyScale(const Scale& original, Project& from, Project& to);

/// What sets the live results apart from the frozen ones, such as "the rubric". Empty if nothing
/// does.
QString changeSince(const Results& frozen, const Results& live);

} // namespace pairmark
