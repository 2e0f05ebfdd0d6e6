#include "core/rubric/verdicts/Comparisons.h"

#include "core/store/Query.h"

namespace pairmark {
namespace {

Comparison comparisonAt(const Query& query)
{
    Comparison row;
    query.into(row.id, row.question, row.first, row.second, row.request, row.verdicts, row.texts[0],
               row.texts[1]);
    return row;
}

} // namespace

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

void withdrawUnanswered(Project& project, QuestionId id)
{
    Query(project, "DELETE FROM comparisons WHERE question = ? AND verdicts IS NULL", id).run();
    Query(project, "DELETE FROM awaited").run();
}

ComparisonId addComparison(Project& project, const Comparison& comparison, bool isOfTexts)
{
    return Query(project,
                 "INSERT INTO comparisons (question, first, second, request, verdicts, checksum, "
                 "first_text, second_text) VALUES (?1, ?2, ?3, ?4, ?5, checksum(?5), (SELECT text "
                 "FROM judged_items WHERE ?6 AND id = ?2), (SELECT text FROM judged_items WHERE ?6 "
                 "AND id = ?3))",
                 comparison.question, comparison.first, comparison.second, comparison.request,
                 comparison.verdicts, isOfTexts)
        .insert<ComparisonId>();
}

void removeComparison(Project& project, ComparisonId id)
{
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
    Query query(project,
                "SELECT id, question, first, second, request, verdicts, first_text, second_text, "
                "intact(checksum, verdicts) FROM current_comparisons ORDER BY id");
    while (query.next()) {
        visit(comparisonAt(query));
    }
}

std::vector<Comparison> readAnswersTo(Project& project, QuestionId question)
{
    std::vector<Comparison> comparisons;
    Query query(project,
                "SELECT id, question, first, second, request, verdicts, first_text, second_text "
                "FROM current_comparisons "
                "WHERE question = ? AND verdicts IS NOT NULL ORDER BY id",
                question);
    while (query.next()) {
        comparisons.push_back(comparisonAt(query));
    }
    return comparisons;
}

std::vector<Comparison> readNewlyAnswered(Project& project)
{
    std::vector<Comparison> comparisons;
    Query query(
        project,
        "SELECT c.id, question, first, second, request, verdicts, first_text, second_text "
        "FROM comparisons AS c CROSS JOIN requests ON requests.id = request "
        "WHERE verdicts IS NULL AND request NOT NULL AND state = 'answered' ORDER BY request");
    while (query.next()) {
        comparisons.push_back(comparisonAt(query));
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

ComparisonCounts countComparisons(Project& project, Outside outside)
{
    ComparisonCounts counts;
    Query query(project, R"(
        WITH asked AS (
            SELECT request, verdicts FROM counted_comparisons
            UNION ALL
            SELECT request, NULL FROM outside_comparisons WHERE ?)
        SELECT total(state IS NULL OR state = 'answered'), total(state = 'pending'),
               total(state = 'failed' AND objection != 2), total(state = 'failed' AND objection = 2),
               (SELECT count(verdicts) FROM comparisons) - count(verdicts)
        FROM asked LEFT JOIN requests ON requests.id = request)",
                outside == Outside::Counted);
    query.next();
    query.into(counts.answered, counts.pending, counts.failed, counts.refused, counts.setAside);
    return counts;
}

void forEachAnsweredComparison(Project& project,
                               const std::function<void(const Comparison&)>& visit)
{
    Query query(project, "SELECT id, question, ifnull(first, own_first), ifnull(second, "
                         "own_second), request, verdicts, first_text, second_text FROM "
                         "attributed_comparisons WHERE verdicts NOT NULL ORDER BY id");
    while (query.next()) {
        visit(comparisonAt(query));
    }
}

void tieImportedVerdicts(Project& project, ItemId item, TextId text)
{
    Query(project, "UPDATE comparisons SET first_text = ? WHERE first = ? AND first_text IS NULL",
          text, item)
        .run();
    Query(project,
          "UPDATE comparisons SET second_text = ? WHERE second = ? AND second_text IS NULL", text,
          item)
        .run();
}

void inheritTies(Project& project, QuestionId question, QuestionId earlier)
{
    Query(project, R"(
        UPDATE comparisons SET first_text = tied.first_text, second_text = tied.second_text
        FROM (SELECT * FROM comparisons WHERE question = ?2 AND ifnull(first_text, second_text) NOT NULL) AS tied
        WHERE comparisons.question = ?1 AND comparisons.first = tied.first AND comparisons.second = tied.second)",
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
