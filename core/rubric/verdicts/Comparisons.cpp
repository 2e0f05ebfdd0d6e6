#include "core/rubric/verdicts/Comparisons.h"

#include "core/base/Json.h"
#include "core/store/Query.h"

#include <ranges>

namespace pairmark {
namespace {

/// The query has a row for each reading: id, question, request, verdicts, size, place, item, text.
void forEachComparison(Query&& query, const std::function<void(const Comparison&)>& visit,
                       Project& project)
{
    Comparison comparison;
    while (query.next()) {
        const auto size = query.get<std::size_t>(4);
        const auto place = query.get<std::size_t>(5);
        if (size > stats::maxRanked || place >= size) {
            throw damagedProject(project.path());
        }
        if (query.get<ComparisonId>(0) != comparison.id) {
            if (comparison.id != ComparisonId{}) {
                visit(comparison);
            }
            query.into(comparison.id, comparison.question, comparison.request, comparison.verdicts);
            comparison.readings.assign(size, {});
        }
        comparison.readings.at(place) = {query.get<ItemId>(6), query.get<TextId>(7)};
    }
    if (comparison.id != ComparisonId{}) {
        visit(comparison);
    }
}

} // namespace

void appendCode(std::string& codes, const stats::Order& order)
{
    if (order.size == 2) {
        codes += verdictCode::ofNamed(order.verdicts().front());
        return;
    }
    codes.append(codes.empty() ? 0 : 1, verdictCode::separator);
    codes += order.size == 0 ? std::string{verdictCode::notAsked} : order.text("");
}

QuestionId storeQuestion(Project& project, const Question& question, const QByteArray& signature)
{
    if (const auto id = findQuestion(project, signature)) {
        return *id;
    }
    const auto id =
        Query(project,
              "INSERT INTO questions (signature, judge, context, is_open) VALUES (?, ?, ?, ?)",
              signature, question.judge, question.context, question.isOpen)
            .insert<QuestionId>();
    for (int position = 0; const auto& [feature, isForced, words] : question.features) {
        Query(project, "INSERT INTO question_features VALUES (?, ?, ?, ?, ?)", id, position++,
              feature, isForced, words)
            .run();
    }
    return id;
}

std::optional<QuestionId> findQuestion(Project& project, const QByteArray& signature)
{
    return Query(project, "SELECT id FROM questions WHERE signature = ?", signature)
        .first<QuestionId>();
}

std::vector<Question> readQuestions(Project& project)
{
    std::vector<Question> questions;
    Query query(project,
                "SELECT id, judge, context, is_open, in_use, per_item FROM questions ORDER BY id");
    while (query.next()) {
        Question& question = questions.emplace_back();
        query.into(question.id, question.judge, question.context, question.isOpen, question.isInUse,
                   question.perItem);
        Query named(project,
                    "SELECT feature, is_forced, words FROM question_features WHERE question = ? "
                    "ORDER BY position",
                    question.id);
        while (named.next()) {
            question.features.push_back(
                {named.get<FeatureId>(0), named.get<bool>(1), named.get<QString>(2)});
        }
    }
    return questions;
}

void setInUse(Project& project, QuestionId id, bool isInUse)
{
    Query(project, "UPDATE questions SET in_use = ?1 WHERE id = ?2 AND in_use != ?1", isInUse, id)
        .run();
}

void setPerItem(Project& project, QuestionId id, int perItem)
{
    Query(project, "UPDATE questions SET per_item = ? WHERE id = ?", perItem, id).run();
}

void withdrawUnanswered(Project& project, QuestionId id, int largerThan)
{
    Query unanswered(
        project, "SELECT id FROM comparisons WHERE question = ? AND verdicts IS NULL AND size > ?",
        id, largerThan);
    for (const ComparisonId each : unanswered.all<ComparisonId>()) {
        removeComparison(project, each);
    }
    Query(project, "DELETE FROM awaited").run();
}

ComparisonId addComparison(Project& project, const Comparison& comparison, bool isOfTexts)
{
    const auto id = Query(project,
                          "INSERT INTO comparisons (question, request, verdicts, checksum, size) "
                          "VALUES (?1, ?2, ?3, checksum(?3), ?4)",
                          comparison.question, comparison.request, comparison.verdicts,
                          std::ssize(comparison.readings))
                        .insert<ComparisonId>();
    for (int place = 0; const Comparison::Reading& reading : comparison.readings) {
        if (reading.item != ItemId{}) {
            Query(project,
                  "INSERT INTO readings VALUES (?1, ?2, ?3, (SELECT text FROM judged_items WHERE "
                  "?4 AND id = ?3))",
                  id, place, reading.item, isOfTexts)
                .run();
        }
        ++place;
    }
    return id;
}

void removeComparison(Project& project, ComparisonId id)
{
    Query(project, "DELETE FROM readings WHERE comparison = ?", id).run();
    Query(project, "DELETE FROM comparisons WHERE id = ?", id).run();
}

void setVerdicts(Project& project, ComparisonId id, const std::string& verdicts)
{
    Query(project, "UPDATE comparisons SET verdicts = ?1, checksum = checksum(?1) WHERE id = ?2",
          verdicts, id)
        .run();
}

void forEachCurrentComparison(Project& project, const std::function<void(const Comparison&)>& visit)
{
    // The view would read every comparison's readings a second time, so it is asked only about the
    // few that have no answer.
    const auto visitIfOfTwo = [&](const Comparison& each) {
        auto items = each.readings | std::views::transform(&Comparison::Reading::item)
                     | std::views::filter([](ItemId item) { return item != ItemId{}; });
        if (std::ranges::adjacent_find(items, std::not_equal_to()) != items.end()) {
            visit(each);
        }
    };
    forEachComparison({project, R"(
        SELECT id, question, request, verdicts, size, place, item, text,
               intact(checksum, verdicts)
        FROM comparisons AS c CROSS JOIN attributed_readings ON comparison = id
        WHERE verdicts NOT NULL OR EXISTS (SELECT 1 FROM current_comparisons WHERE id = c.id)
        ORDER BY id)"},
                      visitIfOfTwo, project);
}

std::vector<Comparison> readAnswersTo(Project& project, QuestionId question)
{
    std::vector<Comparison> comparisons;
    forEachComparison(
        {project, R"(
        SELECT id, question, request, verdicts, size, place, item, text
        FROM current_comparisons CROSS JOIN attributed_readings ON comparison = id
        WHERE question = ? AND verdicts NOT NULL ORDER BY id)",
         question},
        [&](const Comparison& each) { comparisons.push_back(each); }, project);
    return comparisons;
}

std::vector<Comparison> readNewlyAnswered(Project& project)
{
    std::vector<Comparison> comparisons;
    Query query(project, R"(
        SELECT c.id, question, request FROM comparisons AS c CROSS JOIN requests ON requests.id = request
        WHERE verdicts IS NULL AND request NOT NULL AND state = 'answered' ORDER BY request)");
    while (query.next()) {
        Comparison& row = comparisons.emplace_back();
        query.into(row.id, row.question, row.request);
    }
    return comparisons;
}

bool hasNewAnswers(Project& project)
{
    return Query(project, R"(SELECT 1 FROM comparisons CROSS JOIN requests ON requests.id = request
        WHERE verdicts IS NULL AND request NOT NULL AND state = 'answered')")
        .next();
}

std::vector<RequestId> readUnansweredComparisons(Project& project)
{
    // Those that failed before go last, so that they cannot make the judge look broken.
    return Query(project,
                 "SELECT request FROM counted_comparisons JOIN requests ON requests.id = request "
                 "WHERE state != 'answered' AND request NOT IN refused_requests ORDER BY state = "
                 "'failed', request")
        .all<RequestId>();
}

std::vector<RequestId> readUnansweredComparisons(Project& project, QuestionId question)
{
    return Query(project,
                 "SELECT request FROM current_comparisons WHERE question = ? AND verdicts IS NULL "
                 "ORDER BY id",
                 question)
        .all<RequestId>();
}

qint64 countReadings(Project& project, const std::vector<RequestId>& requests)
{
    return Query(project,
                 "SELECT total(size) FROM json_each(?) CROSS JOIN comparisons ON request = value",
                 jsonText(requests))
        .first<qint64>()
        .value_or(0);
}

ComparisonCounts countComparisons(Project& project, Outside outside)
{
    ComparisonCounts counts;
    Query query(project, R"(
        WITH asked AS (
            SELECT request, verdicts, size FROM counted_comparisons
            UNION ALL
            SELECT DISTINCT request, NULL, size FROM outside_comparisons WHERE ?)
        SELECT total(state IS NULL OR state = 'answered'), total(state = 'pending'),
               total(state = 'failed' AND objection != 2), total(state = 'failed' AND objection = 2),
               (SELECT count(verdicts) FROM comparisons) - count(verdicts),
               total(size) FILTER (WHERE state IS NULL OR state = 'answered')
        FROM asked LEFT JOIN requests ON requests.id = request)",
                outside == Outside::Counted);
    query.next();
    query.into(counts.answered, counts.pending, counts.failed, counts.refused, counts.setAside,
               counts.readings);
    return counts;
}

void forEachAnsweredComparison(Project& project,
                               const std::function<void(const Comparison&)>& visit)
{
    forEachComparison({project, R"(
        SELECT id, question, request, verdicts, size, place, ifnull(item, own_item), text
        FROM comparisons CROSS JOIN attributed_readings ON comparison = id
        WHERE verdicts NOT NULL ORDER BY id)"},
                      visit, project);
}

void tieImportedVerdicts(Project& project, ItemId item, TextId text)
{
    Query(project, "UPDATE readings SET text = ? WHERE item = ? AND text IS NULL", text, item)
        .run();
}

void inheritTies(Project& project, QuestionId question, QuestionId earlier)
{
    Query(project, R"(
        WITH lineups AS MATERIALIZED (
            SELECT id, question, (SELECT group_concat(item) FROM readings WHERE comparison = id) AS items
            FROM comparisons WHERE question IN (?1, ?2))
        UPDATE readings SET text = tied.text
        FROM lineups AS now JOIN lineups AS earlier USING (items) JOIN readings AS tied ON tied.comparison = earlier.id
        WHERE now.question = ?1 AND earlier.question = ?2 AND tied.text NOT NULL
          AND readings.comparison = now.id AND readings.place = tied.place)",
          question, earlier)
        .run();
}

bool hasImportedVerdicts(Project& project)
{
    return Query(project,
                 "SELECT 1 FROM questions JOIN judges ON judges.id = judge WHERE kind = 'imported'")
        .next();
}

} // namespace pairmark
