#include "core/judge/Subject.h"

#include "core/base/Tr.h"
#include "core/judge/JudgeSettings.h"
#include "core/judge/requests/Backlog.h"
#include "core/store/Erasure.h"
#include "core/store/Exports.h"
#include "core/store/Parts.h"

namespace pairmark {

namespace {

constexpr const char* findErased = R"(
    CREATE TEMP TABLE sent AS
    SELECT requests.id AS request, value ->> 0 AS label, value ->> 1 AS text
    FROM requests, json_each(passages);

    -- A subject adds those that are about the person without holding their text.
    CREATE TEMP TABLE withdrawn_requests (id INTEGER PRIMARY KEY);
    CREATE TEMP VIEW erased_requests AS
    SELECT request AS id FROM sent WHERE text IN erased_texts UNION SELECT id FROM withdrawn_requests)";

constexpr const char* removeErased = R"(
    UPDATE answers SET content = '', failure = 'erased' WHERE request IN erased_requests;
    UPDATE requests SET digest = randomblob(16), passages = '[]', state = 'failed'
    WHERE id IN erased_requests;
    DELETE FROM awaited WHERE request IN erased_requests;

    INSERT INTO used_texts SELECT text FROM sent WHERE request NOT IN erased_requests
    UNION SELECT instructions FROM requests UNION SELECT schema FROM requests)";

/// The user's consent to that destination comes along too.
void borrowJudge(Project& from, Project& to)
{
    if (judgeOf(readJudgeSettings(to)).name.isEmpty()) {
        writeJudgeSettings(to, checkedJudgeSettings(from));
        if (isJudgeApproved(from)) {
            approveJudge(to);
        }
    }
}

void writeFailures(Project& project, TableWriter& table)
{
    table.texts(u"prompt,item,other,attempts,cause"_s.split(u',')).endRow();
    for (const auto& [prompt, items, attempts, cause] : readFailures(project)) {
        table.text(prompt)
            .text(items.value(0))
            .text(items.mid(1).join(u" | "))
            .count(attempts)
            .text(cause)
            .endRow();
    }
}

} // namespace

void registerJudge()
{
    registerPart(ErasurePart{
        .find = findErased,
        .remove = removeErased,
        .cleared = {"requests.digest", "requests.passages", "answers.content", "answers.failure"},
        .kept = {"judges.kind", "judges.name", "batches.endpoint", "batches.token",
                 "batches.created_at", "batches.remote_id", "requests.prompt", "requests.state",
                 "answers.received_at"}});
    registerPart(Loan{borrowJudge});
    registerPart(PlainTable{u"failures"_s, QT_TRANSLATE_NOOP("pairmark::Tr", "Failed re&quests…"),
                            writeFailures});
}

} // namespace pairmark
