#include "core/rubric/plans/RankingSize.h"

#include "core/judge/requests/Chat.h"
#include "core/store/Query.h"
#include "core/store/Texts.h"

#include <ranges>

namespace pairmark {
namespace {

/// With more to read in one call, models lose track of the texts in the middle.
constexpr double maxTokensRanked = 12'000;
/// For the instructions, a long rubric and the answer.
constexpr double tokensBesideTexts = 2600;
constexpr int minMalformed = 3;
constexpr double maxMalformedShare = 0.25;

double tokensOf(Project& project, const Item& item)
{
    return estimatedTokens(double(textBytes(project, item.judgedText().value_or(TextId{}))));
}

double usualTokensOf(Project& project, const std::vector<Item>& items)
{
    constexpr std::size_t sampled = 100;
    double sum = 0;
    double count = 0;
    for (const Item& item : items | std::views::stride(items.size() / sampled + 1)) {
        sum += tokensOf(project, item);
        ++count;
    }
    return sum / std::max(count, 1.0);
}

/// The longest first.
std::vector<double> longestTexts(Project& project, const std::vector<Item>& items)
{
    auto order = std::views::iota(0UZ, items.size()) | std::ranges::to<std::vector>();
    const auto end = order.begin() + std::min<std::ptrdiff_t>(largestRanking, std::ssize(order));
    std::ranges::partial_sort(order, end, std::greater(),
                              [&](std::size_t item) { return items[item].words; });
    std::vector<double> tokens;
    for (const std::size_t item : std::ranges::subrange(order.begin(), end)) {
        tokens.push_back(tokensOf(project, items[item]));
    }
    return tokens;
}

int sizeWithin(double room, const std::vector<double>& tokens)
{
    return int(std::ranges::find_if(tokens, [&](double each) { return (room -= each) < 0; })
               - tokens.begin());
}

/// From six to four, and from four to pairs.
int sizeAnsweredInForm(Project& project, const Judge& judge)
{
    Query query(project, R"(
        WITH rankings AS (
            SELECT json_array_length(passages) - 2 AS size,
                   max(failure NOT NULL AND content != '') AS is_malformed
            FROM requests JOIN answers ON request = requests.id
            WHERE requests.id IN (SELECT id FROM requests WHERE judge = ?1 AND prompt LIKE 'ranking.%' AND objection < 2
                                  AND json_array_length(passages) > 4 ORDER BY id LIMIT 2000)
            GROUP BY requests.id)
        SELECT iif(size > 4, 4, 2) AS smaller FROM rankings GROUP BY smaller
        HAVING total(is_malformed) >= max(?2, ?3 * count(*)) ORDER BY smaller)",
                findJudge(project, judge), minMalformed, maxMalformedShare);
    return query.first<int>().value_or(largestRanking);
}

} // namespace

int rankingSizeFor(Project& project, const std::vector<Item>& items, const Settings& settings,
                   const Judge& judge)
{
    const double usualTokens = std::max(1.0, usualTokensOf(project, items));
    int size = std::min(sizeAnsweredInForm(project, judge),
                        int(std::min<double>(maxTokensRanked / usualTokens, largestRanking)));
    if (const std::optional<qint64> context = settings.judge.contextTokens) {
        const double room = double(*context) - tokensBesideTexts
                            - estimatedTokens(double(settings.task.toUtf8().size()));
        std::vector<double> tokens = longestTexts(project, items);
        tokens.resize(largestRanking, tokens.empty() ? 0 : tokens.back());
        size = std::min(size, sizeWithin(room, tokens));
    }
    return std::max(size, 2);
}

} // namespace pairmark
