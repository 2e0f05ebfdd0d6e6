#include "core/judge/requests/Requests.h"

#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/judge/Judges.h"
#include "core/store/Query.h"
#include "core/store/Texts.h"

namespace pairmark {
namespace {

QByteArray digestOf(Project& project, const Request& request, const QString& occasion)
{
    const Judge judge = readJudge(project, request.judge);
    QByteArray identity = QByteArray::number(int(judge.kind));
    for (const QString& part : {judge.name, request.prompt, occasion}) {
        identity += '\0' + part.toUtf8();
    }
    identity +=
        '\0' + textDigest(project, request.instructions) + textDigest(project, request.schema);
    for (const auto& [label, text, isShared] : request.passages) {
        identity += label.toUtf8() + '\0' + textDigest(project, text);
    }
    return sha256(identity).first(16);
}

} // namespace

RequestId storeRequest(Project& project, const Request& request, const QString& occasion)
{
    const QByteArray digest = digestOf(project, request, occasion);
    if (const auto id =
            Query(project, "SELECT id FROM requests WHERE digest = ?", digest).first<RequestId>()) {
        return *id;
    }
    Json passages = Json::array();
    for (const auto& [label, text, isShared] : request.passages) {
        passages.push_back(Json::array({label, qint64(text), isShared}));
    }
    return Query(project,
                 "INSERT INTO requests (digest, judge, prompt, instructions, schema, passages) "
                 "VALUES (?, ?, ?, ?, ?, ?)",
                 digest, request.judge, request.prompt, request.instructions, request.schema,
                 passages.dump())
        .insert<RequestId>();
}

Request readRequest(Project& project, RequestId id)
{
    Query query(project,
                "SELECT judge, prompt, instructions, schema, passages FROM requests WHERE id = ?",
                id);
    if (!query.next()) {
        throw damagedProject(project.path());
    }
    Request request;
    QByteArray passages;
    query.into(request.judge, request.prompt, request.instructions, request.schema, passages);
    for (const Json& passage : parseJson(passages).value_or(Json::array())) {
        request.passages.push_back({stringAt(passage, "/0"),
                                    TextId(qint64(numberAt(passage, "/1").value_or(0))),
                                    valueAt(passage, "/2") == true});
    }
    return request;
}

qint64 requestBytes(Project& project, RequestId id)
{
    const Request request = readRequest(project, id);
    qint64 bytes = textBytes(project, request.instructions);
    for (const Request::Passage& passage : request.passages) {
        bytes += textBytes(project, passage.text);
    }
    return bytes;
}

QString readCustomId(Project& project, RequestId id)
{
    return Query(project, "SELECT lower(hex(digest)) FROM requests WHERE id = ?", id)
        .first<QString>()
        .value_or(QString());
}

std::optional<RequestId> findRequest(Project& project, const QString& customId)
{
    return Query(project, "SELECT id FROM requests WHERE digest = ?",
                 QByteArray::fromHex(customId.toLatin1()))
        .first<RequestId>();
}

void reserveFor(Project& project, RequestId id, double usd)
{
    Query(project,
          "UPDATE requests SET lost_usd = lost_usd + reserved_usd, reserved_usd = ? WHERE id = ?",
          usd, id)
        .run();
}

double releaseReservation(Project& project, RequestId id)
{
    const double held = Query(project, "SELECT reserved_usd FROM requests WHERE id = ?", id)
                            .first<double>()
                            .value_or(0);
    Query(project, "UPDATE requests SET reserved_usd = 0 WHERE id = ?", id).run();
    return held;
}

void storeAnswer(Project& project, RequestId id, const Answer& answer)
{
    Query(project,
          "INSERT INTO answers (request, content, failure, input_tokens, output_tokens, cost_usd, "
          "milliseconds, checksum) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, checksum(?1, ?2))",
          id, answer.content, answer.failure, answer.inputTokens, answer.outputTokens,
          answer.costUsd, answer.milliseconds)
        .run();
    if (!answer.failure) {
        Query(project, "UPDATE requests SET state = 'answered' WHERE id = ?", id).run();
    } else {
        Query(project, "UPDATE requests SET objection = ? WHERE id = ?", answer.objection, id)
            .run();
    }
}

bool isRefused(Project& project, RequestId id)
{
    return Query(project, "SELECT 1 FROM refused_requests WHERE id = ?", id).next();
}

void markFailed(Project& project, RequestId id)
{
    Query(project, "UPDATE requests SET state = 'failed' WHERE id = ? AND state = 'pending'", id)
        .run();
}

bool isAnswered(Project& project, RequestId id)
{
    return Query(project, "SELECT 1 FROM requests WHERE id = ? AND state = 'answered'", id).next();
}

std::optional<QString> readUsableAnswer(Project& project, RequestId id)
{
    return Query(project,
                 "SELECT content, intact(checksum, request, content) FROM answers WHERE request = "
                 "? AND failure IS NULL ORDER BY id",
                 id)
        .first<QString>();
}

bool hasFailedWith(Project& project, RequestId id, const QString& content,
                   const std::optional<QString>& cause)
{
    return Query(project,
                 "SELECT 1 FROM answers WHERE request = ? AND content = ? AND failure = "
                 "coalesce(?, failure)",
                 id, content, cause)
        .next();
}

QString readLastFailure(Project& project, RequestId id)
{
    return Query(project, "SELECT failure FROM answers WHERE request = ? ORDER BY id DESC", id)
        .first<QString>()
        .value_or(QString());
}

Spending readSpending(Project& project)
{
    Query query(project, "SELECT total(input_tokens), total(output_tokens), total(cost_usd), "
                         "(SELECT total(reserved_usd + lost_usd) FROM requests) FROM answers");
    query.next();
    Spending spending;
    query.into(spending.inputTokens, spending.outputTokens, spending.knownCostUsd,
               spending.reservedUsd);

    Query unpriced(project,
                   "SELECT name, total(input_tokens), total(output_tokens) FROM answers "
                   "JOIN requests ON requests.id = request JOIN judges ON judges.id = judge "
                   "WHERE cost_usd IS NULL GROUP BY name");
    while (unpriced.next()) {
        spending.unpriced.push_back(
            {unpriced.get<QString>(0), unpriced.get<qint64>(1), unpriced.get<qint64>(2)});
    }
    return spending;
}

std::pair<int, std::optional<double>> readSpendingOn(Project& project,
                                                     const std::vector<TextId>& texts)
{
    Query query(project, R"(
        SELECT count(DISTINCT request), iif(count(cost_usd) = count(*), total(cost_usd), NULL) FROM answers
        WHERE request IN (SELECT requests.id FROM requests, json_each(passages)
                          WHERE value ->> 1 IN (SELECT value FROM json_each(?))))",
                Json(texts).dump());
    query.next();
    return {query.get<int>(0), query.get<std::optional<double>>(1)};
}

std::vector<PromptUse> readPromptUses(Project& project)
{
    std::vector<PromptUse> uses;
    Query query(project, R"(
        SELECT name, prompt, instructions, count(*) FROM requests JOIN judges ON judges.id = judge
        GROUP BY judge, prompt, instructions ORDER BY min(requests.id))");
    while (query.next()) {
        auto& [judge, prompt, instructions, requests] = uses.emplace_back();
        query.into(judge, prompt, instructions, requests);
    }
    return uses;
}

bool hasAnswers(Project& project)
{
    return Query(project, "SELECT 1 FROM answers").next();
}

bool hasBeenRead(Project& project, TextId text)
{
    return Query(project,
                 "SELECT 1 FROM requests, json_each(passages) WHERE state = 'answered' AND value "
                 "->> 1 = ?",
                 text)
        .next();
}

void forgetRefusals(Project& project, TextId text)
{
    Query(project, R"(UPDATE requests SET objection = 0 WHERE objection > 0
        AND EXISTS (SELECT 1 FROM json_each(passages) WHERE value ->> 1 = ?))",
          text)
        .run();
}

} // namespace pairmark
