#include "app/cli/Reports.h"
#include "app/cli/SettingsOptions.h"
#include "core/rubric/plans/Comparing.h"
#include "core/rubric/plans/Purchases.h"

namespace pairmark::cli {
namespace {

struct SharpenArguments {
    QStringList names;
    std::optional<int> more;
    SettingsOptions options;

    void declareOptions(const Command& command, int usual)
    {
        command.option("--more", "D", more,
                       Tr::tr("Further readings of each item (default %1)").arg(usual));
        options.declareJudge(command);
        options.declareDelivery(command);
    }
};

} // namespace

void addImprove(const Command& program)
{
    const auto given = std::make_shared<SharpenArguments>();
    const Command command =
        program.subcommand("improve", Tr::tr("Buy more comparisons on just some features"));
    command.project();
    command.arguments("FEATURE", given->names, Tr::tr("The features' names"));
    given->declareOptions(command, usualImprovement);
    command.onChange([given](Project& project, Console& console) {
        given->options.saveTo(project);
        const Purchase purchase{.features = given->names,
                                .perItem = given->more.value_or(usualImprovement)};
        printRubric(project, sharpen(project, purchase, given->options.access(project), console),
                    console);
        printNextVersion(project, console);
        requireComplete(project);
    });
}

void addSettle(const Command& program)
{
    const auto given = std::make_shared<SharpenArguments>();
    const Command command = program.subcommand(
        "settle", Tr::tr("Buy more comparisons for items that are too close to call"));
    command.project();
    command.arguments(
        "ITEM", given->names,
        Tr::tr("The items' identifiers or names (default: the shortlist's close calls)"), 0);
    const auto shortlist = std::make_shared<ShortlistOptions>();
    shortlist->declare(command);
    given->declareOptions(command, usualSettlement);

    command.onChange([given, shortlist](Project& project, Console& console) {
        given->options.saveTo(project);
        if (given->names.isEmpty()) {
            given->names =
                closeCallsIn(readSelection(project, shortlist->choice(project), console));
        }
        const Purchase purchase{.items = given->names,
                                .perItem = given->more.value_or(usualSettlement)};
        const Results results = sharpen(project, purchase, given->options.access(project), console);
        std::vector<std::size_t> settled;
        for (const QString& label : std::as_const(given->names)) {
            settled.push_back(findItem(results.items, label));
        }
        printItems(results, settled, console);
        printNextVersion(project, console);
        requireComplete(project);
    });
}

} // namespace pairmark::cli
