#include "core/workflow/Undoing.h"

#include "core/base/Error.h"
#include "core/base/Tr.h"
#include "core/intake/Screening.h"
#include "core/project/Items.h"
#include "core/project/Project.h"
#include "core/results/marks/Marks.h"
#include "core/workflow/Marking.h"
#include "core/workflow/Scaling.h"

namespace pairmark::workflow {

QString takeEditStep(Project& project, EditStep step)
{
    const QString label = nextEditLabel(project, step);
    if (label.isEmpty()) {
        throw inputError(Tr::tr("There is no such change."));
    }
    project.transact([&] {
        const qint64 judged = countItems(project).judged;
        stepThroughEdits(project, step);
        requireMarksInRange(project);
        if (countItems(project).judged != judged) {
            screenPile(project);
        }
        // The scale may be younger than the edit.
        if (const std::optional<Results> frozen = frozenResults(project)) {
            pinMarks(project, *frozen);
        }
    });
    return (step == EditStep::Undo ? Tr::tr("Undone: %1.") : Tr::tr("Redone: %1.")).arg(label);
}

} // namespace pairmark::workflow
