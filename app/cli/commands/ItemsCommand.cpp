#include "app/cli/Command.h"
#include "core/base/Error.h"
#include "core/hiring/Casework.h"
#include "core/items/ConcernWords.h"
#include "core/items/ItemEdits.h"
#include "core/items/import/Import.h"
#include "core/items/people/OldBlindings.h"
#include "core/items/people/PeopleEdits.h"
#include "core/store/Operation.h"
#include "core/store/Texts.h"
#include "core/workflow/Erasure.h"

namespace pairmark::cli {
namespace {

struct ItemsArguments {
    QStringList items;
    std::optional<QString> reason;
    QString item;
    QString name;
    bool isOriginal = false;
    bool isConfirmed = false;
    QString path;
    std::optional<QString> idColumn;
    std::optional<QString> encoding;
};

void printConcerns(Project& project, Console& console)
{
    const std::vector<Item> items = readItems(project);
    Concerns concerns = readConcerns(project);
    const int flagged = int(concerns.size());
    for (const Item& item : items) {
        const std::vector<Concern>& own = concerns[item.id];
        if (const QString labels = flagLabels(item); !labels.isEmpty()) {
            const QString name = item.name.isEmpty() || item.name == item.identifier
                                     ? QString()
                                     : u" (%1)"_s.arg(item.name);
            console.print(u"%1%2: %3"_s.arg(item.identifier, name, labels));
        }
        for (const Concern& concern : own) {
            console.print(u"  "_s + concernSentence(concern));
        }
    }
    console.print(
        Tr::tr("%Ln item(s), of which %L1 to check.", nullptr, int(items.size())).arg(flagged));
}

void addShow(const Command& items, const std::shared_ptr<ItemsArguments>& given)
{
    const Command show = items.subcommand("show", Tr::tr("Print a text as the judge sees it"));
    show.argument("ITEM", given->item, Tr::tr("An item's identifier or name"));
    show.flag("--original", given->isOriginal, Tr::tr("As it was imported, with names"));
    show.onRead([given](Project& project, Console& console) {
        const Item item = readItem(project, given->item);
        for (Concerns concerns = readConcerns(project);
             const Concern& concern : concerns[item.id]) {
            console.notice(concernSentence(concern));
        }
        if (const std::optional<TextId> text = given->isOriginal ? item.text : item.blindedText) {
            console.print(readText(project, *text));
        }
    });
}

void addItemEdits(const Command& items, const std::shared_ptr<ItemsArguments>& given)
{
    for (const bool isLeftOut : {true, false}) {
        const Command command =
            isLeftOut ? items.subcommand("leave-out", Tr::tr("Keep items from being judged"))
                      : items.subcommand("include", Tr::tr("Have them judged after all"));
        command.arguments("ITEM", given->items, Tr::tr("The items' identifiers or names"));
        if (isLeftOut) {
            command.option(
                "--reason", "TEXT", given->reason,
                Tr::tr("Why, for the audit. A project with a job's description needs one"));
        }
        command.onChange([given, isLeftOut](Project& project, Console& console) {
            isLeftOut ? leaveOutFor(project, given->items, given->reason.value_or(QString()))
                      : leaveOut(project, given->items, false);
            const int count = int(given->items.size());
            console.print(isLeftOut ? Tr::tr("Left out %Ln item(s).", nullptr, count)
                                    : Tr::tr("Included %Ln item(s).", nullptr, count));
        });
    }
    const Command name =
        items.subcommand("name", Tr::tr("Say who wrote an item, and keep that from the judge"));
    name.argument("ITEM", given->item, Tr::tr("An item's identifier or name"));
    name.argument("NAME", given->name, Tr::tr("The writer's name"));
    name.onChange([given](Project& project, Console& console) {
        console.print(nameWriter(project, given->item, given->name));
    });
}

void addAttach(const Command& items, const std::shared_ptr<ItemsArguments>& given)
{
    const Command command = items.subcommand(
        "attach", Tr::tr("Name the items from a class list, or add columns that no judge sees"));
    command.argument("FILE", given->path, Tr::tr("A table with the items' ids"));
    command.option("--id-column", "C", given->idColumn, Tr::tr("Default: the one that holds them"));
    command.option("--encoding", "E", given->encoding,
                   Tr::tr("Such as windows-1252 (default UTF-8)"));
    command.onChange([given](Project& project, Console& console) {
        console.print(
            describeAttachment(attachColumns(project, given->path,
                                             {.idColumn = given->idColumn.value_or(QString()),
                                              .encoding = given->encoding.value_or(QString())},
                                             console),
                               console));
    });
}

void addPeople(const Command& items, const std::shared_ptr<ItemsArguments>& given)
{
    const Command join = items.subcommand("join", Tr::tr("Make one item of one person's"));
    join.arguments("ITEM", given->items, Tr::tr("The items' identifiers or names"), 2);
    join.onChange([given](Project& project, Console& console) {
        console.print(joinPeople(project, given->items, console));
    });
    const Command split = items.subcommand(
        "split", Tr::tr("Split an item into its parts, or say that several are different people"));
    split.arguments("ITEM", given->items, Tr::tr("The items' identifiers or names"));
    split.onChange([given](Project& project, Console& console) {
        console.print(splitPeople(project, given->items, console));
    });
}

void addParts(const Command& items, const QString& path,
              const std::shared_ptr<ItemsArguments>& given)
{
    const Command command = items.subcommand(
        "parts", Tr::tr("List the parts, such as letter and CV, or choose which are judged"));
    command.arguments("PART", given->items, Tr::tr("Those to judge"), 0);
    command.onRun([given, &path](Console& console) {
        if (given->items.isEmpty()) {
            Project project(path, Project::Access::Read);
            console.print(describeParts(project));
            return;
        }
        workOn(path, Project::Access::Write, console, [&](Project& project) {
            console.print(chooseParts(project, given->items, console));
        });
    });
}

void addBlind(const Command& items, const std::shared_ptr<ItemsArguments>& given)
{
    const Command command =
        items.subcommand("blind", Tr::tr("Take more out of texts that an earlier release blinded"));
    command.flag("--yes", given->isConfirmed,
                 Tr::tr("Go ahead; without this, it only gives the cost"));
    command.onChange([given](Project& project, Console& console) {
        console.print(given->isConfirmed ? blindAgain(project) : describeBlindingAgain(project));
    });
}

void addErase(const Command& items, const QString& path,
              const std::shared_ptr<ItemsArguments>& given)
{
    const Command command =
        items.subcommand("erase", Tr::tr("Remove all that the file holds about a person"));
    command.arguments("ITEM", given->items, Tr::tr("The items' identifiers or names"));
    command.flag("--yes", given->isConfirmed, Tr::tr("It cannot be undone, so this is needed"));
    command.onRun([given, &path](Console& console) {
        if (!given->isConfirmed) {
            throw inputError(Tr::tr("Erasing cannot be undone; add --yes to go ahead."));
        }
        workOn(path, Project::Access::Write, console, [&](Project& project) {
            console.print(workflow::erase(project, given->items, console));
        });
    });
}

} // namespace

void addItems(const Command& program)
{
    const auto given = std::make_shared<ItemsArguments>();
    const Command command = program.subcommand("items", Tr::tr("Review what was imported"));
    const QString& path = command.project();
    command.explain(Tr::tr("By itself, it lists the items that a person should check, and why."));
    addShow(command, given);
    addItemEdits(command, given);
    addPeople(command, given);
    addParts(command, path, given);
    addAttach(command, given);
    addBlind(command, given);
    addErase(command, path, given);
    command.onRead(printConcerns);
}

} // namespace pairmark::cli
