#include "core/judge/requests/Backlog.h"

#include "core/judge/requests/Requests.h"
#include "core/store/Query.h"

#include <ranges>

namespace pairmark {

void setAwaited(Project& project, const std::vector<RequestId>& requests)
{
    recordWork(project, [&] {
        Query(project, "DELETE FROM awaited").run();
        for (const RequestId id : requests) {
            Query(project, "INSERT OR IGNORE INTO awaited VALUES (?)", id).run();
        }
    });
}

std::vector<RequestId> readBacklog(Project& project, const Judge& judge)
{
    return Query(project,
                 "SELECT id FROM needed_requests WHERE batch IS NULL AND judge = ? AND id NOT IN "
                 "refused_requests ORDER BY id",
                 findJudge(project, judge))
        .all<RequestId>();
}

std::vector<Failure> readFailures(Project& project, int limit)
{
    std::vector<Failure> failures;
    Query query(project,
                "SELECT id, prompt, (SELECT count(*) FROM answers WHERE request = r.id) "
                "FROM needed_requests AS r WHERE state = 'failed' ORDER BY id LIMIT ?",
                limit);
    while (query.next()) {
        const auto id = query.get<RequestId>(0);
        failures.push_back({query.get<QString>(1), itemsIn(project, id), query.get<int>(2),
                            readLastFailure(project, id)});
    }
    return failures;
}

QStringList itemsIn(Project& project, RequestId id)
{
    return Query(project, "SELECT label FROM request_topics WHERE request = ? ORDER BY position",
                 id)
               .all<QString>()
           | std::ranges::to<QStringList>();
}

Experience readExperience(Project& project, const Judge& judge, const QString& prompt)
{
    Query query(
        project,
        "SELECT count(*), avg(output_tokens), avg(milliseconds) / 1000 FROM "
        "(SELECT output_tokens, milliseconds FROM answers JOIN requests ON requests.id = request "
        "WHERE judge = ? AND prompt = ? AND failure IS NULL ORDER BY answers.id DESC LIMIT 200)",
        findJudge(project, judge), prompt);
    query.next();
    Experience experience;
    query.into(experience.answers, experience.outputTokens, experience.seconds);
    return experience;
}

} // namespace pairmark
