#include "core/workflow/Overview.h"

#include "core/project/Project.h"
#include "core/workflow/Choices.h"
#include "core/workflow/Run.h"

namespace pairmark::workflow {

Overview readOverview(Project& project, Monitor& monitor)
{
    Overview overview{.results = currentResults(project, monitor)};
    project.transact([&] {
        overview.settings = checkedSettings(project);
        overview.isJudgeApproved = isJudgeApproved(project);
        overview.items = readItems(project);
        overview.features = readFeatures(project);
        overview.status = readStatus(project);
        overview.preview = preview(project);
    });
    return overview;
}

} // namespace pairmark::workflow
