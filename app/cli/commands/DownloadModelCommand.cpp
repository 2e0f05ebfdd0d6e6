#include "app/cli/Command.h"
#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/judge/local/ModelDownload.h"

#include <QFileInfo>

namespace pairmark::cli {

void addDownloadModel(const Command& program)
{
    const auto hasConsented = std::make_shared<bool>(false);
    const Command command = program.subcommand(
        "download-model", Tr::tr("Get the recommended model for --provider local"));
    command.flag("--yes", *hasConsented,
                 Tr::tr("Go ahead; without this, it only says what it would download"));
    command.explain(Tr::tr("It prints the file's path, which is what --model takes."));

    command.onRun([hasConsented](Console& console) {
        const RecommendedModel model = recommendedModel();
        if (!QFileInfo::exists(model.path)) {
            if (!*hasConsented) {
                throw inputError(Tr::tr("%1 Add --yes to download it.").arg(model.offer()));
            }
            downloadModel(model, console);
        }
        console.print(shownPath(model.path));
    });
}

} // namespace pairmark::cli
