#include "core/workflow/Sample.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/intake/Admission.h"
#include "core/project/Project.h"
#include "core/sample/Catalogue.h"
#include "core/sample/Letters.h"
#include "core/workflow/Choices.h"
#include "core/workflow/Run.h"

#include <QDir>

namespace pairmark::workflow {
namespace {

void fillWithSample(Project& project, Monitor& monitor)
{
    std::vector<IncomingItem> items;
    for (const sample::Letter& letter : sample::writeLetters()) {
        items.push_back(
            {.identifier = letter.identifier, .writer = {letter.name}, .text = letter.text});
    }
    project.transact([&] {
        saveSettings(project, {.preset = u"letters"_s,
                               .task = sample::catalogue().task,
                               .judge = {.provider = simulatedProvider}});
        admit(project, items, {}, monitor);
    });
}

} // namespace

Results runSample(const QString& path, Monitor& monitor)
{
    makeFolder(QFileInfo(path).path());
    Project project(path, Project::Access::Create);
    if (readItems(project).empty()) {
        fillWithSample(project, monitor);
    } else if (readSettings(project).judge.provider != simulatedProvider) {
        throw inputError(
            Tr::tr("%1 holds other work than the sample; move it, or choose another folder.")
                .arg(shownPath(path)));
    }
    return run(project, {}, monitor);
}

} // namespace pairmark::workflow
