#include "core/workflow/Export.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/project/Project.h"
#include "core/results/Explanations.h"
#include "core/results/Tables.h"
#include "core/rubric/Verdicts.h"
#include "core/workflow/Run.h"
#include "core/workflow/Scaling.h"

#include <QFileInfo>

namespace pairmark::workflow {

QByteArray exportTable(Project& project, const TableChoice& choice, Monitor& monitor)
{
    const TableKind kind = choice.kind;
    if (kind == TableKind::Items) {
        return tables::items(project);
    }
    if (kind == TableKind::Failures) {
        return tables::failures(project);
    }
    if (kind == TableKind::Verdicts) {
        catchUp(project, monitor);
        const Verdicts verdicts = deriveVerdicts(project);
        return tables::verdicts(verdicts.items, verdicts.features, verdicts.evidence);
    }
    std::optional<Results> frozen =
        choice.isLive ? std::nullopt : frozenResults(project, choice.scale);
    const Results results = frozen ? *std::move(frozen) : requireResults(project, monitor);
    for (const QString& caveat : caveats(results)) {
        monitor.notice(caveat);
    }
    if (kind == TableKind::Rubric) {
        return tables::rubric(results);
    }
    if (kind == TableKind::PositionBiases) {
        return tables::positionBiases(results);
    }
    return kind == TableKind::Scores ? tables::scores(results) : tables::longScores(results);
}

void requireNotAProject(const QString& path, const Project& project)
{
    if (QFileInfo(path) == QFileInfo(project.path())
        || path.endsWith(u".pairmark", Qt::CaseInsensitive)) {
        throw inputError(
            Tr::tr("%1 is a project's name; export to another file.").arg(shownPath(path)));
    }
}

void exportTableTo(const QString& path, Project& project, const TableChoice& choice,
                   Monitor& monitor)
{
    requireNotAProject(path, project);
    QByteArray csv = exportTable(project, choice, monitor);
    // Excel garbles accents without a byte-order mark, but simple scripts trip over one.
    if (std::ranges::any_of(std::as_const(csv), [](char byte) { return uchar(byte) > 127; })) {
        csv.prepend("\xEF\xBB\xBF");
    }
    writeFile(path, csv);
}

} // namespace pairmark::workflow
