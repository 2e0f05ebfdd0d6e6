#include "core/workflow/Import.h"

#include "core/base/Files.h"
#include "core/base/Tr.h"
#include "core/intake/Admission.h"
#include "core/intake/Sources.h"
#include "core/intake/Table.h"
#include "core/intake/VerdictImport.h"
#include "core/project/Comparisons.h"
#include "core/project/Project.h"
#include "core/workflow/Export.h"

#include <QFileInfo>

namespace pairmark::workflow {

namespace {

/// Importing it would count every verdict twice.
bool isOwnExport(Project& project, const QString& path, const QString& encoding)
{
    Monitor quiet;
    return countComparisons(project).answered > 0
           && exportTable(project, {TableKind::Verdicts}, quiet)
                  == readTextFile(path, encoding, limits::tableBytes).toUtf8();
}

} // namespace

QString importItems(const QString& projectPath, const QStringList& paths,
                    const ImportOptions& options, Monitor& monitor)
{
    // The wrong project is the likelier mistake, and is found out sooner.
    if (const QFileInfo file(projectPath); file.isDir() || file.size() > 0) {
        const Project check(projectPath, Project::Access::Read);
    }
    const Intake intake = readSources(paths, options, monitor);
    Project project(projectPath, Project::Access::Create);
    const Admission admission = admit(project, intake.items, options.replace, monitor);

    for (const QString& cause : intake.skipped) {
        monitor.notice(Tr::tr("Skipped: %1").arg(cause));
    }
    if (const auto blank = std::ranges::count(intake.items, QString(), &IncomingItem::text);
        blank > 0) {
        monitor.notice(Tr::tr("%Ln row(s) without a text will be listed but not scored.", nullptr,
                              int(blank)));
    }
    if (admission.orphaned > 0) {
        monitor.notice(Tr::tr("The project keeps %Ln earlier item(s) that the table no longer has.",
                              nullptr, admission.orphaned));
    }
    QStringList sentences{Tr::tr("Added %Ln item(s).", nullptr, admission.added)};
    if (admission.updated > 0) {
        sentences.append(
            Tr::tr("Updated %Ln item(s); a judge's answers about an earlier text no longer count.",
                   nullptr, admission.updated));
    }
    if (admission.unchanged > 0) {
        sentences.append(Tr::tr("Left %Ln item(s) unchanged.", nullptr, admission.unchanged));
    }
    return sentences.join(u' ');
}

QString importVerdicts(const QString& projectPath, const QString& path, const QString& encoding,
                       Monitor& monitor)
{
    monitor.progress({.activity = Tr::tr("Importing")});
    const VerdictTable table = readVerdictTable(path, encoding);
    monitor.throwIfCancelled();
    if (!table.ignoredColumns.isEmpty()) {
        monitor.notice(Tr::tr("Left out, as they hold no verdicts: %1.")
                           .arg(quotedList(table.ignoredColumns)));
    }
    Project project(projectPath, Project::Access::Create);
    const int count = int(table.rows.size());
    switch (isOwnExport(project, path, encoding) ? VerdictAdmission::Unchanged
                                                 : admitVerdicts(project, table)) {
    case VerdictAdmission::Added:
        return Tr::tr("Added %Ln comparison(s).", nullptr, count);
    case VerdictAdmission::Replaced:
        return Tr::tr("Replaced this file's earlier verdicts with %Ln comparison(s).", nullptr,
                      count);
    case VerdictAdmission::Unchanged:
        break;
    }
    return Tr::tr("The project already has these verdicts.");
}

} // namespace pairmark::workflow
