#include "core/items/people/PeopleEdits.h"

#include "core/base/Error.h"
#include "core/base/Text.h"
#include "core/items/import/Admission.h"
#include "core/items/people/Doubts.h"
#include "core/items/people/FormerItems.h"
#include "core/items/people/Gathering.h"
#include "core/judge/requests/Requests.h"
#include "core/store/Operation.h"

#include <ranges>

namespace pairmark {
namespace {

std::vector<Item> distinctItems(Project& project, const QStringList& labels)
{
    const std::vector<Item> all = readItems(project);
    std::vector<Item> items;
    for (const QString& label : labels) {
        const Item& item = all[findItem(all, label)];
        if (std::ranges::contains(items, item.id, &Item::id)) {
            throw inputError(Tr::tr("“%1” is named twice.").arg(item.identifier));
        }
        items.push_back(item);
    }
    return items;
}

void noteAllDistinct(Project& project, const std::vector<ItemId>& items)
{
    for (const auto& [first, second] : std::views::cartesian_product(items, items)) {
        if (first < second) {
            noteDistinctPeople(project, first, second);
        }
    }
}

QString withCost(Project& project, const QString& sentence, const Admission& admission)
{
    return admission.added + admission.updated > 0 && hasAnswers(project)
               ? sentence + u' '
                     + Tr::tr("A judge's answers about an earlier text no longer count.")
               : sentence;
}

QString splitIntoParts(Project& project, const Item& item, Monitor& monitor)
{
    const ItemParts parts = readParts(project, item.id);
    if (parts.size() < 2) {
        throw inputError(Tr::tr("“%1” has only one part.").arg(item.label()));
    }
    std::vector<IncomingItem> people;
    for (const Part& part : parts) {
        IncomingItem& person = people.emplace_back(withParts(project, item, {part}));
        person.naming = IncomingItem::Naming::Newcomer;
        person.identifier = part.label.isEmpty() ? item.identifier : part.label;
        person.source = part.source;
        person.writer = {.name = part.writer, .labels = {part.label}};
    }
    people.front().metadata = readDetails(project, item.id).metadata;
    const bool hasColumns = !people.front().metadata.empty();
    vacate(project, item);
    const Admission admission = readmit(project, std::move(people), monitor);
    retire(project, item.id, admission.items);
    noteAllDistinct(project, admission.items);
    if (hasColumns) {
        monitor.notice(
            Tr::tr("Its columns stay with “%1”; attach the table again if they are the other's.")
                .arg(parts.front().label));
    }
    return withCost(
        project,
        Tr::tr("Split “%1” into %Ln item(s).", nullptr, int(parts.size())).arg(item.label()),
        admission);
}

} // namespace

QString joinPeople(Project& project, const QStringList& labels, Monitor& monitor)
{
    QString outcome;
    perform(project, Tr::tr("join items"), [&] {
        const std::vector<Item> items = distinctItems(project, labels);
        const Item& first = items.front();
        IncomingItem person = withParts(project, first, {});
        for (const Item& item : items) {
            const ItemParts parts = partsOf(project, item);
            if (parts.empty()) {
                throw inputError(Tr::tr("“%1” has no text to join.").arg(item.label()));
            }
            person.parts.append_range(parts);
            person.writer.name = person.writer.name.isEmpty() ? item.name : person.writer.name;
            addMissing(person.metadata, readDetails(project, item.id).metadata);
        }
        for (const Part& part : person.parts) {
            if (!std::ranges::contains(readPartKinds(project), part.kind, &PartKind::kind)) {
                storePartKind(project, {part.kind});
            }
        }
        const Admission admission = readmit(project, {person}, monitor);
        for (const Item& item : items | std::views::drop(1)) {
            vacate(project, item);
            retire(project, item.id, {first.id});
        }
        outcome = withCost(project,
                           Tr::tr("“%1” now has %Ln part(s).", nullptr, int(person.parts.size()))
                               .arg(first.label()),
                           admission);
    });
    return outcome;
}

QString splitPeople(Project& project, const QStringList& labels, Monitor& monitor)
{
    QString outcome = Tr::tr("Noted that these are different people.");
    perform(project, Tr::tr("split items"), [&] {
        const std::vector<Item> items = distinctItems(project, labels);
        if (items.size() == 1) {
            outcome = splitIntoParts(project, items.front(), monitor);
        } else {
            noteAllDistinct(project, items | std::views::transform(&Item::id)
                                         | std::ranges::to<std::vector>());
        }
    });
    return outcome;
}

QString chooseParts(Project& project, const QStringList& names, Monitor& monitor)
{
    std::vector<PartKind> kinds = readPartKinds(project);
    const auto isCalled = [](const QString& name, const PartKind& each) {
        return foldedName(name) == foldedName(each.kind)
               || foldedName(name) == foldedName(partName(each.kind));
    };
    QStringList all;
    QStringList judged;
    for (PartKind& each : kinds) {
        each.isJudged =
            std::ranges::any_of(names, [&](const QString& name) { return isCalled(name, each); });
        all.append(partName(each.kind));
        judged += each.isJudged ? all.last(1) : QStringList();
    }
    for (const QString& name : names) {
        if (std::ranges::none_of(kinds, std::bind_front(isCalled, name))) {
            throw inputError(
                kinds.empty()
                    ? Tr::tr("The items have no parts.")
                    : Tr::tr("There is no part “%1”; there are %2.").arg(name, quotedList(all)));
        }
    }
    if (judged.isEmpty()) {
        throw inputError(Tr::tr("At least one part must be judged."));
    }
    Admission admission;
    perform(project, Tr::tr("choose the parts to judge"), [&] {
        std::ranges::for_each(kinds, std::bind_front(storePartKind, std::ref(project)));
        std::vector<IncomingItem> people;
        for (const Item& item : readItems(project)) {
            if (ItemParts parts = readParts(project, item.id); !parts.empty()) {
                people.push_back(withParts(project, item, std::move(parts)));
            }
        }
        admission = readmit(project, std::move(people), monitor);
    });
    return withCost(project, Tr::tr("The judge sees %1.").arg(quotedList(judged)), admission);
}

QString describeParts(Project& project)
{
    const PartOutlines outlines = readPartOutlines(project);
    QStringList lines;
    for (const auto& [kind, isJudged] : readPartKinds(project)) {
        const int count =
            int(std::ranges::count_if(outlines | std::views::values, [&](const auto& parts) {
                return std::ranges::any_of(
                    parts, [&](const PartOutline& part) { return part.kind == kind && part.text; });
            }));
        lines.append((isJudged ? Tr::tr("%1: judged; %Ln item(s) have it.", nullptr, count)
                               : Tr::tr("%1: not judged; %Ln item(s) have it.", nullptr, count))
                         .arg(partName(kind)));
    }
    return lines.isEmpty() ? Tr::tr("The items have no parts.") : lines.join(u'\n');
}

} // namespace pairmark
