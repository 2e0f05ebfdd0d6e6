#include "core/intake/ItemEdits.h"

#include "core/intake/Screening.h"
#include "core/intake/blinding/Blinding.h"
#include "core/project/Items.h"
#include "core/project/Project.h"
#include "core/project/Texts.h"

namespace pairmark {

void leaveOut(Project& project, const QStringList& labels, bool isLeftOut)
{
    project.transact([&] {
        std::vector<Item> items = readItems(project);
        for (const QString& label : labels) {
            Item& item = items[findItem(items, label)];
            item.isLeftOut = isLeftOut;
            updateItem(project, item);
        }
        screenPile(project);
    });
}

void nameWriter(Project& project, const QString& label, const QString& name)
{
    project.transact([&] {
        std::vector<Item> items = readItems(project);
        Item& item = items[findItem(items, label)];
        ItemDetails details = readDetails(project, item.id);
        item.name = name.simplified();
        if (item.blindedText && details.isBlind) {
            item.blindedText =
                storeText(project, blinded(readText(project, *item.blindedText), {item.name}));
        }
        details.isNamedByUser = true;
        updateItem(project, item);
        storeDetails(project, item.id, details);
    });
}

} // namespace pairmark
