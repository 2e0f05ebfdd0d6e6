#include "core/llm/Pipeline.h"

#include "core/llm/Schema.h"
#include "core/project/Project.h"
#include "core/project/Texts.h"

namespace pairmark {

Pipeline::Pipeline(Project& project, Judge judge, Connect connect, const QueueLimits& limits,
                   Monitor& monitor)
    : m_project(project)
    , m_judge(std::move(judge))
    , m_connect(std::move(connect))
    , m_limits(limits)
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
    if (const std::vector<RequestId> missing = unanswered(requests); !missing.empty()) {
        RequestQueue(m_project, m_connect(), m_limits, m_monitor).run(activity, missing);
    }
}

void Pipeline::requireAnswered(const std::vector<RequestId>& requests) const
{
    if (const std::vector<RequestId> missing = unanswered(requests); !missing.empty()) {
        throw Error(Error::Kind::Incomplete,
                    Tr::tr("%n request(s) got no usable answer (%1); run again to retry.", nullptr,
                           int(missing.size()))
                        .arg(readLastFailure(m_project, missing.back())));
    }
}

std::vector<RequestId> Pipeline::unanswered(std::vector<RequestId> requests) const
{
    m_project.transact([&] {
        std::erase_if(requests, [this](RequestId id) { return isAnswered(m_project, id); });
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
