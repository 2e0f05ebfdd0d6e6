#include "core/project/Feedback.h"

#include "core/project/Query.h"

namespace pairmark {

std::map<ItemId, Feedback> readFeedback(Project& project)
{
    std::map<ItemId, Feedback> all;
    for (Query query(project,
                     "SELECT item, body, is_edited FROM feedback AS f JOIN items ON id = item "
                     "WHERE f.text IS NULL OR f.text = items.text");
         query.next();) {
        all[query.get<ItemId>(0)] = {query.get<QString>(1), query.get<bool>(2)};
    }
    return all;
}

void storeFeedback(Project& project, const Item& item, const Feedback& feedback)
{
    Query(project, "DELETE FROM feedback WHERE item = ?", item.id).run();
    if (!feedback.body.isEmpty()) {
        Query(project, "INSERT INTO feedback VALUES (?, ?, ?, ?)", item.id, item.text,
              feedback.body, feedback.isEdited)
            .run();
    }
}

} // namespace pairmark
