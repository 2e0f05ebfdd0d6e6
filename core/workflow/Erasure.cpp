#include "core/workflow/Erasure.h"

#include "core/base/Error.h"
#include "core/base/Text.h"
#include "core/items/Names.h"
#include "core/items/people/FormerItems.h"
#include "core/judge/batch/Batches.h"
#include "core/store/Erasure.h"
#include "core/store/Migrations.h"
#include "core/store/Operation.h"

#include <ranges>

namespace pairmark::workflow {

QString erase(Project& project, const QStringList& items, Monitor& monitor)
{
    if (!readOpenBatches(project).empty()) {
        throw inputError(Tr::tr("A batch is still open, and its answers may be about this person; "
                                "finish or cancel it first."));
    }
    const std::vector<Item> all = readItems(project);
    const std::vector<ItemId> ids =
        withFormerItems(project, items | std::views::transform([&](const QString& label) {
                                     return all[findItem(all, label)].id;
                                 }) | std::ranges::to<std::vector>());
    for (const ItemId id : ids) {
        const Item& erased = all[indexOfItem(all, id)];
        const auto twin = std::ranges::find_if(all, [&](const Item& other) {
            return other.text && other.blindedText == erased.blindedText
                   && !std::ranges::contains(ids, other.id);
        });
        if (twin != all.end()) {
            monitor.notice(Tr::tr("“%1” has the same text, and keeps it; erase that item too if it "
                                  "is the same person's.")
                               .arg(twin->identifier));
        }
    }
    const auto erased =
        ids | std::views::transform([&](ItemId id) { return all[indexOfItem(all, id)]; })
        | std::ranges::to<std::vector>();
    QStringList mentioning;
    performForGood(project, Tr::tr("an erasure"), [&] {
        mentioning = removeMentions(project, erased);
        eraseEverywhere(project, ids | std::views::transform([](ItemId id) { return qint64(id); })
                                     | std::ranges::to<std::vector>());
    });
    compact(project);
    if (const QStringList backups = removeBackups(project); !backups.isEmpty()) {
        monitor.notice(Tr::tr("Deleted the copy that was made when the project was upgraded, as it "
                              "held them too: %1.")
                           .arg(backups.join(u", ")));
    }
    if (!mentioning.isEmpty()) {
        monitor.notice(Tr::tr("Other people's texts still mention them, though the judge no longer "
                              "sees that: %1.")
                           .arg(quotedList(mentioning)));
    }
    return Tr::tr("Erased %Ln item(s) from this file. Copies of it, exports and the original "
                  "documents are as they were.",
                  nullptr, int(items.size()));
}

} // namespace pairmark::workflow
