#include "core/feedback/HandingBack.h"

#include "core/base/Concurrently.h"
#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/feedback/FileNames.h"
#include "core/feedback/Inspecting.h"
#include "core/feedback/ItemReports.h"
#include "core/feedback/ReadingList.h"
#include "core/feedback/Reteaching.h"
#include "core/feedback/Sheets.h"
#include "core/formats/Zip.h"
#include "core/formats/pdf/Pdf.h"
#include "core/items/Workload.h"
#include "core/judge/JudgeSettings.h"
#include "core/judge/Judging.h"
#include "core/rubric/scores/Explanations.h"
#include "core/rubric/scores/Standings.h"
#include "core/scale/published/Reasons.h"
#include "core/store/Operation.h"
#include "core/store/Project.h"
#include "core/store/Texts.h"

#include <QCollator>
#include <QDir>

#include <ranges>

namespace pairmark {
namespace {

QString previewDrafts(Project& project, const Inspector& inspector, Delivery delivery)
{
    return inspector.pendingCount() == 0
               ? Tr::tr("Every scored item has its feedback.")
               : previewWork(project, checkedJudgeSettings(project), delivery,
                             {inspector.workload()},
                             Tr::tr("Feedback to draft for %Ln item(s).", nullptr,
                                    int(inspector.pendingCount())))
                     .text;
}

std::vector<std::size_t> itemsForSheets(const Cohort& cohort, const QStringList& labels)
{
    const Results& results = cohort.results;
    auto chosen = labels | std::views::transform([&](const QString& label) {
                      return findItem(results.items, label);
                  })
                  | std::ranges::to<std::vector>();
    for (std::size_t item = 0; labels.isEmpty() && item < results.items.size(); ++item) {
        if (cohort.marks.marks[item].isGiven()
            || (results.overall.scores[item].isKnown() && !results.items[item].isLeftOut)) {
            chosen.push_back(item);
        }
    }
    QCollator collator;
    collator.setNumericMode(true);
    std::ranges::stable_sort(chosen, collator,
                             [&](std::size_t item) { return results.items[item].label(); });
    if (chosen.empty()) {
        throw inputError(Tr::tr("No item has a score or a mark yet."));
    }
    return chosen;
}

/// Praise and corrections are no answer to a cry for help, so the teacher sees such a sheet first.
void holdBackRisks(std::vector<std::size_t>& chosen, const std::vector<Item>& items,
                   const Inspections& alarms, const std::set<ItemId>& approved, Monitor& monitor)
{
    const std::size_t held = std::erase_if(chosen, [&](std::size_t item) {
        const auto found = alarms.find(items[item].id);
        return found != alarms.end() && found->second.alarm == Inspection::Alarm::Risk
               && !approved.contains(items[item].id);
    });
    const QString notice = Tr::tr("%Ln sheet(s) held back until you approve them, because the "
                                  "writer may be at risk. See “Read these first” (review).",
                                  nullptr, int(held));
    if (chosen.empty()) {
        throw inputError(notice);
    }
    if (held > 0) {
        monitor.notice(notice);
    }
}

/// Embedding the fonts takes far longer than laying out a sheet, so many are printed together and
/// then cut apart. `use` is called on several threads.
void printEach(const std::vector<Report>& sheets, Monitor& monitor,
               const std::function<void(std::size_t index, const QByteArray& pdf)>& use)
{
    constexpr std::size_t together = 25;
    const auto batches = std::span(sheets) | std::views::chunk(together);
    ProgressMeter meter(monitor, Tr::tr("Writing feedback sheets"), std::ssize(batches));
    forEachConcurrently(batches.size(), meter, [&](std::size_t batch) {
        std::vector<int> ends{0};
        const Pdf all(pdfOf(batches[std::ptrdiff_t(batch)],
                            [&](int pages) { ends.push_back(ends.back() + pages); }));
        for (std::size_t index = batch * together;
             const auto [after, last] : ends | std::views::pairwise) {
            use(index, all.copyOf({after + 1, last, sheets[index].title}));
            ++index;
        }
    });
}

QByteArray archiveOf(const std::vector<Report>& sheets, const QStringList& names, Monitor& monitor)
{
    std::vector<std::pair<QString, QByteArray>> files(sheets.size());
    printEach(sheets, monitor, [&](std::size_t index, const QByteArray& pdf) {
        files[index] = {names[qsizetype(index)] + u".pdf"_s, pdf};
    });
    return zipped(files);
}

void writeEach(const std::vector<Report>& sheets, const QStringList& names, const QString& folder,
               const QStringList& suffixes, Monitor& monitor)
{
    const auto pathOf = [&](std::size_t index, const QString& suffix) {
        return QDir(folder).filePath(names[qsizetype(index)] + u'.' + suffix);
    };
    makeFolder(folder);
    if (suffixes.contains(u"pdf"_s)) {
        printEach(sheets, monitor, [&](std::size_t index, const QByteArray& pdf) {
            writeFile(pathOf(index, u"pdf"_s), pdf);
        });
    }
    if (suffixes.contains(u"html"_s)) {
        ProgressMeter meter(monitor, Tr::tr("Writing feedback sheets"), std::ssize(sheets));
        forEachConcurrently(sheets.size(), meter, [&](std::size_t index) {
            saveReport(sheets[index], pathOf(index, u"html"_s));
        });
    }
}

QStringList fileNamesFor(Project& project, const std::vector<Item>& items,
                         const std::vector<std::size_t>& chosen, bool isUpload, Monitor& monitor)
{
    const QStringList all = sheetNamesOf(items);
    QStringList names;
    int unknown = 0;
    for (const std::size_t item : chosen) {
        const QString upload = isUpload ? uploadNameOf(project, items[item]) : QString();
        unknown += int(isUpload && upload.isEmpty());
        names.append(upload.isEmpty() ? all[qsizetype(item)] : upload);
    }
    if (unknown > 0) {
        monitor.notice(Tr::tr("%Ln sheet(s) cannot be uploaded in the archive, which only Canvas "
                              "and Moodle take, for files that came from them.",
                              nullptr, unknown));
    }
    return names;
}

} // namespace

QString previewFeedback(Project& project, Delivery delivery, Monitor& monitor)
{
    const Cohort cohort = readCohort(project, monitor);
    return previewDrafts(project, Inspector(project, cohort.results, cohort.task), delivery);
}

QString draftMissingFeedback(Project& project, const Access& access, Monitor& monitor)
{
    const Cohort cohort = readCohort(project, monitor);
    const Inspector inspector(project, cohort.results, cohort.task);
    if (!inspector.hasLevels()) {
        requireScores(cohort.results);
    }
    if (inspector.pendingCount() == 0) {
        return previewDrafts(project, inspector, access.delivery);
    }
    const Pipeline pipeline = openPipeline(project, checkedJudgeSettings(project), access, monitor);
    monitor.announce(previewDrafts(project, inspector, access.delivery));
    const qsizetype drafted = inspector.inspect(pipeline);
    return Tr::tr("Drafted feedback for %Ln item(s). Read it before you hand it out.", nullptr,
                  int(drafted));
}

Report feedbackSheetOf(Project& project, const QString& item, Monitor& monitor)
{
    const Cohort cohort = readCohort(project, monitor);
    return SheetMaker(project, cohort.results, cohort.marks)
        .sheetOf(findItem(cohort.results.items, item), cohort.task);
}

QString writeFeedbackSheets(Project& project, const QString& path, const QStringList& items,
                            const QStringList& suffixes, Monitor& monitor)
{
    const Cohort cohort = readCohort(project, monitor);
    std::vector<std::size_t> chosen = itemsForSheets(cohort, items);
    const QString ending = QFileInfo(path).isDir() ? QString() : QFileInfo(path).suffix().toLower();
    warnAbout(cohort.results, monitor);
    std::vector<Report> sheets;
    QStringList names;
    int unapproved = 0;
    snapshot(project, [&] {
        const SheetMaker maker(project, cohort.results, cohort.marks);
        const std::set<ItemId> approved = maker.approved();
        holdBackRisks(chosen, cohort.results.items, readAlarms(project), approved, monitor);
        for (const std::size_t item : chosen) {
            sheets.push_back(maker.sheetOf(item, cohort.task));
            unapproved += int(!approved.contains(cohort.results.items[item].id));
        }
        names = fileNamesFor(project, cohort.results.items, chosen, ending == u"zip", monitor);
    });
    if (unapproved > 0) {
        monitor.notice(Tr::tr("You have not yet approved %Ln sheet(s).", nullptr, unapproved));
    }

    if (ending == u"pdf") {
        ProgressMeter meter(monitor, Tr::tr("Writing feedback sheets"), std::ssize(sheets));
        writeFile(path, pdfOf(sheets, [&](int) { meter.step(); }));
    } else if (ending == u"zip") {
        writeFile(path, archiveOf(sheets, names, monitor));
    } else {
        writeEach(sheets, names, path, suffixes, monitor);
    }
    return Tr::tr("Wrote feedback sheets for %Ln item(s) to %1.", nullptr, int(sheets.size()))
        .arg(shownPath(path));
}

std::map<ItemId, QString> approvedComments(Project& project, const Cohort& cohort)
{
    const SheetMaker maker(project, cohort.results, cohort.marks);
    std::map<ItemId, QString> comments;
    for (const ItemId item : maker.approved()) {
        const Report sheet = maker.sheetOf(indexOfItem(cohort.results.items, item), {});
        comments[item] = plainTextOf({.title = sheet.title, .blocks = sheet.blocks});
    }
    return comments;
}

Report teachersReportOf(Project& project, Monitor& monitor)
{
    return teachersReport(readCohort(project, monitor), readInspections(project));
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

} // namespace pairmark
