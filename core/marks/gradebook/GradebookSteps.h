#pragma once

#include "core/base/Monitor.h"
#include "core/marks/Cohort.h"
#include "core/marks/gradebook/Gradebook.h"

namespace pairmark {

/// A part: the words that go back to each writer beside their mark.
struct CommentSource {
    std::map<ItemId, QString> (*read)(Project&, const Cohort&) = nullptr;
};

FilledGradebook previewGradebook(Project& project, const QString& path,
                                 const GradebookOptions& options, Monitor& monitor);

/// Refuses to write over the gradebook that it was filled in from.
QString saveGradebook(const FilledGradebook& filled, const QString& original, const QString& path,
                      const Project& project);

} // namespace pairmark
