#include "core/items/people/OldBlindings.h"

#include "core/items/Names.h"
#include "core/items/StandIns.h"
#include "core/items/blinding/NameRemoval.h"
#include "core/items/people/Gathering.h"
#include "core/judge/requests/Requests.h"
#include "core/store/Query.h"
#include "core/store/Texts.h"

namespace pairmark {
namespace {

std::vector<Item> itemsWith(Project& project, OldBlinding state)
{
    const auto ids =
        Query(project, "SELECT item FROM item_details WHERE old_blinding > 0 AND old_blinding = ?",
              state)
            .all<ItemId>();
    const std::vector<Item> all = ids.empty() ? std::vector<Item>() : readItems(project);
    std::vector<Item> items;
    items.reserve(ids.size());
    for (const ItemId id : ids) {
        items.push_back(all.at(indexOfItem(all, id)));
    }
    return items;
}

/// Today's rules, applied to what the judge sees now, so that nothing which is out comes back.
QString blindedFurther(Project& project, const Item& item)
{
    return item.blindedText
               ? blinded(readText(project, *item.blindedText), withParts(project, item, {}).writer)
               : QString();
}

void noteBlinding(Project& project, ItemId item, std::optional<TextId> text, OldBlinding state)
{
    ItemDetails details = readDetails(project, item);
    details.firstBlinding = details.firstBlinding ? text : std::nullopt;
    details.oldBlinding = state;
    storeDetails(project, item, details);
}

} // namespace

bool hasUncheckedBlindings(Project& project)
{
    return Query(project, "SELECT 1 FROM item_details WHERE old_blinding > 0 AND old_blinding = 1")
        .next();
}

void checkOldBlindings(Project& project)
{
    const std::vector<Item> items = itemsWith(project, OldBlinding::Unchecked);
    for (Item item : items) {
        if (item.blindedText) {
            QString text = readText(project, *item.blindedText);
            for (const QString& name : namesOf(project, item)) {
                blinding::removeName(text, name);
            }
            showJudge(project, item, text);
            item.blindedText = storeText(project, text);
        }
        const bool isImprovable =
            item.blindedText
            && findText(project, blindedFurther(project, item)) != item.blindedText;
        noteBlinding(project, item.id, item.blindedText,
                     isImprovable ? OldBlinding::Improvable : OldBlinding::None);
    }
    if (!items.empty()) {
        hideKnownNames(project, readItems(project), {});
    }
}

int countImprovableBlindings(Project& project)
{
    return Query(project,
                 "SELECT count(*) FROM item_details WHERE old_blinding > 0 AND old_blinding = 2")
        .first<int>()
        .value_or(0);
}

QString describeBlindingAgain(Project& project)
{
    const int count = countImprovableBlindings(project);
    if (count == 0) {
        return Tr::tr("Blinding the texts again would change none of them.");
    }
    const auto texts =
        Query(project,
              "SELECT text FROM item_texts JOIN item_details USING (item) WHERE old_blinding = 2")
            .all<TextId>();
    const auto [calls, cost] = readSpendingOn(project, texts);
    return Tr::tr("More can be taken out of %Ln text(s) that an earlier release blinded.", nullptr,
                  count)
           + u' '
           + Tr::tr(
                 "They would then be judged again, in about %Ln call(s); cost the first time: %1.",
                 nullptr, calls)
                 .arg(cost ? dollarText(*cost) : Tr::tr("unknown"));
}

QString blindAgain(Project& project)
{
    const std::vector<Item> items = itemsWith(project, OldBlinding::Improvable);
    perform(project, Tr::tr("blind the texts again"), [&] {
        for (Item item : items) {
            item.blindedText = storeText(project, blindedFurther(project, item));
            forgetBlindings(project, item.id);
            updateItem(project, item);
            noteBlinding(project, item.id, item.blindedText, OldBlinding::None);
        }
    });
    return Tr::tr("Blinded %Ln text(s) again; the next run judges them afresh.", nullptr,
                  int(items.size()));
}

} // namespace pairmark
