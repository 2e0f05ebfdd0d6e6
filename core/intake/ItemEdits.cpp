#include "core/intake/ItemEdits.h"

#include "core/base/Tr.h"
#include "core/intake/Screening.h"
#include "core/intake/blinding/Blinding.h"
#include "core/project/EditLog.h"
#include "core/project/Items.h"
#include "core/project/Project.h"
#include "core/project/Texts.h"

namespace pairmark {

void leaveOut(Project& project, const QStringList& labels, bool isLeftOut)
{
    project.transact([&] {
        const std::vector<Item> items = readItems(project);
        const int count = int(labels.size());
        LoggedEdit edit{isLeftOut ? Tr::tr("leave out %Ln item(s)", nullptr, count)
                                  : Tr::tr("include %Ln item(s)", nullptr, count)};
        for (const QString& label : labels) {
            const Item& item = items[findItem(items, label)];
            edit.before.leftOut.emplace_back(item.id, item.isLeftOut);
            edit.after.leftOut.emplace_back(item.id, isLeftOut);
        }
        applyEdit(project, edit);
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
