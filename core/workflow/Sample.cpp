#include "core/workflow/Sample.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/items/import/Admission.h"
#include "core/judge/JudgeSettings.h"
#include "core/rubric/Settings.h"
#include "core/sample/Catalogue.h"
#include "core/sample/Letters.h"
#include "core/store/Operation.h"
#include "core/store/Project.h"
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
    performTogether(project, [&] {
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
    Results results;
    workOn(path, Project::Access::Create, monitor, [&](Project& project) {
        if (readItems(project).empty()) {
            fillWithSample(project, monitor);
        } else if (readJudgeSettings(project).provider != simulatedProvider) {
            throw inputError(
                Tr::tr("%1 holds other work than the sample; move it, or choose another folder.")
                    .arg(shownPath(path)));
        }
        results = run(project, {}, monitor);
    });
    return results;
}

} // namespace pairmark::workflow
