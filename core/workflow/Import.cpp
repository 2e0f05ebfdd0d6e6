#include "core/workflow/Import.h"

#include "core/base/Tr.h"
#include "core/intake/Admission.h"
#include "core/intake/Columns.h"
#include "core/intake/Sources.h"
#include "core/intake/Table.h"
#include "core/intake/VerdictImport.h"
#include "core/project/Comparisons.h"
#include "core/project/Project.h"
#include "core/rubric/Verdicts.h"

#include <QFileInfo>

namespace pairmark::workflow {

namespace {

/// Importing it would count every verdict twice.
bool isOwnExport(Project& project, const VerdictTable& table)
{
    if (table.isOpen || countComparisons(project).answered != std::ssize(table.rows)) {
        return false;
    }
    const auto [items, features, judges, evidence, hasPreferences] = deriveVerdicts(project);
    const auto isSamePair = [&, &all = items](stats::Pair pair, const VerdictTable::Row& row) {
        return all[pair.first].identifier == row.first && all[pair.second].identifier == row.second;
    };
    if (!std::ranges::equal(features, table.features, {}, &Feature::name)
        || !std::ranges::equal(evidence.pairs, table.rows, isSamePair)) {
        return false;
    }
    for (std::size_t column = 0; column < features.size(); ++column) {
        const auto winnerIn = [&](const VerdictTable::Row& row) {
            return direction(verdictCode::read(row.verdicts[column], true));
        };
        if (!std::ranges::equal(evidence.verdicts[column], table.rows, {}, stats::direction,
                                winnerIn)) {
            return false;
        }
    }
    return true;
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

    const VerdictTable table = readVerdictFile(path, encoding, monitor);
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

QString importPairs(const QString& projectPath, const QString& path, const PairColumns& columns,
                    const ImportOptions& options, Monitor& monitor)
{
    int skipped = 0;
    const std::vector<TextPair> pairs = readPairTable(path, columns, options, skipped, monitor);
    if (skipped > 0) {
        monitor.notice(Tr::tr("Skipped %Ln row(s) for repeating another, lacking a text or having "
                              "the same one twice.",
                              nullptr, skipped));
    }
    Project project(projectPath, Project::Access::Create);
    const Admission admission = admitPairs(project, path, pairs, options, monitor);
    return Tr::tr("Read %Ln pair(s), and added %L1 items.", nullptr, int(pairs.size()))
        .arg(admission.added);
}

QString attachTable(Project& project, const QString& path, const ImportOptions& options,
                    Monitor& monitor)
{
    const auto [columns, items, strangers] = attachColumns(project, path, options, monitor);
    if (!strangers.isEmpty()) {
        monitor.notice(Tr::tr("No item has the id %1.").arg(quotedList(strangers)));
    }
    return Tr::tr("Attached %1 to %Ln item(s). No judge sees them.", nullptr, items)
        .arg(quotedList(columns));
}

} // namespace pairmark::workflow
