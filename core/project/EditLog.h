#pragma once

#include "core/project/Citations.h"
#include "core/project/Features.h"

#include <functional>

namespace pairmark {

/// One change that the user made, and can take back.
struct LoggedEdit {
    /// What it touched. A wording has only its id, meanings and proposals.
    struct State {
        std::vector<Feature> features;
        std::vector<Wording> wordings;
        std::vector<std::pair<ItemId, bool>> leftOut;
        std::optional<double> minReliability;
        QString marks; ///< From snapshotMarks().
    };

    QString label; ///< Such as "drop “Tone”".
    State before;
    State after;
};

/// Makes the change and logs it. What had been undone can no longer be redone.
void applyEdit(Project& project, const LoggedEdit& edit);

/// Runs `change`, which is to the marking or the user's own marks, and logs it if it did anything.
void editMarks(Project& project, const QString& label, const std::function<void()>& change);

enum class EditStep { Undo, Redo };

/// The label of the edit that the step would undo or redo. Empty if there is none.
QString nextEditLabel(Project& project, EditStep step);
/// Does nothing if there is none.
void stepThroughEdits(Project& project, EditStep step);

} // namespace pairmark
