#include "ui/shortlist/JudgeButtons.h"

#include "core/base/Tr.h"
#include "core/hiring/job/ApplicationInspector.h"
#include "core/rubric/plans/Comparing.h"
#include "core/scale/Freezing.h"
#include "core/scale/LateItems.h"
#include "core/workflow/Run.h"

namespace pairmark::ui {

void offerSettling(QWidget* page, Launcher& launcher, const workflow::Overview& overview,
                   const QStringList& items)
{
    const Purchase purchase{.items = items, .perItem = usualSettlement};
    const QString version =
        overview.frozen() != nullptr ? nextScaleName(overview.status.scales) : QString();
    launcher.offer(
        page, Tr::tr("Compare"),
        [=](Project& project, Delivery delivery, Monitor& monitor) {
            const QString cost = previewPurchase(project, purchase, delivery, monitor);
            return version.isEmpty()
                       ? cost
                       : cost + u"\n\n"_s
                             + Tr::tr("The scores are then frozen again, as “%1”. Earlier "
                                      "decisions keep the version that they were made on.")
                                   .arg(version);
        },
        [=](Project& project, const Access& access, Monitor& monitor) {
            sharpen(project, purchase, access, monitor);
            requireComplete(project);
            if (!version.isEmpty()) {
                monitor.conclude(freeze(project, version, monitor));
            }
        });
}

void offerCatchingUp(QWidget* page, Launcher& launcher, const workflow::Overview& overview)
{
    const bool hasLate = overview.status.lateItems > 0;
    launcher.offer(
        page, Tr::tr("Start"),
        [late = overview.latePreviews, hasLate](Project& project, Delivery delivery, Monitor&) {
            const ApplicationInspector inspector(project);
            return ((hasLate ? late.at(int(delivery)).text : QString()) + u"\n\n"_s
                    + (inspector.workload().calls > 0 ? inspector.preview(delivery) : QString()))
                .trimmed();
        },
        [hasLate](Project& project, const Access& access, Monitor& monitor) {
            if (hasLate) {
                scoreLateItems(project, access, false, monitor);
            }
            workflow::inspectApplications(project, access, monitor);
        });
}

} // namespace pairmark::ui
