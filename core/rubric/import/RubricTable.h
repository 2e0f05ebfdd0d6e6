#pragma once

#include "core/base/Monitor.h"
#include "core/rubric/features/Features.h"

namespace pairmark {

/// A feature for each row of a rubric. Columns called description, low, high and weight (or points)
/// are just that; those such as "Meets (3)" are levels; any others join the description.
std::vector<Feature> readRubricTable(const QString& path, const QString& encoding,
                                     Monitor& monitor);

} // namespace pairmark
