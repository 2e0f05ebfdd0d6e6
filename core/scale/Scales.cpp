#include "core/scale/Scales.h"

#include "core/base/Json.h"
#include "core/rubric/scores/ResultsCoding.h"
#include "core/store/Query.h"
#include "core/store/Texts.h"

#include <ranges>

namespace pairmark {
namespace {

std::vector<stats::Estimate> scoresOn(const Scale& scale, const QByteArray& blob, Project& project)
{
    std::vector<stats::Estimate> scores = unpackScores(blob);
    if (scores.size() != scale.summary.covariance.size()) {
        throw damagedProject(project.path());
    }
    return scores;
}

void readAnchors(Project& project, Scale& scale)
{
    // An anchor of this project's own is shown as its item is now, so a name that has since been
    // hidden stays hidden.
    Query query(project, R"(
        SELECT iif(?2, a.text, (
                   SELECT j.text FROM item_texts AS had
                   CROSS JOIN judged_items AS j ON j.id = had.item
                   CROSS JOIN current_placements AS p ON p.item = j.id
                   WHERE had.text = a.text AND p.scale = ?1 AND NOT p.is_late ORDER BY had.item)),
               scores, position, intact(checksum, a.text, scores)
        FROM anchors AS a WHERE scale = ?1 ORDER BY position)",
                scale.id, scale.summary.isBorrowed);
    while (query.next()) {
        if (const auto text = query.get<std::optional<TextId>>(0)) {
            scale.anchors.push_back(
                {*text, scoresOn(scale, query.get<QByteArray>(1), project), query.get<int>(2)});
        }
    }
}

std::optional<Scale> scaleWithId(Project& project, std::optional<ScaleId> id)
{
    Query query(
        project,
        "SELECT id, name, summary, judge, task, prompt, frozen_at, is_waiting, is_borrowed, "
        "has_named_anchors, instructions, schema, features, size, intact(checksum, summary) FROM "
        "scales "
        "WHERE id = ?",
        id);
    if (!query.next()) {
        return std::nullopt;
    }
    Scale scale;
    QByteArray json;
    std::optional<JudgeId> judge;
    TextId task{};
    bool isBorrowed = false;
    std::array<std::optional<TextId>, 3> words;
    query.into(scale.id, scale.name, json, judge, task, scale.question.prompt, scale.frozenAt,
               scale.isWaiting, isBorrowed, scale.hasNamedAnchors, words[0], words[1], words[2],
               scale.question.size);
    std::optional<Results> summary = unpackSummary(json);
    if (!summary) {
        throw damagedProject(project.path());
    }
    scale.summary = *std::move(summary);
    scale.summary.isBorrowed = isBorrowed;

    scale.judge = judge.transform(std::bind_front(readJudge, std::ref(project)));
    const auto textOf = [&](std::optional<TextId> text) {
        return text ? readText(project, *text) : QString();
    };
    scale.task = textOf(task);
    scale.question = {scale.question.prompt, textOf(words[0]), textOf(words[1]), textOf(words[2]),
                      std::clamp(scale.question.size, 2, stats::maxRanked)};
    readAnchors(project, scale);
    return scale;
}

} // namespace

ScaleId storeScale(Project& project, const Scale& scale)
{
    const auto judge =
        scale.judge ? std::optional(storeJudge(project, *scale.judge)) : std::nullopt;
    const ScaleQuestion question = wholeQuestion(scale.question, scale.summary);
    const auto id =
        Query(project,
              "INSERT INTO scales VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, checksum(?2), ?9, "
              "?10, ?11, ?12, ?13)",
              scale.name, packSummary(scale.summary), judge, storeText(project, scale.task),
              question.prompt, scale.frozenAt, scale.summary.isBorrowed, scale.isWaiting,
              scale.hasNamedAnchors, storeText(project, question.instructions),
              storeText(project, question.schema), storeText(project, question.features),
              question.size)
            .insert<ScaleId>();
    for (const auto& [position, anchor] : std::views::enumerate(scale.anchors)) {
        Query(project, "INSERT INTO anchors VALUES (?1, ?2, ?3, ?4, checksum(?3, ?4))", id,
              position, anchor.text, packScores(anchor.scores))
            .run();
    }
    return id;
}

std::optional<Scale> readScale(Project& project, const QString& name)
{
    return scaleWithId(
        project,
        Query(project, "SELECT max(id) FROM scales WHERE ?1 IN ('', name) AND NOT is_waiting", name)
            .first<ScaleId>());
}

std::optional<Scale> readScaleToScoreOn(Project& project)
{
    return scaleWithId(project, Query(project, "SELECT max(id) FROM scales").first<ScaleId>());
}

void adoptWaitingScale(Project& project)
{
    Query(project, "UPDATE scales SET is_waiting = 0 WHERE is_waiting").run();
}

void dropWaitingScale(Project& project)
{
    recordWork(project, [&] {
        if (const auto id =
                Query(project, "SELECT id FROM scales WHERE is_waiting").first<ScaleId>()) {
            for (const char* sql :
                 {R"(DELETE FROM awaited
                     WHERE request IN (SELECT request FROM trials WHERE scale = ?))",
                  "DELETE FROM trials WHERE scale = ?", "DELETE FROM drift_checks WHERE scale = ?",
                  "DELETE FROM placements WHERE scale = ?", "DELETE FROM anchors WHERE scale = ?",
                  "DELETE FROM scales WHERE id = ?"}) {
                Query(project, sql, id).run();
            }
        }
    });
}

void storeGrounds(Project& project, ScaleId scale, const QString& json)
{
    Query(project, "INSERT INTO grounds VALUES (?1, ?2, checksum(?2))", scale, json).run();
}

std::optional<QByteArray> readStoredGrounds(Project& project, ScaleId scale)
{
    return Query(project, "SELECT body, intact(checksum, body) FROM grounds WHERE scale = ?", scale)
        .first<QByteArray>();
}

QStringList readScaleNames(Project& project)
{
    return Query(project, "SELECT name FROM scales WHERE NOT is_waiting ORDER BY id").all<QString>()
           | std::ranges::to<QStringList>();
}

void storePlacement(Project& project, ScaleId scale, const Item& item, const Placement& placement)
{
    Query(project,
          "INSERT INTO placements VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6, ?7, checksum(?2, ?4, ?5, "
          "?6), checksum(?7))",
          scale, item.id, item.text, placement.isLate, packDoubts(placement.doubts),
          packScores(placement.scores), packRecord(placement.record).toStdString())
        .run();
}

std::vector<Encounter> readRecord(Project& project, const Scale& scale, const Item& item)
{
    Query query(project,
                "SELECT record, intact(record_checksum, record) FROM current_placements WHERE "
                "scale = ? AND item = ? ORDER BY id DESC",
                scale.id, item.id);
    return unpackRecord(query.first<QByteArray>().value_or(QByteArray()),
                        scale.summary.covariance.size());
}

std::map<ItemId, std::vector<Encounter>> readLateRecords(Project& project, const Scale& scale)
{
    std::map<ItemId, std::vector<Encounter>> records;
    Query query(project,
                "SELECT item, record, intact(record_checksum, record) FROM current_placements "
                "WHERE scale = ? AND is_late",
                scale.id);
    while (query.next()) {
        records[query.get<ItemId>(0)] =
            unpackRecord(query.get<QByteArray>(1), scale.summary.covariance.size());
    }
    return records;
}

Results readFrozenResults(Project& project, const Scale& scale)
{
    Results results = scale.summary;
    results.scale = scale.name;
    results.items = readItems(project);
    results.doubts.resize(results.items.size());
    results.isLate.resize(results.items.size());
    std::vector<FittedFeature*> scored{&results.overall};
    results.overall.scores.resize(results.items.size());
    for (FittedFeature& fitted : results.features) {
        fitted.scores.resize(results.items.size());
        if (fitted.isKept) {
            scored.push_back(&fitted);
        }
    }

    Query query(project,
                "SELECT item, is_late, doubts, scores, intact(checksum, item, is_late, doubts, "
                "scores) FROM current_placements WHERE scale = ?",
                scale.id);
    while (query.next()) {
        const int index = indexOfItem(results.items, query.get<ItemId>(0));
        results.isLate.at(index) = query.get<bool>(1);
        results.doubts[index] = unpackDoubts(query.get<int>(2));
        for (auto fitted = scored.begin();
             const stats::Estimate& score : scoresOn(scale, query.get<QByteArray>(3), project)) {
            (*fitted++)->scores[index] = score;
        }
    }
    return results;
}

bool hasFrozenScores(Project& project, ItemId item)
{
    return Query(project, "SELECT 1 FROM placements WHERE item = ?", item).next();
}

void storeTrial(Project& project, ScaleId scale, const Item& item, const StoredTrial& trial)
{
    Query(project, "INSERT OR REPLACE INTO trials VALUES (?, ?, ?, ?, ?, ?)", trial.request, scale,
          item.id, item.judgedText(), jsonText(trial.shown), std::ssize(trial.shown))
        .run();
}

void removeTrial(Project& project, RequestId request)
{
    Query(project, "DELETE FROM trials WHERE request = ?", request).run();
}

std::vector<StoredTrial> readTrials(Project& project, ScaleId scale, const Item& item)
{
    std::vector<StoredTrial> trials;
    Query query(project,
                "SELECT request, shown FROM trials WHERE scale = ? AND item = ? "
                "AND judged_text = ? ORDER BY request",
                scale, item.id, item.judgedText());
    while (query.next()) {
        trials.push_back({query.get<RequestId>(0), idsIn<qint64>(query.get<QByteArray>(1))});
    }
    return trials;
}

void storeDriftCheck(Project& project, ScaleId scale, const stats::Drift& drift)
{
    Query(project,
          "INSERT INTO drift_checks (scale, placements, agreement, expected_agreement, "
          "has_drifted) SELECT ?1, count(*), ?2, ?3, ?4 FROM placements WHERE scale = ?1",
          scale, drift.agreement, drift.expectedAgreement, drift.hasDrifted)
        .run();
}

int countDriftChecks(Project& project, ScaleId scale)
{
    return Query(project, "SELECT count(*) FROM drift_checks WHERE scale = ?", scale)
        .first<int>()
        .value_or(0);
}

bool hasFreshDriftCheck(Project& project, ScaleId scale)
{
    return Query(project,
                 "SELECT NOT has_drifted AND julianday() - julianday(checked_at) < 1 AND "
                 "placements = (SELECT count(*) FROM placements WHERE scale = ?1) FROM "
                 "drift_checks WHERE scale = ?1 ORDER BY id DESC",
                 scale)
        .first<bool>()
        .value_or(false);
}

std::vector<std::pair<ItemId, TextId>> readSentTexts(Project& project)
{
    std::vector<std::pair<ItemId, TextId>> sent;
    Query query(project, R"(
        SELECT item, text FROM readings JOIN comparisons ON id = comparison
        WHERE request NOT NULL AND verdicts NOT NULL
        UNION SELECT item, judged_text FROM trials)");
    while (query.next()) {
        sent.emplace_back(query.get<ItemId>(0), query.get<TextId>(1));
    }
    return sent;
}

} // namespace pairmark
