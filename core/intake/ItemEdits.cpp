#include "core/intake/ItemEdits.h"

#include "core/base/Tr.h"
#include "core/intake/Names.h"
#include "core/intake/Screening.h"
#include "core/intake/blinding/Mentions.h"
#include "core/intake/blinding/Pattern.h"
#include "core/project/Comparisons.h"
#include "core/project/Erasure.h"
#include "core/project/Items.h"
#include "core/project/Operation.h"
#include "core/project/Project.h"
#include "core/project/Refusals.h"

namespace pairmark {

void leaveOut(Project& project, const QStringList& labels, bool isLeftOut)
{
    const int count = int(labels.size());
    perform(project,
            isLeftOut ? Tr::tr("leave out %Ln item(s)", nullptr, count)
                      : Tr::tr("include %Ln item(s)", nullptr, count),
            [&] {
                const std::vector<Item> items = readItems(project);
                for (const QString& label : labels) {
                    Item item = items[findItem(items, label)];
                    item.isLeftOut = isLeftOut;
                    updateItem(project, item);
                    if (!isLeftOut) {
                        forgetRefusals(project, item.id);
                    }
                }
                screenPile(project);
            });
}

QString nameWriter(Project& project, const QString& label, const QString& name)
{
    QStringList sentences{Tr::tr("“%1” is by %2.").arg(label, name.simplified())};
    perform(project, Tr::tr("name the writer of %1").arg(label), [&] {
        const std::vector<Item> before = readItems(project);
        const std::size_t index = findItem(before, label);
        Item item = before[index];
        item.name = name.simplified();
        updateItem(project, item);
        ItemDetails details = readDetails(project, item.id);
        details.isNamedByUser = true;
        storeDetails(project, item.id, details);
        hideGivenNames(project, {item.text.value_or(TextId{})});

        // Citations go to the judge again, for grouping.
        const Mentions mentions({item.name});
        rewriteNotes(project, [&](const Note& note) {
            return note.about == ItemId{}
                       ? mentions.withoutFullName(note.text, blinding::namePlaceholder)
                       : note.text;
        });

        const bool isShownOtherwise = readItems(project)[index].blindedText != item.blindedText;
        if (isShownOtherwise) {
            screenPile(project);
        }
        if (!details.isBlind) {
            sentences << Tr::tr(
                "It was imported with its names kept, so the judge still sees them.");
        } else if (isShownOtherwise
                   && std::ranges::contains(
                       readSentTexts(project),
                       std::pair(item.id, item.blindedText.value_or(TextId{})))) {
            sentences << Tr::tr("The judge has already read it as it was. Those comparisons still "
                                "count, and new ones leave the name out.");
        }
    });
    return sentences.join(u' ');
}

} // namespace pairmark
