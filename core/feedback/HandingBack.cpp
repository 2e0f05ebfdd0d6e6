#include "core/feedback/HandingBack.h"

#include "core/base/Concurrently.h"
#include "core/base/Files.h"
#include "core/feedback/Drafts.h"
#include "core/feedback/Feedback.h"
#include "core/feedback/ItemReports.h"
#include "core/items/Workload.h"
#include "core/judge/JudgeSettings.h"
#include "core/judge/Judging.h"
#include "core/rubric/scores/Explanations.h"
#include "core/rubric/scores/Standings.h"
#include "core/scale/published/Reasons.h"
#include "core/store/Operation.h"
#include "core/store/Project.h"
#include "core/store/Texts.h"

#include <QDir>
#include <QRegularExpression>

#include <ranges>

namespace pairmark {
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
               : previewWork(project, checkedJudgeSettings(project), delivery, {work},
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
    const Pipeline pipeline = openPipeline(project, checkedJudgeSettings(project), access, monitor);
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
    snapshot(project, [&] {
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

} // namespace pairmark
