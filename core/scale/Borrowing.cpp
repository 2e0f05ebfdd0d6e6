#include "core/scale/Borrowing.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/rubric/Settings.h"
#include "core/scale/Scales.h"
#include "core/store/Operation.h"
#include "core/store/Parts.h"
#include "core/store/Texts.h"

#include <ranges>

namespace pairmark {

namespace {

/// Copies another project's scale, without its items: only its anchors' blinded texts come along.
/// The copy waits until the items are scored on it, unless it is the scale in use already.
Scale copyScale(const Scale& original, Project& from, Project& to)
{
    const auto isSame = [&](const std::optional<Scale>& own) {
        return own && own->frozenAt == original.frozenAt
               && own->summary.covariance == original.summary.covariance;
    };
    if (!isSame(readScaleToScoreOn(to))) {
        dropWaitingScale(to);
    }
    if (const std::optional<Scale> own = readScaleToScoreOn(to); own && isSame(own)) {
        return *own;
    }
    Scale copy = original;
    copy.summary.isBorrowed = copy.isWaiting = true;
    copy.hasNamedAnchors =
        original.summary.isBorrowed ? original.hasNamedAnchors : countItems(from).unblinded > 0;
    for (int number = 2; readScaleNames(to).contains(copy.name, Qt::CaseInsensitive); ++number) {
        copy.name = u"%1 (%2)"_s.arg(original.name, QString::number(number));
    }
    for (Scale::Anchor& anchor : copy.anchors) {
        anchor.text = storeText(to, readText(from, anchor.text));
    }
    copy.id = storeScale(to, copy);
    return copy;
}

} // namespace

void requireScaleIn(const QString& otherPath)
{
    if (Project other(otherPath, Project::Access::Read); readScaleNames(other).isEmpty()) {
        throw inputError(Tr::tr("%1 has no frozen scale.").arg(shownPath(otherPath)));
    }
}

void requireApprovedForJob(const Scale& scale)
{
    if (!scale.summary.overall.feature.needsApproval) {
        throw inputError(Tr::tr("Nobody approved the features of the borrowed scale “%1” for a "
                                "job, so it cannot serve a project with a job's description.")
                             .arg(scale.name));
    }
}

QString borrowScale(Project& project, const QString& otherPath)
{
    requireScaleIn(otherPath);
    Project other(otherPath, Project::Access::Read);
    Scale scale;

    perform(project, Tr::tr("borrow a scale"), [&] {
        scale = copyScale(readScale(other).value_or(Scale()), other, project);
        if (!readJobDescription(project).isEmpty()) {
            requireApprovedForJob(scale);
        }
        if (Settings settings = readSettings(project);
            judgeOf(settings.judge).name.isEmpty() && settings.task.isEmpty()) {
            settings.task = scale.task;
            writeSettings(project, settings);
        }
        for (const Loan& loan : registered<Loan>() | std::views::reverse) {
            loan.copy(other, project);
        }
    });
    return Tr::tr("Copied the scale “%1”, with the texts of its %Ln anchor(s). It comes into use "
                  "once the items are scored on it.",
                  nullptr, int(scale.anchors.size()))
        .arg(scale.name);
}

} // namespace pairmark
