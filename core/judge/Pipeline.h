#pragma once

#include "core/base/Monitor.h"
#include "core/judge/Judges.h"
#include "core/judge/Prompt.h"
#include "core/judge/requests/Requests.h"

namespace pairmark {

/// The one way in which a step gets anything from a model: it stores its requests, asks for them to
/// be answered, and reads the answers. Those that the project already has cost nothing, so every
/// step can be stopped and run again.
class Pipeline {
public:
    /// Gets answers to requests into the project: live, through a batch, or not until a file brings
    /// them.
    using Courier =
        std::function<void(const QString& activity, const std::vector<RequestId>& requests)>;

    Pipeline(Project& project, Judge judge, Courier courier, Monitor& monitor);

    Project& project() const { return m_project; }
    Monitor& monitor() const { return m_monitor; }
    const Judge& judge() const { return m_judge; }

    /// A request to this judge that lacks only its passages.
    Request draft(const Prompt& prompt) const;

    /// Asks for the answers that are missing, unless they were refused. Some may still be,
    /// afterwards. It then settles all Arrears.
    void answer(const QString& activity, const std::vector<RequestId>& requests) const;
    /// For a request that is no part of a step, and leaves what the steps are waiting for as it is.
    void answerAside(const QString& activity, RequestId request) const
    {
        m_courier(activity, {request});
    }
    /// Throws, naming the cause, if any is.
    void requireAnswered(const std::vector<RequestId>& requests) const;

    /// The same, for a step that can do without those that were refused.
    void requireAnsweredOrRefused(const std::vector<RequestId>& requests) const;

    /// Tells the user that the step goes on without these items.
    void noteRefused(const QStringList& labels) const;
    /// The same, for those of the requests that were refused. `labelOf` takes a request's position.
    void noteRefused(const std::vector<RequestId>& requests,
                     const std::function<QString(std::size_t)>& labelOf) const;

private:
    Project& m_project;
    Judge m_judge;
    Courier m_courier;
    Monitor& m_monitor;
};

std::vector<RequestId> unansweredAmong(Project& project, std::vector<RequestId> requests);

/// The request's answer, in exactly the shape of its schema.
std::optional<Json> readAnswer(Project& project, RequestId id);

} // namespace pairmark
