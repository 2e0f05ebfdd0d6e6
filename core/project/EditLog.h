#pragma once

#include "core/project/Citations.h"
#include "core/project/Features.h"

namespace pairmark {

/// One change that the user made to the rubric.
struct RubricEdit {
    /// The features and wordings that it touched. A wording has only its id, meanings and
    /// proposals.
    struct State {
        std::vector<Feature> features;
        std::vector<Wording> wordings;
    };

    QString label; ///< Such as "drop “Tone”".
    State before;
    State after;
};

/// Makes the change and logs it. What had been undone can no longer be redone.
void applyEdit(Project& project, const RubricEdit& edit);

enum class EditStep { Undo, Redo };

/// The label of the edit that the step would undo or redo. Empty if there is none.
QString nextEditLabel(Project& project, EditStep step);
/// Does nothing if there is none.
void stepThroughEdits(Project& project, EditStep step);

} // namespace pairmark
