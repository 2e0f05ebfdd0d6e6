#include "core/feedback/Subject.h"

#include "core/base/Tr.h"
#include "core/items/Notes.h"
#include "core/store/Erasure.h"
#include "core/store/Parts.h"

namespace pairmark {

void registerFeedback()
{
    registerPart(
        ErasurePart{.remove = "DELETE FROM feedback WHERE item IN erased_items",
                    .cleared = {"feedback.body", "feedback.features", "feedback.made_at"}});
    registerPart(NoteColumn{"SELECT id, body, item, 0 FROM feedback",
                            "UPDATE feedback SET body = ? WHERE id = ?"});
}

} // namespace pairmark
