#include "core/hiring/Selection.h"

#include "core/base/Error.h"
#include "core/base/Tr.h"
#include "core/items/people/FormerItems.h"
#include "core/rubric/Settings.h"
#include "core/scale/published/Published.h"
#include "core/store/Operation.h"

#include <ranges>

namespace pairmark {

int usualShortlistSize(Project& project)
{
    const int planned = readSettings(project).plan.shortlistSize;
    return planned > 0 ? planned : ShortlistChoice().size;
}

Selection readSelection(Project& project, const ShortlistChoice& choice, Monitor& monitor)
{
    Selection selection{.choice = choice, .results = publishedOrUnscored(project, monitor)};
    snapshot(project, [&] {
        requireMetadata(project, choice.groups);
        selection.task = taskOf(project, selection.results);
        selection.casework = readCasework(project);
        for (const auto& [index, item] : std::views::enumerate(selection.results.items)) {
            selection.metadata.push_back(readDetails(project, item.id).metadata);
            if (!item.isLeftOut || !isFormerItem(project, item.id)) {
                selection.applicants.push_back(index);
            }
        }
    });
    const auto meetsAll = [&](ItemId item) { return selection.casework.claims.meetsAll(item); };
    selection.shortlist = choice.needsMustHaves
                              ? shortlistOf(selection.results, choice.size, meetsAll)
                              : shortlistOf(selection.results, choice.size);
    return selection;
}

QStringList closeCallsIn(const Selection& selection)
{
    QStringList identifiers;
    for (const std::size_t item : selection.shortlist.closeCalls()) {
        identifiers.append(selection.results.items[item].identifier);
    }
    if (identifiers.isEmpty()) {
        throw inputError(Tr::tr("Nobody is too close to call."));
    }
    return identifiers;
}

} // namespace pairmark
