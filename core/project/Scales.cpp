#include "core/project/Scales.h"

#include "core/project/Query.h"
#include "core/project/ResultsCoding.h"
#include "core/project/Texts.h"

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

std::string packedRecord(const std::vector<Encounter>& record)
{
    QByteArray lines;
    for (const auto& [judge, wasFirst, otherScore, verdicts, other, otherText] : record) {
        lines += QByteArray::number(judge) + (wasFirst ? " 1 " : " 0 ")
                 + QByteArray::number(otherScore, 'f', 2) + ' ';
        for (const stats::Verdict verdict : verdicts) {
            lines += char('0' + int(verdict));
        }
        lines += ' ' + QByteArray::number(qint64(other)) + ' '
                 + QByteArray::number(qint64(otherText)) + '\n';
    }
    return lines.toStdString();
}

} // namespace

ScaleId storeScale(Project& project, const Scale& scale)
{
    const auto judge =
        scale.judge ? std::optional(storeJudge(project, *scale.judge)) : std::nullopt;
    const auto id = Query(project,
                          "INSERT INTO scales (name, summary, judge, task, prompt, frozen_at) "
                          "VALUES (?, ?, ?, ?, ?, ?)",
                          scale.name, packSummary(scale.summary), judge,
                          storeText(project, scale.task), scale.prompt, scale.frozenAt)
                        .insert<ScaleId>();
    for (int position = 0; const auto& [text, scores] : scale.anchors) {
        Query(project, "INSERT INTO anchors VALUES (?, ?, ?, ?)", id, position++, text,
              packScores(scores))
            .run();
    }
    return id;
}

std::optional<Scale> readScale(Project& project, const QString& name)
{
    Query query(project,
                "SELECT id, name, summary, judge, task, prompt, frozen_at FROM scales "
                "WHERE ?1 IN ('', name) ORDER BY id DESC",
                name);
    if (!query.next()) {
        return std::nullopt;
    }
    Scale scale;
    QByteArray json;
    std::optional<JudgeId> judge;
    TextId task{};
    query.into(scale.id, scale.name, json, judge, task, scale.prompt, scale.frozenAt);
    std::optional<Results> summary = unpackSummary(json);
    if (!summary) {
        throw damagedProject(project.path());
    }
    scale.summary = *std::move(summary);
    scale.judge = judge ? std::optional(readJudge(project, *judge)) : std::nullopt;
    scale.task = readText(project, task);

    Query anchors(project, "SELECT text, scores FROM anchors WHERE scale = ? ORDER BY position",
                  scale.id);
    while (anchors.next()) {
        scale.anchors.push_back(
            {anchors.get<TextId>(0), scoresOn(scale, anchors.get<QByteArray>(1), project)});
    }
    return scale;
}

QStringList readScaleNames(Project& project)
{
    return Query(project, "SELECT name FROM scales ORDER BY id").all<QString>()
           | std::ranges::to<QStringList>();
}

void storePlacement(Project& project, ScaleId scale, const Item& item, const Placement& placement)
{
    Query(project, "INSERT INTO placements VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", scale, item.id,
          item.text, placement.isLate, packDoubts(placement.doubts), packScores(placement.scores),
          packedRecord(placement.record))
        .run();
}

std::vector<Encounter> readRecord(Project& project, const Scale& scale, const Item& item)
{
    const QByteArray lines = Query(project,
                                   "SELECT record FROM placements WHERE scale = ? AND item = ? AND "
                                   "(text IS NULL OR text = ?) ORDER BY id DESC",
                                   scale.id, item.id, item.text)
                                 .first<QByteArray>()
                                 .value_or(QByteArray());
    std::vector<Encounter> record;
    for (const QByteArray& line : lines.split('\n')) {
        if (const QByteArrayList fields = line.split(' '); fields.size() == 6) {
            record.push_back({fields[0].toInt(),
                              fields[1] == "1",
                              fields[2].toDouble(),
                              {},
                              ItemId(fields[4].toLongLong()),
                              TextId(fields[5].toLongLong())});
            for (const char digit : fields[3]) {
                record.back().verdicts.push_back(
                    stats::Verdict(std::clamp(digit - '0', 0, stats::verdictKinds - 1)));
            }
            record.back().verdicts.resize(scale.summary.covariance.size());
        }
    }
    return record;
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

    // An item that was frozen before it had a text keeps its scores when it gets one.
    Query query(
        project,
        "SELECT item, is_late, doubts, scores FROM placements AS p JOIN items ON items.id = item "
        "WHERE scale = ? AND (p.text IS NULL OR p.text = items.text)",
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
    // Erasures leave gaps among the anchors' positions.
    Query(project,
          "INSERT INTO trials SELECT ?1, ?2, ?3, ?4, position, ?6 FROM anchors WHERE scale = ?2 "
          "ORDER BY position LIMIT 1 OFFSET ?5",
          trial.request, scale, item.id, item.judgedText(), trial.anchor, trial.isItemFirst)
        .run();
}

std::vector<StoredTrial> readTrials(Project& project, ScaleId scale, const Item& item)
{
    std::vector<StoredTrial> trials;
    Query query(
        project,
        "SELECT request, (SELECT count(*) FROM anchors AS a WHERE a.scale = trials.scale AND "
        "a.position < anchor), item_is_first FROM trials JOIN anchors USING (scale) "
        "WHERE scale = ? AND item = ? AND judged_text = ? AND position = anchor ORDER BY request",
        scale, item.id, item.judgedText());
    while (query.next()) {
        StoredTrial& trial = trials.emplace_back();
        query.into(trial.request, trial.anchor, trial.isItemFirst);
    }
    return trials;
}

void storeDriftCheck(Project& project, ScaleId scale, const stats::Drift& drift)
{
    Query(
        project,
        "INSERT INTO drift_checks (scale, placements, agreement, expected_agreement, has_drifted) "
        "SELECT ?1, count(*), ?2, ?3, ?4 FROM placements WHERE scale = ?1",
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
                 "SELECT NOT has_drifted AND julianday() - julianday(checked_at) < 1 "
                 "AND placements = (SELECT count(*) FROM placements WHERE scale = ?1) "
                 "FROM drift_checks WHERE scale = ?1 ORDER BY id DESC",
                 scale)
        .first<bool>()
        .value_or(false);
}

} // namespace pairmark
