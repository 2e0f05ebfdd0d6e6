#pragma once

#include "core/rubric/Ids.h"
#include "core/stats/Order.h"

#include <QString>

#include <functional>
#include <optional>
#include <string>

namespace pairmark {

/// What one judge is asked about many items.
struct Question {
    struct NamedFeature {
        FeatureId feature{};
        bool isForced = true; ///< Whether the judge must name a winner.
        QString words;        ///< What it was asked, where a change of words voids the verdicts.
    };

    QuestionId id{};
    JudgeId judge{};
    TextId context{};    ///< The task, or the source of an imported table.
    bool isOpen = false; ///< Whether the judge also cites criteria of its own.
    std::vector<NamedFeature> features;
    bool isInUse = true;
    int perItem = 0; ///< How many comparisons an item were last planned.
};

/// The characters of Comparison::verdicts.
namespace verdictCode {
inline constexpr char first = 'A';
inline constexpr char second = 'B';
inline constexpr char notCited = '-';
inline constexpr char notAsked = '?';
inline constexpr char equal = '=';
/// Between the rankings of a comparison of more than two.
inline constexpr char separator = ',';
/// The answers to a named question, from stats::Verdict::ForcedFirst on.
inline constexpr std::string_view named = "abstcd=";

constexpr char ofNamed(stats::Verdict verdict)
{
    return named[int(verdict) - int(stats::Verdict::ForcedFirst)];
}

/// `isForced`: whether the question obliged the judge to name a winner on the feature.
constexpr stats::Verdict read(char code, bool isForced)
{
    if (const std::size_t index = named.find(code); index != std::string_view::npos) {
        return stats::Verdict(int(stats::Verdict::ForcedFirst) + int(index));
    }
    if (code == first || code == second) {
        return stats::winnerVerdict(code == first, !isForced);
    }
    return code == notCited && !isForced ? stats::Verdict::NotCited : stats::Verdict::NotAsked;
}
} // namespace verdictCode

struct Comparison {
    struct Reading {
        ItemId item{}; ///< None if it has been erased, or no item has its text now.
        TextId text{}; ///< As the judge saw it; none if it was imported.
    };

    ComparisonId id{};
    QuestionId question{};
    std::vector<Reading> readings;    ///< In the order shown.
    std::optional<RequestId> request; ///< An imported comparison has none.
    /// Once answered, one for each named feature: of two items a code, and of more a ranking.
    std::optional<std::string> verdicts;
};

/// Adds one feature's ranking to Comparison::verdicts.
void appendCode(std::string& codes, const stats::Order& order);

struct ComparisonCounts {
    qint64 readings = 0; ///< In those that were answered.
    qint64 answered = 0;
    qint64 pending = 0;
    qint64 failed = 0;
    qint64 refused = 0;  ///< Not among the failed ones, as they are not tried again.
    qint64 setAside = 0; ///< Answered, but for an earlier judge, task or text.
};

/// `signature` tells the question from every other; storing it again returns the first one's id.
QuestionId storeQuestion(Project& project, const Question& question, const QByteArray& signature);
std::optional<QuestionId> findQuestion(Project& project, const QByteArray& signature);
std::vector<Question> readQuestions(Project& project);
void setInUse(Project& project, QuestionId id, bool isInUse);

void setPerItem(Project& project, QuestionId id, int perItem);
/// Forgets the question's comparisons that have no answer, and show more items than that.
void withdrawUnanswered(Project& project, QuestionId id, int largerThan = 0);

/// If `isOfTexts`, it counts only while the items have the texts that they have now.
ComparisonId addComparison(Project& project, const Comparison& comparison, bool isOfTexts);
/// Not for one that has citations.
void removeComparison(Project& project, ComparisonId id);
void setVerdicts(Project& project, ComparisonId id, const std::string& verdicts);

/// Visits the comparisons of texts that items still have, in order of id. Each names the items that
/// it counts for; see StandIns.h.
void forEachCurrentComparison(Project& project,
                              const std::function<void(const Comparison&)>& visit);
/// The current ones of one question that have verdicts, in order of id.
std::vector<Comparison> readAnswersTo(Project& project, QuestionId question);
/// Without their readings: those whose answer has arrived but has not been read into verdicts.
std::vector<Comparison> readNewlyAnswered(Project& project);
bool hasNewAnswers(Project& project);
std::vector<RequestId> readUnansweredComparisons(Project& project);
/// Those of one question, whether or not it is in use.
std::vector<RequestId> readUnansweredComparisons(Project& project, QuestionId question);
qint64 countReadings(Project& project, const std::vector<RequestId>& requests);
/// The comparisons that a later subject asks for, such as those of late items.
enum class Outside { Counted, LeftOut };
ComparisonCounts countComparisons(Project& project, Outside outside = Outside::Counted);

/// Also those about texts that have since been replaced or left out, in order of id.
void forEachAnsweredComparison(Project& project,
                               const std::function<void(const Comparison&)>& visit);

/// Imported verdicts name no text. Before an item gets a new one, this says which they were about.
void tieImportedVerdicts(Project& project, ItemId item, TextId text);
/// A changed file still has its earlier rows, and those are about the same texts as before.
void inheritTies(Project& project, QuestionId question, QuestionId earlier);
bool hasImportedVerdicts(Project& project);

} // namespace pairmark
