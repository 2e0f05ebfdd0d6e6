#pragma once

#include "core/judge/Pipeline.h"
#include "core/judge/requests/RequestQueue.h"

namespace pairmark::test {

/// A judge whose every reply the test writes.
class ScriptedJudge final : public Connection {
public:
    using Script = std::function<Reply(const Chat&)>;

    explicit ScriptedJudge(Script script)
        : m_script(std::move(script))
    {}

    void ask(const Chat& chat, Callback done) override { done(m_script(chat)); }

    /// One call at a time, and no waiting between retries.
    static Pipeline pipeline(Project& project, Monitor& monitor, const Script& script,
                             QueueOptions options = {})
    {
        options.firstBackoff = {};
        const auto courier = [=, &project, &monitor](const QString& activity,
                                                     const std::vector<RequestId>& requests) {
            RequestQueue(project, std::make_unique<ScriptedJudge>(script), options, monitor)
                .run(activity, requests);
        };
        return {project, {Judge::Kind::Model, u"scripted"_s}, courier, monitor};
    }

private:
    Script m_script;
};

} // namespace pairmark::test
