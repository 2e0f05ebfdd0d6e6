#include "core/marks/gradebook/GradebookSteps.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/marks/Cohort.h"
#include "core/rubric/scores/Explanations.h"
#include "core/store/Exports.h"
#include "core/store/Operation.h"
#include "core/store/Parts.h"

#include <QFileInfo>

namespace pairmark {

FilledGradebook previewGradebook(Project& project, const QString& path,
                                 const GradebookOptions& options, Monitor& monitor)
{
    const Cohort cohort = readCohort(project, monitor);
    warnAbout(cohort.results, monitor);
    FilledGradebook filled;
    snapshot(project, [&] {
        std::map<ItemId, QString> comments;
        for (const CommentSource& source : registered<CommentSource>()) {
            comments.merge(source.read(project, cohort));
        }
        filled =
            fillGradebook(path, options, project, cohort.results.items, cohort.marks, comments);
    });
    return filled;
}

QString saveGradebook(const FilledGradebook& filled, const QString& original, const QString& path,
                      const Project& project)
{
    requireNotAProject(path, project);
    if (QFileInfo(path) == QFileInfo(original)) {
        throw inputError(Tr::tr("Save the filled gradebook under another name, so that the "
                                "exported one stays as a backup."));
    }
    writeFile(path, filled.bytes);
    return Tr::tr("Saved %1 with %Ln grade(s) filled in.", nullptr, filled.changes)
        .arg(shownPath(path));
}

} // namespace pairmark
