#include "core/rubric/import/KnownVerdicts.h"

#include "core/items/import/SourceFiles.h"
#include "core/rubric/verdicts/Comparisons.h"
#include "core/rubric/verdicts/Verdicts.h"
#include "core/store/Texts.h"

#include <map>
#include <ranges>

namespace pairmark {
namespace {

/// Two judges are not likely to agree on this many overall winners in a row.
constexpr qsizetype beyondChance = 30;

/// All that the project holds, apart from an earlier version of this file, which it will replace.
Verdicts storedVerdicts(Project& project, const VerdictTable& table)
{
    const std::optional<TextId> source =
        findText(project, sourceOf(SourceFile::onDisk(table.path).fullPath));
    std::vector<Question> questions = readQuestions(project);
    std::erase_if(questions, [&](const Question& each) { return each.context != source; });
    Verdicts stored = deriveVerdicts(project, Judges::Ever);
    stored.keepPairs([&](std::size_t pair) {
        return !std::ranges::contains(questions, stored.sources[pair].question, &Question::id);
    });
    return stored;
}

/// For each row, whether the project has a comparison of the same pair with the same winners in
/// these of the table's columns. No comparison accounts for two rows.
std::vector<bool> matchRows(const VerdictTable& table, const Verdicts& stored,
                            const std::vector<std::pair<qsizetype, qsizetype>>& columns)
{
    std::map<std::tuple<QString, QString, std::string>, int> unmatched;
    for (const auto& [index, pair] : std::views::enumerate(stored.evidence.pairs)) {
        std::string winners;
        for (const qsizetype feature : columns | std::views::values) {
            winners += char(direction(stored.evidence.verdicts[feature][index]));
        }
        ++unmatched[{stored.items[pair.first].identifier, stored.items[pair.second].identifier,
                     winners}];
    }
    std::vector<bool> isKnown;
    for (const VerdictTable::Row& row : table.rows) {
        std::string winners;
        for (const qsizetype column : columns | std::views::keys) {
            winners += char(direction(verdictCode::read(row.verdicts[column], true)));
        }
        isKnown.push_back(unmatched[{row.first, row.second, winners}]-- > 0);
    }
    return isKnown;
}

} // namespace

qsizetype dropKnownVerdicts(Project& project, VerdictTable& table)
{
    const Verdicts stored = storedVerdicts(project, table);
    std::vector<std::pair<qsizetype, qsizetype>> shared;
    for (const auto& [column, name] : std::views::enumerate(table.features)) {
        if (const Feature* feature = findFeature(stored.features, name)) {
            shared.emplace_back(column, feature - stored.features.data());
        }
    }
    if (table.isOpen || shared.empty()) {
        return 0;
    }

    // Editing the rubric changes the features' columns, but never the first, which is the overall
    // one.
    const auto samePairs = std::ranges::count(matchRows(table, stored, {}), true);
    const bool hasOverall =
        shared.front().second == 0
        && std::ranges::count_if(stored.evidence.verdicts.front(), stats::direction)
               >= beyondChance;
    shared.resize(hasOverall && samePairs >= beyondChance ? 1 : shared.size());
    const std::vector<bool> isKnown = matchRows(table, stored, shared);
    const auto known = std::ranges::count(isKnown, true);

    // Another judge of the same pairs disagrees somewhere, and one of other pairs shares only a
    // few.
    const bool isMost =
        2 * known > std::ssize(table.rows) && 2 * known > std::ssize(stored.evidence.pairs);
    const bool isCopy =
        known >= beyondChance ? known >= samePairs - samePairs / 100 : known == samePairs && isMost;
    if (!isCopy) {
        return 0;
    }
    std::vector<VerdictTable::Row> rows;
    for (const auto& [row, isTwice] : std::views::zip(table.rows, isKnown)) {
        if (!isTwice) {
            rows.push_back(std::move(row));
        }
    }
    table.rows = std::move(rows);
    return known;
}

} // namespace pairmark
