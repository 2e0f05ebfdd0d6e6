#include "core/workflow/Export.h"

#include "core/base/Csv.h"
#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/formats/XlsxWriter.h"
#include "core/project/Project.h"
#include "core/results/Explanations.h"
#include "core/results/Tables.h"
#include "core/rubric/Verdicts.h"
#include "core/workflow/Run.h"
#include "core/workflow/Scaling.h"

#include <QFileInfo>

namespace pairmark::workflow {

namespace {

void writeResults(Project& project, const TableChoice& choice, TableWriter& table, Monitor& monitor)
{
    std::optional<Results> frozen =
        choice.isLive ? std::nullopt : frozenResults(project, choice.scale);
    const Results results = frozen ? *std::move(frozen) : requireResults(project, monitor);
    warnAbout(results, monitor);
    if (choice.kind == TableKind::Marks) {
        const Marks marks = deriveMarks(project, results);
        marks.requireSome();
        if (!marks.curve) {
            monitor.notice(marks.problem);
        }
        tables::marks(results, marks, table);
    } else if (choice.kind == TableKind::Rubric) {
        tables::rubric(results, project, table);
    } else if (choice.kind == TableKind::Correlations) {
        tables::correlations(results, table);
    } else if (choice.kind == TableKind::PositionBiases) {
        tables::positionBiases(results, table);
    } else if (choice.kind == TableKind::Scores) {
        tables::scores(results, table);
    } else {
        tables::longScores(results, table);
    }
}

void writeTable(Project& project, const TableChoice& choice, TableWriter& table, Monitor& monitor)
{
    if (choice.kind == TableKind::Items) {
        project.transact([&] { tables::items(project, table); });
    } else if (choice.kind == TableKind::Citations) {
        catchUp(project, monitor);
        tables::citations(project, table);
    } else if (choice.kind == TableKind::Overrides) {
        tables::overrides(project, table);
    } else if (choice.kind == TableKind::Failures) {
        tables::failures(project, table);
    } else if (choice.kind == TableKind::Verdicts) {
        catchUp(project, monitor);
        const Verdicts verdicts = deriveVerdicts(project);
        tables::verdicts(verdicts.items, verdicts.features, verdicts.evidence, table);
    } else {
        writeResults(project, choice, table, monitor);
    }
}

} // namespace

QByteArray exportTable(Project& project, const TableChoice& choice, Monitor& monitor)
{
    CsvWriter csv;
    writeTable(project, choice, csv, monitor);
    return csv.utf8();
}

void requireNotAProject(const QString& path, const Project& project)
{
    if (QFileInfo(path) == QFileInfo(project.path())
        || path.endsWith(u".pairmark", Qt::CaseInsensitive)) {
        throw inputError(
            Tr::tr("%1 is a project's name; export to another file.").arg(shownPath(path)));
    }
}

void warnAbout(const Results& results, Monitor& monitor)
{
    for (const QString& caveat : caveats(results)) {
        monitor.notice(caveat);
    }
}

void saveTable(const QString& path, const Project& project, const TableFiller& fill)
{
    requireNotAProject(path, project);
    if (path.endsWith(u".xlsx", Qt::CaseInsensitive)) {
        XlsxWriter workbook;
        fill(workbook);
        writeFile(path, workbook.finish());
        return;
    }
    CsvWriter table;
    fill(table);
    QByteArray csv = table.utf8();
    // Excel garbles accents without a byte-order mark, but simple scripts trip over one.
    if (std::ranges::any_of(std::as_const(csv), [](char byte) { return uchar(byte) > 127; })) {
        csv.prepend("\xEF\xBB\xBF");
    }
    writeFile(path, csv);
}

void saveFindings(const Findings& findings, const QString& path, const Project& project)
{
    if (isReportPath(path)) {
        saveReport(findings.report, path);
    } else {
        saveTable(path, project, findings.fill);
    }
}

void exportTableTo(const QString& path, Project& project, const TableChoice& choice,
                   Monitor& monitor)
{
    saveTable(path, project,
              [&](TableWriter& table) { writeTable(project, choice, table, monitor); });
}

} // namespace pairmark::workflow
