#include "app/cli/ImportArguments.h"
#include "app/cli/Reports.h"
#include "app/cli/SettingsOptions.h"
#include "core/items/import/Import.h"
#include "core/scale/Borrowing.h"
#include "core/scale/LateItems.h"
#include "core/scale/published/Published.h"
#include "core/store/Operation.h"
#include "core/store/Project.h"
#include "core/workflow/Run.h"

namespace pairmark::cli {

void addScore(const Command& program)
{
    struct Arguments {
        ImportArguments files;
        std::optional<QString> scaleFrom;
        bool ignoreDrift = false;
        SettingsOptions options;
    };
    const auto given = std::make_shared<Arguments>();
    const Command command =
        program.subcommand("score", Tr::tr("Score late items on the frozen scale"));
    const QString& path = command.project();
    given->files.declare(command, 0);
    command.option("--scale-from", "OTHER", given->scaleFrom,
                   Tr::tr("Use this project's scale, creating PROJECT if needed"));
    command.flag("--ignore-drift", given->ignoreDrift,
                 Tr::tr("Do not check that the judge still agrees with the scale"));
    given->options.declarePerItem(command);
    given->options.declareJudge(command);
    given->options.declareDelivery(command);

    command.onRun([given, &path](Console& console) {
        const std::optional<QString> other = given->scaleFrom;
        if (other) {
            requireScaleIn(*other);
        }
        std::optional<Intake> intake = given->files.hasPaths()
                                           ? std::optional(given->files.read(path, console))
                                           : std::nullopt;
        const auto access = other ? Project::Access::Create : Project::Access::Write;
        workOn(path, access, console, [&](Project& project) {
            // Whatever stands in the way leaves the project as it was.
            QStringList done;
            perform(project, Tr::tr("prepare late items"), [&] {
                if (other) {
                    done << borrowScale(project, *other);
                }
                given->options.saveTo(project);
                requireScorable(project);
                if (intake) {
                    done << addItems(project, *std::move(intake), given->files.options(), console);
                }
            });
            std::ranges::for_each(done, [&](const QString& sentence) { console.notice(sentence); });
            const std::vector<std::size_t> scored = scoreLateItems(
                project, given->options.access(project), given->ignoreDrift, console);
            printItems(publishedOrUnscored(project, console), scored, console);
            workflow::inspectApplications(project, given->options.access(project), console);
        });
    });
}

} // namespace pairmark::cli
