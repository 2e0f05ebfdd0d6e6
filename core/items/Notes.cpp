#include "core/items/Notes.h"

#include "core/store/Parts.h"
#include "core/store/Query.h"

#include <map>

namespace pairmark {

void rewriteNotes(Project& project, const std::function<QString(const Note&)>& rewrite)
{
    for (const auto& [select, update] : registered<NoteColumn>()) {
        std::map<qint64, QString> changed;
        for (Query query(project, select); query.next();) {
            const auto before = query.get<QString>(1);
            if (QString after = rewrite({before, query.get<ItemId>(2), query.get<bool>(3)});
                after != before) {
                changed[query.get<qint64>(0)] = std::move(after);
            }
        }
        for (const auto& [id, text] : changed) {
            Query(project, update, text, id).run();
        }
    }
}

} // namespace pairmark
