#include "core/workflow/JudgeTools.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/llm/HttpConnection.h"
#include "core/llm/batch/BatchCourier.h"
#include "core/llm/batch/RequestFiles.h"
#include "core/project/Backlog.h"
#include "core/project/Project.h"
#include "core/project/Texts.h"
#include "core/rubric/Answers.h"
#include "core/rubric/Prompts.h"
#include "core/workflow/Choices.h"
#include "core/workflow/Export.h"
#include "core/workflow/Judging.h"

#include <QUuid>

#include <ranges>

namespace pairmark::workflow {

QStringList listModelNames(Project& project, const QString& key, Monitor& monitor)
{
    auto names = listModels(accountOf(project, checkedSettings(project).judge, key), monitor)
                 | std::views::transform(&ModelInfo::id) | std::ranges::to<QStringList>();
    names.sort(Qt::CaseInsensitive);
    return names;
}

QString testJudge(Project& project, Access access, Monitor& monitor)
{
    access.isTest = true;
    const Pipeline pipeline =
        openPipeline(project, checkedSettings(project).judge, access, monitor);
    RequestId id{};
    project.transact([&] {
        Request request = pipeline.draft(prompts::openComparison());
        request.passages = {
            {u"TASK"_s, storeText(project, u"Explain in a sentence why the sky is blue."_s), true},
            {u"A"_s, storeText(project, u"becuase it is"_s)},
            {u"B"_s,
             storeText(
                 project,
                 u"Air scatters the short, blue waves of sunlight more than the long, red ones."_s)}};
        id = storeRequest(project, request, QUuid::createUuid().toString());
    });
    QElapsedTimer clock;
    clock.start();
    pipeline.answerAside(Tr::tr("Testing the judge"), id);
    const std::optional<Json> answer = readAnswer(project, id);
    if (!answer) {
        throw Error(Error::Kind::Judge,
                    Tr::tr("The test comparison failed: %1.").arg(readLastFailure(project, id)));
    }
    const QString sentence = stringAt(*answer, "/overall") == u"B"
                                 ? Tr::tr("“%1” works: it answered a test comparison in %2 s.")
                                 : Tr::tr("“%1” answered a test comparison in %2 s, but preferred "
                                          "the plainly worse text; it may judge badly.");
    return sentence.arg(pipeline.judge().name, decimalText(double(clock.elapsed()) / 1000, 1));
}

QString cancelBatches(Project& project, const QString& key, Monitor& monitor)
{
    if (readOpenBatches(project).empty()) {
        return Tr::tr("No batch is open.");
    }
    const JudgeSettings settings = checkedSettings(project).judge;
    BatchCourier(project, accountOf(project, settings, key), callOptionsOf(settings),
                 budgetOf(settings), monitor)
        .cancelAndCollect();
    absorbAnswers(project);
    return Tr::tr("The batches are closed, and the answers that they already had are saved.");
}

QString exportRequests(Project& project, const QString& path)
{
    requireNotAProject(path, project);
    const JudgeSettings settings = checkedSettings(project).judge;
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
    const JudgeSettings settings = checkedSettings(project).judge;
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
    absorbAnswers(project);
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

} // namespace pairmark::workflow
