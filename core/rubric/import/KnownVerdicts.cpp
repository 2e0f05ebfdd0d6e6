#include "core/rubric/import/KnownVerdicts.h"

#include "core/items/ErasedTraces.h"
#include "core/items/import/SourceFiles.h"
#include "core/rubric/verdicts/Comparisons.h"
#include "core/rubric/verdicts/Verdicts.h"
#include "core/store/Texts.h"

#include <QSet>

#include <map>
#include <ranges>

namespace pairmark {
namespace {

/// Two judges are not likely to agree on this many overall winners in a row.
constexpr qsizetype beyondChance = 30;

/// Each is a position among the table's features, and one among the project's.
using SharedColumns = std::vector<std::pair<qsizetype, qsizetype>>;

struct Stored : Verdicts {
    QSet<QString> departed; ///< The identifiers of items that are left out or erased.
};

/// All that the project holds, apart from an earlier version of this file, which it will replace.
Stored storedVerdicts(Project& project, const VerdictTable& table)
{
    const std::optional<TextId> source =
        findText(project, sourceOf(SourceFile::onDisk(table.path).fullPath));
    std::vector<Question> questions = readQuestions(project);
    std::erase_if(questions, [&](const Question& each) { return each.context != source; });
    Stored stored{deriveVerdicts(project, Judges::Ever), {}};
    stored.keepPairs([&](std::size_t pair) {
        return !std::ranges::contains(questions, stored.sources[pair].question, &Question::id);
    });
    QSet<QString> named;
    for (const VerdictTable::Row& row : table.rows) {
        named.unite({row.shown.begin(), row.shown.end()});
    }
    for (const Item& item : readItems(project)) {
        named.remove(item.identifier);
        if (item.isLeftOut) {
            stored.departed.insert(item.identifier);
        }
    }
    const ErasedTraces erased(project);
    named.removeIf([&](const QString& identifier) { return !erased.hasIdentifier(identifier); });
    stored.departed.unite(named);
    return stored;
}

/// On each of the row's pairs.
std::string winnersIn(const VerdictTable::Row& row, qsizetype column)
{
    if (row.shown.size() == 2) {
        return {char(direction(verdictCode::read(row.verdicts[column], true)))};
    }
    auto codes =
        row.verdicts | std::views::split(verdictCode::separator) | std::views::drop(column);
    std::string winners(stats::pairsAmong(row.shown.size()), '\0');
    if (const auto order = stats::Order::read(std::string_view(codes.front()))) {
        std::ranges::transform(order->verdicts(), winners.begin(), stats::direction);
    }
    return winners;
}

/// The items shown, and the winner of each of their pairs in each column.
using Outcome = std::pair<QStringList, std::string>;

/// A ranking outlives an item that is left out or erased, so one export has it and the next does
/// not.
Outcome outcomeWithout(const QSet<QString>& departed, Outcome whole)
{
    const auto& [shown, winners] = whole;
    const auto stays = [&](const QString& item) { return !departed.contains(item); };
    if (shown.size() == 2 || std::ranges::all_of(shown, stays)) {
        return whole;
    }
    Outcome rest{shown | std::views::filter(stays) | std::ranges::to<QStringList>(), {}};
    for (stats::Call call{0, int(shown.size())}; call.start < winners.size();
         call.start = call.end()) {
        for (int other = 1; other < call.size; ++other) {
            for (int one = 0; one < other; ++one) {
                if (stays(shown[one]) && stays(shown[other])) {
                    rest.second += winners[call.pairAt(one, other)];
                }
            }
        }
    }
    return rest;
}

/// For each row, whether the project has a comparison of the same items with the same winners in
/// these of the table's columns. No comparison accounts for two rows.
std::vector<bool> matchRows(const VerdictTable& table, const Stored& stored,
                            const SharedColumns& columns)
{
    std::map<Outcome, int> unmatched;
    for (const stats::Call call : stored.evidence.calls()) {
        QStringList shown;
        for (const int item : stored.evidence.lineupOf(call)) {
            shown.append(stored.items[item].identifier);
        }
        std::string winners;
        for (const qsizetype feature : columns | std::views::values) {
            for (std::size_t pair = call.start; pair < call.end(); ++pair) {
                winners += char(direction(stored.evidence.verdicts[feature][pair]));
            }
        }
        ++unmatched[outcomeWithout(stored.departed, {shown, winners})];
    }
    std::vector<bool> isKnown;
    for (const VerdictTable::Row& row : table.rows) {
        std::string winners;
        for (const qsizetype column : columns | std::views::keys) {
            winners += winnersIn(row, column);
        }
        isKnown.push_back(unmatched[outcomeWithout(stored.departed, {row.shown, winners})]-- > 0);
    }
    return isKnown;
}

/// Those in which every comparison that the project has of the same items has the same winners.
SharedColumns intactColumns(const VerdictTable& table, const Stored& stored, SharedColumns columns,
                            qsizetype sameItems)
{
    // Many rows tell by their overall winners, or else are another judge's.
    constexpr qsizetype fewRows = 500;
    std::erase_if(columns, [&](const auto& column) {
        return sameItems == 0 || sameItems > fewRows
               || std::ranges::count(matchRows(table, stored, {column}), true) < sameItems;
    });
    return columns;
}

} // namespace

qsizetype dropKnownVerdicts(Project& project, VerdictTable& table)
{
    const Stored stored = storedVerdicts(project, table);
    SharedColumns shared;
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
    if (hasOverall && samePairs >= beyondChance) {
        shared.resize(1);
    } else if (auto intact = intactColumns(table, stored, shared, samePairs);
               2 * intact.size() > shared.size()) {
        shared = std::move(intact);
    }
    const std::vector<bool> isKnown = matchRows(table, stored, shared);
    const auto known = std::ranges::count(isKnown, true);

    // Another judge of the same pairs disagrees somewhere, and one of other pairs shares only a
    // few.
    const bool isOfRankings =
        std::ranges::any_of(table.rows, [](const auto& row) { return row.shown.size() > 2; });
    const auto alike = std::ranges::count_if(
        stored.evidence.calls(), [&](stats::Call call) { return (call.size > 2) == isOfRankings; });
    const bool isMost = 2 * known > std::ssize(table.rows) && 2 * known > alike;
    // A ranking has many winners on each feature, so a few rows that agree in full are already
    // beyond chance.
    qsizetype winners = 0;
    for (const auto& [row, isTwice] : std::views::zip(table.rows, isKnown)) {
        winners += isTwice && isOfRankings ? (row.shown.size() - 1) * std::ssize(shared) : 0;
    }
    const bool isCopy = known >= beyondChance
                            ? known >= samePairs - samePairs / 100
                            : known == samePairs && (isMost || winners >= beyondChance);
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
