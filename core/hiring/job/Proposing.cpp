#include "core/hiring/job/Proposing.h"

#include "core/base/Tr.h"
#include "core/hiring/job/Post.h"
#include "core/items/Workload.h"
#include "core/judge/Judging.h"
#include "core/judge/Schema.h"
#include "core/rubric/features/FeatureEdits.h"
#include "core/store/Operation.h"
#include "core/store/Texts.h"

namespace pairmark {
namespace {

Prompt proposalPrompt()
{
    using namespace schema;
    Fields words{{u"name"_s, string(60)}, {u"description"_s, string(300)}};
    const Json mustHave = object(words);
    words.insert(words.end(), {{u"low"_s, string(120)}, {u"high"_s, string(120)}});
    return {u"propose-for-job.v1"_s, object({{u"must_haves"_s, array(mustHave, 8)},
                                             {u"criteria"_s, array(object(words), 8)}})};
}

} // namespace

QString previewProposals(Project& project, Delivery delivery)
{
    requireJob(project);
    const Workload work{.calls = 1,
                        .prompt = proposalPrompt(),
                        .sharedText = readJobDescription(project),
                        .answerTokens = 600,
                        .textsPerCall = 0};
    return previewWork(project, checkedJudgeSettings(project), delivery, {work},
                       Tr::tr("One call, whose only text is the job's description."))
        .text;
}

QString proposeForJob(Project& project, const Access& access, Monitor& monitor)
{
    const QString preview = previewProposals(project, access.delivery);
    const Pipeline pipeline = openPipeline(project, checkedJudgeSettings(project), access, monitor);
    monitor.announce(preview);
    RequestId id{};
    recordWork(project, [&] {
        Request request = pipeline.draft(proposalPrompt());
        request.passages = {{u"JOB"_s, storeText(project, readJobDescription(project))}};
        id = storeRequest(project, request);
    });
    pipeline.answer(Tr::tr("Reading the job's description"), {id});
    pipeline.requireAnswered({id});

    const Json answer = readAnswer(project, id).value_or(Json());
    std::vector<MustHave> mustHaves;
    for (const Json& each : valueAt(answer, "/must_haves")) {
        mustHaves.push_back({.name = stringAt(each, "/name").simplified(),
                             .description = stringAt(each, "/description").simplified()});
    }
    int count = 0;
    perform(project, Tr::tr("take the judge's proposals"), [&] {
        count = addProposedMustHaves(project, mustHaves);
        mustHaves = readMustHaves(project);
        for (const Json& each : valueAt(answer, "/criteria")) {
            const Feature criterion{.name = stringAt(each, "/name"),
                                    .description = stringAt(each, "/description"),
                                    .low = stringAt(each, "/low"),
                                    .high = stringAt(each, "/high")};
            count += int(findMustHave(mustHaves, criterion.name) == nullptr
                         && addProposedFeature(project, criterion));
        }
    });
    return count == 0
               ? Tr::tr("The judge proposed nothing new.")
               : Tr::tr("%Ln proposal(s) to look over. Approve those that are related to the job.",
                        nullptr, count);
}

} // namespace pairmark
