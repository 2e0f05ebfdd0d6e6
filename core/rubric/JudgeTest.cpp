#include "core/rubric/JudgeTest.h"

#include "core/base/Text.h"
#include "core/judge/Judging.h"
#include "core/rubric/Prompts.h"
#include "core/store/Operation.h"
#include "core/store/Texts.h"

#include <QElapsedTimer>
#include <QUuid>

namespace pairmark {

QString testJudge(Project& project, Access access, Monitor& monitor)
{
    access.isTest = true;
    const Pipeline pipeline = openPipeline(project, checkedJudgeSettings(project), access, monitor);
    RequestId id{};
    recordWork(project, [&] {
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

} // namespace pairmark
