#include "core/rubric/verdicts/OwnVerdicts.h"

#include "core/base/Error.h"
#include "core/judge/Judges.h"
#include "core/stats/Random.h"
#include "core/store/Operation.h"
#include "core/store/Project.h"
#include "core/store/Texts.h"

#include <set>

namespace pairmark {
namespace {

const QByteArray signature = "own verdicts"_ba;

std::vector<Comparison> ownComparisons(Project& project)
{
    const std::optional<QuestionId> question = findQuestion(project, signature);
    return question ? readAnswersTo(project, *question) : std::vector<Comparison>();
}

} // namespace

std::vector<OwnVerdict> readOwnVerdicts(Project& project)
{
    std::vector<OwnVerdict> verdicts;
    for (const Comparison& each : ownComparisons(project)) {
        verdicts.push_back({each.readings.front().item, each.readings.back().item,
                            each.verdicts == std::string{verdictCode::first}});
    }
    return verdicts;
}

void addOwnVerdict(Project& project, const OwnVerdict& verdict)
{
    const std::vector<Item> items = readItems(project);
    const auto standInOf = [&](ItemId id) { return items.at(indexOfItem(items, id)).standIn(); };
    const ItemId first = standInOf(verdict.first);
    const ItemId second = standInOf(verdict.second);
    if (first == second) {
        throw inputError(Tr::tr("An item cannot be compared with itself."));
    }
    perform(project, Tr::tr("judge a pair"), [&] {
        // A change of mind is not a second verdict.
        for (const Comparison& earlier : ownComparisons(project)) {
            if (std::minmax(earlier.readings.front().item, earlier.readings.back().item)
                == std::minmax(first, second)) {
                removeComparison(project, earlier.id);
            }
        }
        const Question question{.judge = storeJudge(project, {Judge::Kind::Person, u"reviewer"_s}),
                                .context = storeText(project, {}),
                                .features = {{FeatureId::Overall}}};
        addComparison(
            project,
            {.question = storeQuestion(project, question, signature),
             .readings = {{verdict.first}, {verdict.second}},
             .verdicts = std::string{verdict.firstWins ? verdictCode::first : verdictCode::second}},
            true);
    });
}

void undoOwnVerdict(Project& project)
{
    const std::vector<Comparison> own = ownComparisons(project);
    if (own.empty()) {
        throw inputError(Tr::tr("You have not judged any pair."));
    }
    perform(project, Tr::tr("take a verdict back"),
            [&] { removeComparison(project, own.back().id); });
}

std::optional<stats::Pair> nextPairToJudge(const std::vector<Item>& items,
                                           const std::vector<OwnVerdict>& earlier, int skips)
{
    std::set<std::pair<ItemId, ItemId>> judged;
    std::vector<int> timesSeen(items.size());
    for (const auto& [first, second, firstWins] : earlier) {
        judged.insert(std::minmax(first, second));
        for (const int index : {indexOfItem(items, first), indexOfItem(items, second)}) {
            if (index >= 0) {
                ++timesSeen[index];
            }
        }
    }
    std::vector<int> order;
    for (int index = 0; const Item& item : items) {
        if (item.judgedText() && !item.twinOf) {
            order.push_back(index);
        }
        ++index;
    }
    stats::Random random(earlier.size() * 1000 + skips);
    random.shuffle(order);
    std::ranges::stable_sort(order, {},
                             [&](int index) { return skips > 2 ? 0 : timesSeen[index]; });
    for (std::size_t one = 0; one < order.size(); ++one) {
        for (std::size_t other = one + 1; other < order.size(); ++other) {
            const stats::Pair pair{order[one], order[other]};
            if (!judged.contains(std::minmax(items[pair.first].id, items[pair.second].id))) {
                return random.chance(0.5) ? pair : stats::Pair{pair.second, pair.first};
            }
        }
    }
    return std::nullopt;
}

void judgePair(Project& project, const QString& first, const QString& second, bool firstWins)
{
    const std::vector<Item> items = readItems(project);
    const auto idOf = [&](const QString& label) {
        const Item& item = items[findItem(items, label)];
        if (!item.judgedText()) {
            throw inputError(
                Tr::tr("An item that has no text, or is left out, cannot be compared."));
        }
        return item.id;
    };
    addOwnVerdict(project, {idOf(first), idOf(second), firstWins});
}

} // namespace pairmark
