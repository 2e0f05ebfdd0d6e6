#pragma once

#include "core/base/Monitor.h"
#include "core/marks/gradebook/Gradebook.h"

namespace pairmark {

FilledGradebook previewGradebook(Project& project, const QString& path,
                                 const GradebookOptions& options, Monitor& monitor);

/// Refuses to write over the gradebook that it was filled in from.
QString saveGradebook(const FilledGradebook& filled, const QString& original, const QString& path,
                      const Project& project);

} // namespace pairmark
