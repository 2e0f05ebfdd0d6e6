#pragma once

#include "core/judge/Pipeline.h"
#include "core/rubric/scores/Results.h"

namespace pairmark {

/// Joins the discovered features whose scores agree as well as their errors allow, and has the
/// judge word each group. It leaves alone any that the user has changed. Returns whether it joined
/// any.
bool joinAgreeingFeatures(const Pipeline& pipeline, const QString& task, const Results& results);

} // namespace pairmark
