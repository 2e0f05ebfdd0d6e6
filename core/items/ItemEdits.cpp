#include "core/items/ItemEdits.h"

#include "core/base/Tr.h"
#include "core/items/Items.h"
#include "core/items/Names.h"
#include "core/items/Notes.h"
#include "core/items/blinding/Mentions.h"
#include "core/items/blinding/Pattern.h"
#include "core/judge/requests/Requests.h"
#include "core/store/Operation.h"
#include "core/store/Project.h"

namespace pairmark {

void leaveOut(Project& project, const QStringList& labels, bool isLeftOut)
{
    const int count = int(labels.size());
    perform(project,
            isLeftOut ? Tr::tr("leave out %Ln item(s)", nullptr, count)
                      : Tr::tr("include %Ln item(s)", nullptr, count),
            [&] {
                const std::vector<Item> items = readItems(project);
                for (const std::size_t index : findItems(items, labels)) {
                    Item item = items[index];
                    item.isLeftOut = isLeftOut;
                    updateItem(project, item);
                    if (!isLeftOut) {
                        forgetRefusals(project, item.blindedText.value_or(TextId{}));
                    }
                }
            });
}

QString nameWriter(Project& project, const QString& label, const QString& name)
{
    QStringList sentences{Tr::tr("“%1” is by %2.").arg(label, name.simplified())};
    perform(project, Tr::tr("name the writer of %1").arg(label), [&] {
        std::vector<Item> items = readItems(project);
        Item& item = items[findItem(items, label)];
        item.name = name.simplified();
        updateItem(project, item);
        ItemDetails details = readDetails(project, item.id);
        details.isNamedByUser = true;
        storeDetails(project, item.id, details);

        // Citations go to the judge again, for grouping.
        const Mentions mentions({item.name});
        rewriteNotes(project, [&](const Note& note) {
            return note.about == ItemId{}
                       ? mentions.withoutFullName(note.text, blinding::namePlaceholder)
                       : note.text;
        });

        const bool isShownOtherwise =
            hideKnownNames(project, items, {item.text.value_or(TextId{})}).contains(item.id);

        if (!details.isBlind) {
            sentences << Tr::tr(
                "It was imported with its names kept, so the judge still sees them.");
        } else if (isShownOtherwise && hasBeenRead(project, item.blindedText.value_or(TextId{}))) {
            sentences << Tr::tr("The judge has already read it as it was. Those comparisons still "
                                "count, and new ones leave the name out.");
        }
    });
    return sentences.join(u' ');
}

} // namespace pairmark
