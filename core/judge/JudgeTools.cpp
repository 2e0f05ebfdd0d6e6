#include "core/judge/JudgeTools.h"

#include "core/base/Files.h"
#include "core/judge/JudgeSettings.h"
#include "core/judge/Judging.h"
#include "core/judge/batch/BatchCourier.h"
#include "core/judge/batch/RequestFiles.h"
#include "core/judge/protocols/HttpConnection.h"
#include "core/judge/requests/Backlog.h"
#include "core/store/Exports.h"
#include "core/store/Project.h"

#include <ranges>

namespace pairmark {

QStringList listModelNames(Project& project, const QString& key, Monitor& monitor)
{
    auto names = listModels(accountOf(project, checkedJudgeSettings(project), key), monitor)
                 | std::views::transform(&ModelInfo::id) | std::ranges::to<QStringList>();
    names.sort(Qt::CaseInsensitive);
    return names;
}

QString cancelBatches(Project& project, const QString& key, Monitor& monitor)
{
    const JudgeSettings settings = checkedJudgeSettings(project);
    if (readOpenBatches(project).empty()
        && readLeftoverBatches(project, destinationOf(settings)).empty()) {
        return Tr::tr("No batch is open.");
    }
    BatchCourier(project, accountOf(project, settings, key), callOptionsOf(settings),
                 budgetOf(settings), monitor)
        .cancelAndCollect();
    return Tr::tr("The batches are closed, and the answers that they already had are saved.");
}

QString exportRequests(Project& project, const QString& path)
{
    requireNotAProject(path, project);
    const JudgeSettings settings = checkedJudgeSettings(project);
    CallOptions options = callOptionsOf(settings);
    if (options.provider.protocol != u"openai") {
        options.provider = providers().front();
    }
    std::vector<RequestId> requests = readBacklog(project, judgeOf(settings));
    if (const std::optional<qint64> context = settings.contextTokens) {
        std::erase_if(requests, [&](RequestId id) { return tokensNeeded(project, id) > context; });
    }
    writeRequestFile(path, project, requests, options);
    return Tr::tr("Wrote %Ln request(s) to %1.", nullptr, int(requests.size()))
        .arg(shownPath(path));
}

QString importAnswers(Project& project, const QString& path, Monitor& monitor)
{
    const JudgeSettings settings = checkedJudgeSettings(project);
    Budget budget = budgetOf(settings);
    budget.isBatch = providerOf(settings).id == u"openai"; // It takes files in no other way.
    const AnswerTally tally = readAnswerFile(path, project, providerOf(settings), budget);
    if (tally.usable + tally.failed + tally.known == 0) {
        throw inputError(
            (tally.foreign > 0
                 ? Tr::tr("%1 answers no request of this project.")
                 : Tr::tr("%1 holds no answers: each line needs a “custom_id” and a “response”."))
                .arg(shownPath(path)));
    }
    if (!tally.unreadableLines.isEmpty()) {
        monitor.notice(Tr::tr("Skipped %Ln unreadable line(s), starting with line %1.", nullptr,
                              int(tally.unreadableLines.size()))
                           .arg(tally.unreadableLines.front()));
    }
    if (tally.foreign > 0) {
        monitor.notice(
            Tr::tr("Skipped %Ln line(s) meant for another project.", nullptr, tally.foreign));
    }
    return Tr::tr("Answers: %L1 new, %L2 failed, %L3 already here.")
        .arg(tally.usable)
        .arg(tally.failed)
        .arg(tally.known);
}

} // namespace pairmark
