#pragma once

#include "core/store/Project.h"

#include <functional>

namespace pairmark {

class Monitor;

/// Every change is one of these operations. Each is one transaction, which notes the rows that
/// `work` changes. Its undo record, and the work of every Follower and Cache, come from those, so
/// `work` need know of none of them. An operation inside another is part of it.

/// A person's command, as one step to undo. `label` is such as "drop Tone".
void perform(Project& project, const QString& label, const std::function<void()>& work);
/// One that cannot be taken back. Nor, after it, can any earlier one.
void performForGood(Project& project, const QString& label, const std::function<void()>& work);
/// Makes the commands in `work` one step, under the last one's label.
void performTogether(Project& project, const std::function<void()>& work);

/// Requests, answers and what is read from them, which stay for good. So does a lone statement.
void recordWork(Project& project, const std::function<void()>& work);

/// What only follows from the rest of the file, and so is no step at all.
void derive(Project& project, const std::function<void()>& work);

/// Runs `work`, which must not write, on one unchanging view of the file.
void snapshot(Project& project, const std::function<void()>& work);

/// Settles all Arrears.
void catchUp(Project& project);
/// Also fills every Cache.
void prepareForReaders(Project& project, Monitor& monitor);

/// Opens the project for a command, and prepares it for readers afterwards, even if the command
/// stopped short.
Changes workOn(const QString& path, Project::Access access, Monitor& monitor,
               const std::function<void(Project&)>& work);

} // namespace pairmark
