#include "core/items/import/Import.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/items/import/Admission.h"
#include "core/items/import/Columns.h"
#include "core/items/import/Sources.h"
#include "core/store/Operation.h"
#include "core/store/Project.h"

#include <QFileInfo>

namespace pairmark {

ImportOptions withEarlierImports(const QString& projectPath, ImportOptions options)
{
    if (const QFileInfo file(projectPath); file.isDir() || file.size() > 0) {
        Project project(projectPath, Project::Access::Read);
        snapshot(project, [&] { options.earlier = readEarlierImports(project); });
    }
    return options;
}

QString addItems(Project& project, Intake intake, const ImportOptions& options, Monitor& monitor)
{
    Admission admission;
    perform(project, Tr::tr("import items"), [&] {
        admission = admit(project, std::move(intake.items), options, monitor);
        noteFiles(project, intake);
    });
    if (admission.erased > 0) {
        monitor.notice(Tr::tr("Skipped %Ln item(s) that had been erased from this project; to "
                              "bring them back, choose to replace (--replace).",
                              nullptr, admission.erased));
    }
    if (std::ranges::any_of(intake.encodings,
                            [&](const QString& used) { return used != options.encoding; })
        && !options.encoding.isEmpty()) {
        monitor.notice(Tr::tr("Files that were read before keep their texts; to read them in this "
                              "encoding, choose to replace (--replace)."));
    }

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

QString importRead(const QString& projectPath, Intake intake, const ImportOptions& options,
                   Monitor& monitor)
{
    QString summary;
    workOn(projectPath, Project::Access::Create, monitor, [&](Project& project) {
        summary = addItems(project, std::move(intake), options, monitor);
    });
    return summary;
}

QString importItems(const QString& projectPath, const QStringList& paths,
                    const ImportOptions& options, Monitor& monitor)
{
    return importRead(projectPath,
                      readSources(paths, withEarlierImports(projectPath, options), monitor),
                      options, monitor);
}

QString importPasted(const QString& projectPath, const QString& text, const ImportOptions& options,
                     Monitor& monitor)
{
    return importRead(projectPath, readPasted(text, options, monitor), options, monitor);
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
    Admission admission;
    workOn(projectPath, Project::Access::Create, monitor, [&](Project& project) {
        admission = admitPairs(project, path, pairs, options, monitor);
    });
    return Tr::tr("Read %Ln pair(s), and added %L1 items.", nullptr, int(pairs.size()))
        .arg(admission.added);
}

QString describeAttachment(const Attachment& attachment, Monitor& monitor)
{
    const auto& [columns, items, strangers, absent, unmatched] = attachment;
    if (!strangers.isEmpty()) {
        monitor.notice(Tr::tr("No item has the id %1.").arg(quotedList(strangers)));
    }
    if (!unmatched.isEmpty()) {
        monitor.notice(Tr::tr("Who wrote these? Name each writer as the list does, or leave out a "
                              "second copy, and attach the list again: %1.")
                           .arg(unmatched.join(u"; ")));
    }
    if (!absent.isEmpty()) {
        monitor.notice((unmatched.isEmpty() ? Tr::tr("These handed in nothing: %1.")
                                            : Tr::tr("These have no item yet: %1."))
                           .arg(absent.join(u"; ")));
    }
    if (columns.isEmpty()) {
        return Tr::tr("Matched %Ln item(s) to the list.", nullptr, items);
    }
    return Tr::tr("Attached %1 to %Ln item(s). No judge sees them.", nullptr, items)
        .arg(quotedList(columns));
}

} // namespace pairmark
