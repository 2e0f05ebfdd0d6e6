#include "core/feedback/Subject.h"

#include "core/base/Tr.h"
#include "core/feedback/HandingBack.h"
#include "core/items/Notes.h"
#include "core/marks/gradebook/GradebookSteps.h"
#include "core/store/Erasure.h"
#include "core/store/Parts.h"

namespace pairmark {

void registerFeedback()
{
    registerPart(
        ErasurePart{.remove = R"(DELETE FROM feedback WHERE item IN erased_items;
                                          DELETE FROM inspections WHERE item IN erased_items;
                                          DELETE FROM approvals WHERE item IN erased_items)",
                    .cleared = {"feedback.body", "feedback.features", "feedback.made_at",
                                "inspections.signature", "inspections.alarm", "inspections.passage",
                                "inspections.body", "approvals.digest"},
                    .kept = {"feedback_style.teacher", "feedback_style.reading_level"}});
    registerPart(NoteColumn{"SELECT item, body, item, 0 FROM inspections",
                            "UPDATE inspections SET body = ? WHERE item = ?"});
    registerPart(NoteColumn{"SELECT item, passage, item, 0 FROM inspections",
                            "UPDATE inspections SET passage = ? WHERE item = ?"});
    registerPart(CommentSource{approvedComments});
    registerPart(NoteColumn{"SELECT id, body, item, 0 FROM feedback",
                            "UPDATE feedback SET body = ? WHERE id = ?"});
}

} // namespace pairmark
