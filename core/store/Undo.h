#pragma once

#include "core/store/Ids.h"

#include <QString>

namespace pairmark {

enum class EditStep { Undo, Redo };

/// The label of the command that the step would undo or redo. Empty if there is none that can be.
QString nextEditLabel(Project& project, EditStep step);

/// Says which command it was. Throws, with the reason, if there is none that can be.
QString takeEditStep(Project& project, EditStep step);

/// For Transaction, which logs each command as it commits. `rows` is an SQLite changeset.
void logUndoable(Project& project, const QString& label, const QByteArray& rows);
void logForGood(Project& project, const QString& label);

} // namespace pairmark
