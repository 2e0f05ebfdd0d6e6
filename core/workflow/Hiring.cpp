#include "core/workflow/Hiring.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/intake/Names.h"
#include "core/intake/Screening.h"
#include "core/project/Batches.h"
#include "core/project/Erasure.h"
#include "core/project/Migrations.h"
#include "core/project/Operation.h"
#include "core/project/Project.h"
#include "core/results/hiring/Exposure.h"
#include "core/results/hiring/HiringReport.h"
#include "core/rubric/Answers.h"
#include "core/workflow/Marking.h"
#include "core/workflow/Scaling.h"

#include <QDir>

#include <ranges>

namespace pairmark::workflow {

namespace {

Selection select(Project& project, const ShortlistChoice& choice, Monitor& monitor)
{
    Cohort cohort = readCohort(project, monitor);
    Selection selection{
        .task = cohort.task, .results = std::move(cohort.results), .groups = choice.groups};
    selection.shortlist = shortlistOf(selection.results, choice.size);
    project.transact([&] {
        requireMetadata(project, choice.groups);
        for (const Item& item :
             choice.groups.isEmpty() ? std::vector<Item>() : selection.results.items) {
            selection.metadata.push_back(readDetails(project, item.id).metadata);
        }
        selection.impacts =
            impactsOf(selection.results, selection.shortlist, selection.metadata, choice.groups);
        selection.erasures = countErasures(project);
        selection.telling =
            itemsTellingGroups(project, selection.results.items, selection.metadata, choice.groups);
    });
    return selection;
}

} // namespace

Findings shortlistFindings(Project& project, const ShortlistChoice& choice, Monitor& monitor)
{
    // Shared, because the window copies findings on its own thread.
    const auto selection = std::make_shared<const Selection>(select(project, choice, monitor));
    return {hiringReport(*selection),
            [selection](TableWriter& table) { tables::shortlist(*selection, table); }};
}

QString exportAudit(Project& project, const ShortlistChoice& choice, const QString& folder,
                    Monitor& monitor)
{
    const Selection selection = select(project, choice, monitor);
    makeFolder(folder);
    const QDir target(folder);
    const Report report = hiringReport(selection);
    for (const QString& name : {u"report.pdf"_s, u"report.html"_s}) {
        saveReport(report, target.filePath(name));
    }
    saveTable(target.filePath(u"candidates.csv"_s), project,
              [&](TableWriter& table) { tables::shortlist(selection, table); });
    saveTable(target.filePath(u"impact.csv"_s), project,
              [&](TableWriter& table) { tables::impacts(selection, table); });
    Monitor quiet; // The caveats are in the report.
    for (const auto& [kind, name] : {std::pair(TableKind::Scores, u"scores.csv"_s),
                                     {TableKind::Rubric, u"rubric.csv"_s},
                                     {TableKind::Verdicts, u"verdicts.csv"_s},
                                     {TableKind::PositionBiases, u"biases.csv"_s}}) {
        exportTableTo(target.filePath(name), project, {kind, selection.results.scale}, quiet);
    }
    return Tr::tr("Wrote the report and its tables to %1.").arg(shownPath(folder));
}

QString erase(Project& project, const QStringList& items, Monitor& monitor)
{
    if (!readOpenBatches(project).empty()) {
        throw inputError(Tr::tr("A batch is still open, and its answers may be about this person; "
                                "finish or cancel it first."));
    }
    const std::vector<Item> all = readItems(project);
    const auto ids =
        items
        | std::views::transform([&](const QString& label) { return all[findItem(all, label)].id; })
        | std::ranges::to<std::vector>();
    for (const ItemId id : ids) {
        const Item& erased = all[indexOfItem(all, id)];
        const auto twin = std::ranges::find_if(all, [&](const Item& other) {
            return other.text && other.blindedText == erased.blindedText
                   && !std::ranges::contains(ids, other.id);
        });
        if (twin != all.end()) {
            monitor.notice(Tr::tr("“%1” has the same text, and keeps it; erase that item too if it "
                                  "is the same person's.")
                               .arg(twin->identifier));
        }
    }
    const auto erased =
        ids | std::views::transform([&](ItemId id) { return all[indexOfItem(all, id)]; })
        | std::ranges::to<std::vector>();
    QStringList mentioning;
    performForGood(project, Tr::tr("an erasure"), [&] {
        absorbAnswers(project);

        mentioning = removeMentions(project, erased);
        eraseItems(project, ids);
        screenPile(project);
    });
    compact(project);
    if (const QStringList backups = removeBackups(project); !backups.isEmpty()) {
        monitor.notice(Tr::tr("Deleted the copy that was made when the project was upgraded, as it "
                              "held them too: %1.")
                           .arg(backups.join(u", ")));
    }
    if (!mentioning.isEmpty()) {
        monitor.notice(Tr::tr("Other people's texts still mention them, though the judge no longer "
                              "sees that: %1.")
                           .arg(quotedList(mentioning)));
    }
    return Tr::tr("Erased %Ln item(s) from this file. Copies of it, exports and the original "
                  "documents are as they were.",
                  nullptr, int(ids.size()));
}

} // namespace pairmark::workflow
