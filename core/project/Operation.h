#pragma once

#include "core/project/Ids.h"

#include <QString>

#include <functional>

namespace pairmark {

/// The one way in which a person's command changes a project: in one transaction, as one step to
/// undo. The rows that `work` changes are recorded as it goes, so it need know nothing of undoing.
/// An operation inside another is part of it, and the outermost label names the step.
///
/// `label` is such as "drop Tone".
void perform(Project& project, const QString& label, const std::function<void()>& work);

/// For a command that cannot be taken back. Nor, after it, can any earlier one.
void performForGood(Project& project, const QString& label, const std::function<void()>& work);

/// Notes such a command, inside its transaction.
void logForGood(Project& project, const QString& label);

enum class EditStep { Undo, Redo };

/// The label of the command that the step would undo or redo. Empty if there is none that can be.
QString nextEditLabel(Project& project, EditStep step);

/// Says which command it was. Throws, with the reason, if there is none that can be.
QString takeEditStep(Project& project, EditStep step);

} // namespace pairmark
