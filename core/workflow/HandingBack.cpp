#include "core/workflow/HandingBack.h"

#include "core/base/Concurrently.h"
#include "core/base/Files.h"
#include "core/project/Feedback.h"
#include "core/project/Project.h"
#include "core/project/Texts.h"
#include "core/results/Standings.h"
#include "core/results/feedback/Drafts.h"
#include "core/results/reports/ItemReports.h"
#include "core/rubric/Verdicts.h"
#include "core/workflow/Choices.h"
#include "core/workflow/Export.h"
#include "core/workflow/Judging.h"
#include "core/workflow/Preview.h"
#include "core/workflow/Reasons.h"
#include "core/workflow/Workload.h"

#include <QDir>
#include <QRegularExpression>

#include <ranges>

namespace pairmark::workflow {
namespace {

constexpr double feedbackTokens = 450;

QString textOf(Project& project, std::optional<TextId> text)
{
    return text ? readText(project, *text) : QString();
}

Report sheetOf(Project& project, const Cohort& cohort, std::size_t item,
               const std::map<ItemId, Feedback>& written)
{
    return feedbackSheet(cohort, item, feedbackBody(written, cohort.results, item),
                         textOf(project, cohort.results.items[item].text));
}

/// One for each item: fit for any file system, and all different even where letter case is ignored.
QStringList fileNamesOf(const std::vector<Item>& items)
{
    static const QRegularExpression unsafe(uR"([^\p{L}\p{M}\p{N}@ _-]+)"_s);
    QStringList names;
    QSet<QString> taken;
    for (const Item& item : items) {
        const QString label = item.name.isEmpty() || item.name == item.identifier
                                  ? item.identifier
                                  : item.name + u' ' + item.identifier;
        const QString stem =
            QString(label).replace(unsafe, u" "_s).simplified().left(60) + u" feedback"_s;
        QString name = stem.trimmed();
        for (int copy = 2; taken.contains(name.toCaseFolded()); ++copy) {
            name = stem + u' ' + QString::number(copy);
        }
        taken.insert(name.toCaseFolded());
        names.append(name);
    }
    return names;
}

QString previewDrafts(Project& project, const Cohort& cohort, std::size_t count, Delivery delivery)
{
    const Workload work{.calls = qint64(count),
                        .prompt = feedbackPrompt(),
                        .sharedText = cohort.task + QString(700, u'x'),
                        .answerTokens = feedbackTokens,
                        .textsPerCall = 1};
    return count == 0
               ? Tr::tr("Every scored item has its feedback.")
               : previewWork(project, checkedSettings(project).judge, delivery, {work},
                             Tr::tr("Feedback to draft for %Ln item(s).", nullptr, int(count)))
                     .text;
}

} // namespace

QString previewFeedback(Project& project, Delivery delivery, Monitor& monitor)
{
    const Cohort cohort = readCohort(project, monitor);
    return previewDrafts(project, cohort, itemsToDraft(project, cohort.results).size(), delivery);
}

QString draftMissingFeedback(Project& project, const Access& access, Monitor& monitor)
{
    const Cohort cohort = readCohort(project, monitor);
    requireScores(cohort.results);
    const std::vector<std::size_t> items = itemsToDraft(project, cohort.results);
    if (items.empty()) {
        return previewDrafts(project, cohort, 0, access.delivery);
    }
    const Pipeline pipeline =
        openPipeline(project, checkedSettings(project).judge, access, monitor);
    monitor.announce(previewDrafts(project, cohort, items.size(), access.delivery));
    const qsizetype drafted = draftFeedback(pipeline, cohort.task, cohort.results, items);
    return Tr::tr("Drafted feedback for %Ln item(s). Read it before you hand it out.", nullptr,
                  int(drafted));
}

Report feedbackSheetOf(Project& project, const QString& item, Monitor& monitor)
{
    const Cohort cohort = readCohort(project, monitor);
    return sheetOf(project, cohort, findItem(cohort.results.items, item),
                   feedbackInForce(project, cohort.results));
}

QString writeFeedbackSheets(Project& project, const QString& folder, const QStringList& items,
                            const QStringList& suffixes, Monitor& monitor)
{
    const Cohort cohort = readCohort(project, monitor);
    const Results& results = cohort.results;
    auto chosen = items | std::views::transform([&](const QString& label) {
                      return findItem(results.items, label);
                  })
                  | std::ranges::to<std::vector>();
    for (std::size_t item = 0; items.isEmpty() && item < results.items.size(); ++item) {
        if (cohort.marks.marks[item].isGiven()
            || (results.overall.scores[item].isKnown() && !results.items[item].isLeftOut)) {
            chosen.push_back(item);
        }
    }
    warnAbout(results, monitor);
    const std::map<ItemId, Feedback> written = feedbackInForce(project, results);
    std::vector<Report> sheets;
    project.transact([&] {
        std::ranges::transform(chosen, std::back_inserter(sheets), [&](std::size_t item) {
            return sheetOf(project, cohort, item, written);
        });
    });

    makeFolder(folder);
    const QStringList names = fileNamesOf(results.items);
    ProgressMeter meter(monitor, Tr::tr("Writing feedback sheets"), std::ssize(sheets));
    forEachConcurrently(sheets.size(), meter, [&](std::size_t index) {
        for (const QString& suffix : suffixes) {
            saveReport(sheets[index],
                       QDir(folder).filePath(names[qsizetype(chosen[index])] + u'.' + suffix));
        }
    });
    return Tr::tr("Wrote feedback sheets for %Ln item(s) to %1.", nullptr, int(sheets.size()))
        .arg(shownPath(folder));
}

Report appealRecordOf(Project& project, const QString& item, Monitor& monitor)
{
    const Cohort cohort = readCohort(project, monitor);
    const std::size_t index = findItem(cohort.results.items, item);
    const std::optional<Scale> scale = readScale(project);
    const std::vector<Encounter> record = encountersOf(project, cohort.results, index);
    QStringList texts;
    for (const TextId text : textsShownIn(project, record, cohort.results, index)) {
        texts.append(readText(project, text));
    }
    return appealRecord(cohort, index, record,
                        scale ? scale->judge.value_or(Judge()).name : QString(), texts);
}

FilledGradebook previewGradebook(Project& project, const QString& path,
                                 const GradebookOptions& options, Monitor& monitor)
{
    const Cohort cohort = readCohort(project, monitor);
    warnAbout(cohort.results, monitor);
    FilledGradebook filled;
    project.transact([&] {
        filled = fillGradebook(path, options, project, cohort.results.items, cohort.marks);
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

} // namespace pairmark::workflow
