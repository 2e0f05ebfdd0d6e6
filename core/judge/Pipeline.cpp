#include "core/judge/Pipeline.h"

#include "core/base/Error.h"
#include "core/base/Text.h"
#include "core/judge/Schema.h"
#include "core/judge/requests/Backlog.h"
#include "core/store/Operation.h"
#include "core/store/Project.h"
#include "core/store/Texts.h"

namespace pairmark {

namespace {

std::vector<RequestId> outstandingAmong(Project& project, std::vector<RequestId> requests)
{
    snapshot(project, [&] {
        std::erase_if(requests, [&](RequestId id) {
            return isAnswered(project, id) || isRefused(project, id);
        });
    });
    return requests;
}

} // namespace

Pipeline::Pipeline(Project& project, Judge judge, Courier courier, Monitor& monitor)
    : m_project(project)
    , m_judge(std::move(judge))
    , m_courier(std::move(courier))
    , m_monitor(monitor)
{}

Request Pipeline::draft(const Prompt& prompt) const
{
    return {.judge = storeJudge(m_project, m_judge),
            .prompt = prompt.name,
            .instructions = storeText(m_project, prompt.instructions()),
            .schema = storeText(m_project, jsonText(prompt.schema))};
}

void Pipeline::answer(const QString& activity, const std::vector<RequestId>& requests) const
{
    if (const std::vector<RequestId> missing = outstandingAmong(m_project, requests);
        !missing.empty()) {
        setAwaited(m_project, missing);
        m_courier(activity, missing);
    }
    catchUp(m_project);
}

void Pipeline::requireAnswered(const std::vector<RequestId>& requests) const
{
    if (const std::vector<RequestId> missing = unansweredAmong(m_project, requests);
        !missing.empty()) {
        throw Error(Error::Kind::Incomplete,
                    Tr::tr("%n request(s) got no usable answer (%1); run again to retry.", nullptr,
                           int(missing.size()))
                        .arg(readLastFailure(m_project, missing.back())));
    }
}

void Pipeline::requireAnsweredOrRefused(const std::vector<RequestId>& requests) const
{
    requireAnswered(outstandingAmong(m_project, requests));
}

void Pipeline::noteRefused(const QStringList& labels) const
{
    if (!labels.isEmpty()) {
        m_monitor.notice(
            Tr::tr(
                "The provider refused these, so they are set aside; please read them yourself: %1.")
                .arg(quotedList(labels)));
    }
}

void Pipeline::noteRefused(const std::vector<RequestId>& requests,
                           const std::function<QString(std::size_t)>& labelOf) const
{
    QStringList labels;
    snapshot(m_project, [&] {
        for (std::size_t index = 0; index < requests.size(); ++index) {
            if (isRefused(m_project, requests[index])) {
                labels.append(labelOf(index));
            }
        }
    });
    labels.removeDuplicates();
    noteRefused(labels);
}

std::vector<RequestId> unansweredAmong(Project& project, std::vector<RequestId> requests)
{
    snapshot(project, [&] {
        std::erase_if(requests, [&](RequestId id) { return isAnswered(project, id); });
    });
    return requests;
}

std::optional<Json> readAnswer(Project& project, RequestId id)
{
    const std::optional<QString> content = readUsableAnswer(project, id);
    if (!content) {
        return std::nullopt;
    }
    const Json shape =
        Json::parse(readText(project, readRequest(project, id).schema).toStdString());
    auto read = schema::read(*content, shape);
    auto* answer = std::get_if<Json>(&read);
    return answer ? std::make_optional(std::move(*answer)) : std::nullopt;
}

} // namespace pairmark
