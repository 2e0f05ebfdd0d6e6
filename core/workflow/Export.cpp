#include "core/workflow/Export.h"

#include "core/base/Csv.h"
#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/formats/XlsxWriter.h"
#include "core/project/Project.h"
#include "core/project/Scales.h"
#include "core/results/Explanations.h"
#include "core/results/Standings.h"
#include "core/results/Tables.h"
#include "core/rubric/Grounds.h"
#include "core/rubric/Verdicts.h"
#include "core/workflow/Run.h"
#include "core/workflow/Scaling.h"

#include <QFileInfo>

namespace pairmark::workflow {

namespace {

Results chosenResults(Project& project, const TableChoice& choice, Monitor& monitor)
{
    if (choice.isLive && !choice.scale.isEmpty()) {
        throw inputError(Tr::tr("A table is either live or from a scale, not both."));
    }
    // The live verdicts and citations need no fit.
    const bool isOfGrounds =
        choice.kind == TableKind::Verdicts || choice.kind == TableKind::Citations;
    if (isOfGrounds && choice.scale.isEmpty()
        && (choice.isLive || readScaleNames(project).isEmpty())) {
        catchUp(project, monitor);
        return unscoredResults(project);
    }
    if (choice.isLive) {
        return currentResults(project, monitor).value_or(unscoredResults(project));
    }
    return publishedOrUnscored(project, monitor, choice.scale);
}

void writeGrounds(const Grounds& grounds, const Results& results, TableKind kind,
                  TableWriter& table)
{
    if (kind == TableKind::Verdicts) {
        tables::verdicts(grounds.verdicts.items, grounds.verdicts.features,
                         grounds.verdicts.evidence, table);
    } else if (kind == TableKind::Rubric) {
        tables::rubric(results, grounds.wordings.value_or(std::vector<Wording>()), grounds.features,
                       table);
    } else if (grounds.wordings) {
        tables::citations(*grounds.wordings, grounds.features, table);
    } else {
        throw inputError(Tr::tr("The scale “%1” does not hold its citations; those of the live fit "
                                "can be exported (--live).")
                             .arg(results.scale));
    }
}

void writeResults(Project& project, const Results& results, TableKind kind, TableWriter& table,
                  Monitor& monitor)
{
    if (kind == TableKind::Marks) {
        const Marks marks = deriveMarks(project, results);
        marks.requireSome();
        if (const QString note = marks.curve ? outlierText(results, marks) : marks.problem;
            !note.isEmpty()) {
            monitor.notice(note);
        }
        tables::marks(results, marks, table);
        return;
    }
    if (kind != TableKind::Verdicts && kind != TableKind::Citations) {
        requireScores(results);
    }
    if (kind == TableKind::Correlations) {
        tables::correlations(results, table);
    } else if (kind == TableKind::PositionBiases) {
        tables::positionBiases(results, table);
    } else if (kind == TableKind::Scores) {
        tables::scores(results, table);
    } else if (kind == TableKind::LongScores) {
        tables::longScores(results, table);
    } else {
        writeGrounds(groundsOf(project, results), results, kind, table);
    }
}

void writeTable(Project& project, const TableChoice& choice, TableWriter& table, Monitor& monitor)
{
    if (choice.kind < TableKind::Items) {
        const Results results = chosenResults(project, choice, monitor);
        writeResults(project, results, choice.kind, table, monitor);
        warnAbout(results, monitor);
    } else if (!choice.scale.isEmpty()) {
        throw inputError(Tr::tr("This table is no part of a scale."));
    } else if (choice.kind == TableKind::Items) {
        project.transact([&] { tables::items(project, table); });
    } else if (choice.kind == TableKind::Overrides) {
        tables::overrides(project, table);
    } else {
        tables::failures(project, table);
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
