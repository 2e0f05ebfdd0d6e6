#include "core/feedback/Feedback.h"

#include "core/base/Json.h"
#include "core/store/Query.h"

namespace pairmark {

std::map<ItemId, Feedback> readFeedback(Project& project)
{
    std::map<ItemId, Feedback> all;
    Query query(project, R"(
        SELECT item, body, is_edited, features FROM feedback AS f JOIN items ON items.id = item
        WHERE ifnull(f.text, awaited_text) IS items.text ORDER BY f.id)");
    while (query.next()) {
        all[query.get<ItemId>(0)] = {query.get<QString>(1), query.get<bool>(2),
                                     idsIn<FeatureId>(query.get<QByteArray>(3))};
    }
    std::erase_if(all, [](const auto& each) { return each.second.body.isEmpty(); });
    return all;
}

std::vector<Feedback> readEarlierFeedback(Project& project, ItemId item)
{
    std::vector<Feedback> earlier;
    Query query(project, R"(
        SELECT body, made_at FROM feedback WHERE item = ?1 AND is_edited AND body != '' AND id IS NOT (
            SELECT max(f.id) FROM feedback AS f JOIN items ON items.id = item
            WHERE item = ?1 AND ifnull(f.text, awaited_text) IS items.text)
        ORDER BY id)",
                item);
    while (query.next()) {
        earlier.push_back(
            {.body = query.get<QString>(0), .isEdited = true, .madeAt = query.get<QString>(1)});
    }
    return earlier;
}

void storeFeedback(Project& project, const Item& item, const Feedback& feedback)
{
    Query(project, "DELETE FROM feedback WHERE item = ? AND NOT is_edited", item.id).run();
    Query(project,
          "INSERT INTO feedback (item, text, body, is_edited, features) VALUES (?, ?, ?, ?, ?)",
          item.id, item.text, feedback.body, feedback.isEdited, jsonText(feedback.features))
        .run();
}

} // namespace pairmark
