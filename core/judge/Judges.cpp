#include "core/judge/Judges.h"

#include "core/store/Query.h"

namespace pairmark {
namespace {

constexpr StoredNames<Judge::Kind, 4> judgeKinds{{"model", "simulated", "imported", "person"}};

} // namespace

std::optional<JudgeId> findJudge(Project& project, const Judge& judge)
{
    return Query(project, "SELECT id FROM judges WHERE kind = ? AND name = ?",
                 judgeKinds.of(judge.kind), judge.name)
        .first<JudgeId>();
}

JudgeId storeJudge(Project& project, const Judge& judge)
{
    if (const auto id = findJudge(project, judge)) {
        return *id;
    }
    return Query(project, "INSERT INTO judges (kind, name) VALUES (?, ?)",
                 judgeKinds.of(judge.kind), judge.name)
        .insert<JudgeId>();
}

Judge readJudge(Project& project, JudgeId id)
{
    Query query(project, "SELECT kind, name FROM judges WHERE id = ?", id);
    if (!query.next()) {
        throw damagedProject(project.path());
    }
    return {judgeKinds.parse(query.get<std::string>(0)), query.get<QString>(1)};
}

} // namespace pairmark
