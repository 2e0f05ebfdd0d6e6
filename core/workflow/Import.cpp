#include "core/workflow/Import.h"

#include "core/base/Csv.h"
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
bool isOwnExport(Project& project, const VerdictTable& table)
{
    if (countComparisons(project).answered != std::ssize(table.rows)) {
        return false;
    }
    CsvWriter given;
    given.texts(QStringList{u"first"_s, u"second"_s} + table.features).endRow();
    for (const auto& [first, second, verdicts] : table.rows) {
        given.text(first).text(second);
        for (const char code : verdicts) {
            given.text(code == verdictCode::notCited ? QString() : QString(QLatin1Char(code)));
        }
        given.endRow();
    }
    Monitor quiet;
    return exportTable(project, {TableKind::Verdicts}, quiet) == given.utf8();
}

QString importRead(const QString& projectPath, const std::function<Intake()>& read,
                   const ImportOptions& options, Monitor& monitor)
{
    // The wrong project is the likelier mistake, and is found out sooner.
    if (const QFileInfo file(projectPath); file.isDir() || file.size() > 0) {
        const Project check(projectPath, Project::Access::Read);
    }
    Intake intake = read();
    Project project(projectPath, Project::Access::Create);
    const Admission admission = admit(project, std::move(intake.items), options, monitor);

    for (const QString& cause : std::as_const(intake.skipped)) {
        monitor.notice(Tr::tr("Skipped: %1").arg(cause));
    }
    if (admission.orphaned > 0) {
        monitor.notice(
            Tr::tr("The project keeps %Ln earlier item(s) that the source no longer has.", nullptr,
                   admission.orphaned));
    }
    if (const auto flagged = int(readConcerns(project).size()); flagged > 0) {
        monitor.notice(Tr::tr("Review the items: %Ln is/are flagged.", nullptr, flagged));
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

} // namespace

QString importItems(const QString& projectPath, const QStringList& paths,
                    const ImportOptions& options, Monitor& monitor)
{
    return importRead(
        projectPath, [&] { return readSources(paths, options, monitor); }, options, monitor);
}

QString importPasted(const QString& projectPath, const QString& text, const ImportOptions& options,
                     Monitor& monitor)
{
    return importRead(
        projectPath, [&] { return readPasted(text, options, monitor); }, options, monitor);
}

QString importVerdicts(const QString& projectPath, const QString& path, const QString& encoding,
                       Monitor& monitor)
{

    const VerdictTable table = readVerdictTable(path, encoding, monitor);
    monitor.throwIfCancelled();
    if (!table.ignoredColumns.isEmpty()) {
        monitor.notice(Tr::tr("Left out, as they hold no verdicts: %1.")
                           .arg(quotedList(table.ignoredColumns)));
    }
    Project project(projectPath, Project::Access::Create);
    const int count = int(table.rows.size());
    switch (isOwnExport(project, table) ? VerdictAdmission::Unchanged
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
