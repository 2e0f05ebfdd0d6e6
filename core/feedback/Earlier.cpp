#include "core/feedback/Earlier.h"

#include "core/base/Error.h"
#include "core/base/Text.h"
#include "core/feedback/Feedback.h"
#include "core/marks/Cohort.h"
#include "core/marks/MarkEdits.h"
#include "core/marks/MarkScheme.h"
#include "core/scale/published/Published.h"
#include "core/scale/published/ReportParts.h"
#include "core/store/Operation.h"

#include <ranges>

namespace pairmark {
namespace {

/// Release 0.1.0 noted no time.
QString dated(const QString& title, const QString& madeAt)
{
    return madeAt.isEmpty() ? title : u"%1, %2 UTC"_s.arg(title, timeText(madeAt));
}

void addMarks(std::vector<EarlierWork>& all, std::vector<MarkEntry> log, ItemId item,
              EarlierWork::Kind kind, const MarkScheme& scheme)
{
    std::erase_if(log, [&](const MarkEntry& entry) { return entry.item != item; });
    const auto inForce = std::ranges::find_last(log, true, &MarkEntry::isCurrent);
    log.erase(inForce.begin(), std::ranges::next(inForce.begin(), 1, inForce.end()));
    for (const MarkEntry& entry : log | std::views::reverse) {
        if (entry.mark) {
            const double points = scheme.pointsOf(*entry.mark);
            const QString title =
                (kind == EarlierWork::Kind::Mark ? Tr::tr("Mark: %1") : Tr::tr("Override: %1"))
                    .arg(fullMarkText(scheme, points));
            all.push_back(
                {kind,
                 dated(entry.isCurrent ? title : Tr::tr("%1 (for an earlier text)").arg(title),
                       entry.madeAt),
                 u"%1/%2"_s.arg(QString::number(points, 'g', 10),
                                QString::number(scheme.max(), 'g', 10)),
                 entry.reason});
        }
    }
}

} // namespace

std::vector<EarlierWork> readEarlierWork(Project& project, const QString& item)
{
    const ItemId id = readItem(project, item).id;
    std::vector<EarlierWork> all;
    for (const Feedback& feedback : readEarlierFeedback(project, id) | std::views::reverse) {
        all.push_back(
            {.title = dated(Tr::tr("Feedback"), feedback.madeAt), .value = feedback.body});
    }
    const MarkScheme scheme(readMarking(project));
    addMarks(all, readExamples(project), id, EarlierWork::Kind::Mark, scheme);
    addMarks(all, readOverrides(project), id, EarlierWork::Kind::Override, scheme);
    return all;
}

QString restoreEarlierWork(Project& project, const QString& item, int number, Monitor& monitor)
{
    const std::vector<EarlierWork> all = readEarlierWork(project, item);
    if (number < 1 || number > std::ssize(all)) {
        throw inputError(
            Tr::tr("“%1” has no earlier mark or feedback with that number.").arg(item));
    }
    const EarlierWork& work = all[number - 1];
    if (work.kind == EarlierWork::Kind::Mark) {
        giveMarks(project, publishedOrUnscored(project, monitor), {{item, work.value}});
    } else if (work.kind == EarlierWork::Kind::Override) {
        overrideMark(project, publishedOrUnscored(project, monitor), item, work.value, work.reason);
    } else {
        // Its quotations may be from the earlier text. A sheet leaves those out.
        perform(project, Tr::tr("edit the feedback for %1").arg(item),
                [&] { storeFeedback(project, readItem(project, item), {work.value, true}); });
    }
    return Tr::tr("Restored: %1.").arg(work.title);
}

} // namespace pairmark
