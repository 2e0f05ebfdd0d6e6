#include "core/hiring/fairness/Impact.h"

#include "core/base/Error.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"

#include <QRegularExpression>

#include <map>
#include <numeric>
#include <ranges>

namespace pairmark {
namespace {

constexpr double minGroupShare = 0.02;
constexpr std::size_t maxGroups = 200;

bool isUndisclosed(const QString& folded)
{
    static const QRegularExpression silence(
        uR"(^(-|\?|n/?a|unknown|)$|^(un|not )(disclos|specif|stated|provided|known|given)|(prefer|rather|choose) not|n.t (wish|want) to|^decline|^no (answer|response))"_s);
    return folded.contains(silence);
}

using Passes = std::array<bool, allStages.size()>;

/// For each item.
std::vector<Passes> passesOf(const Selection& selection)
{
    const Results& results = selection.results;
    std::vector<double> scores;
    for (std::size_t item = 0; item < results.items.size(); ++item) {
        if (results.isRankable(item)) {
            scores.push_back(results.overall.scores[item].value);
        }
    }
    std::ranges::sort(scores);
    const double median =
        scores.empty() ? 0
                       : std::midpoint(scores[(scores.size() - 1) / 2], scores[scores.size() / 2]);

    std::vector<Passes> passes;
    const Claims& claims = selection.casework.claims;
    for (const auto& [index, item] : std::views::enumerate(results.items)) {
        const DecisionEntry* decision = selection.casework.decisionOn(item.id);
        passes.push_back(
            {!item.isLeftOut && !claims.mustHaves().empty() && claims.meetsAll(item.id), false,
             results.isRankable(index) && results.overall.scores[index].value > median,
             decision != nullptr && decision->disposition == Disposition::Advance});
    }
    for (const Shortlist::Candidate& each : selection.shortlist.candidates) {
        passes[each.item][int(Stage::Listed)] = each.isListed;
    }
    return passes;
}

void addRatios(std::vector<GroupRates>& groups, Stage stage)
{
    double known = 0;
    for (const GroupRates& each : groups) {
        known += each.group.isEmpty() ? 0 : each.count;
    }
    const auto shareOf = [&](const GroupRates& each) {
        return stats::Share{double(each.at(stage).count), double(each.count)};
    };
    auto counted = groups | std::views::filter([&](const GroupRates& each) {
                       return !each.group.isEmpty() && each.count >= minGroupShare * known;
                   });
    const auto best = std::ranges::max_element(
        counted, {}, [&](const GroupRates& each) { return shareOf(each).rate(); });
    if (best == counted.end() || best->at(stage).count == 0) {
        return;
    }
    for (GroupRates& each : counted) {
        each.stages.at(int(stage)).ratio =
            &each == &*best ? stats::Ratio{1} : ratioOf(shareOf(each), shareOf(*best));
    }
}

Impact impactBy(const QStringList& columns, const Selection& selection,
                const std::vector<Passes>& passes)
{
    std::map<QString, GroupRates> groups;
    for (const std::size_t item : selection.applicants) {
        QStringList values;
        for (const QString& column : columns) {
            values.append(
                valueIn(selection.metadata[item], column).value_or(QString()).simplified());
        }
        const QString name =
            std::ranges::any_of(values, isUndisclosed, foldedName) ? QString() : values.join(u", ");
        GroupRates& group = groups.try_emplace(foldedName(name), GroupRates{name}).first->second;
        ++group.count;
        group.leftOut += int(selection.results.items[item].isLeftOut);
        for (auto [passing, hasPassed] : std::views::zip(group.stages, passes[item])) {
            passing.count += int(hasPassed);
        }
    }

    Impact impact{columns.join(u" × "), {std::from_range, groups | std::views::values}};
    if (groups.size() > maxGroups) {
        throw inputError(
            Tr::tr("“%1” has more than %2 different values, so it does not name groups.")
                .arg(impact.title, QString::number(maxGroups)));
    }
    std::ranges::stable_sort(impact.groups, {}, [](const GroupRates& each) {
        return std::pair(each.group.isEmpty(), -each.count);
    });
    for (const Stage stage : allStages) {
        addRatios(impact.groups, stage);
    }
    return impact;
}

} // namespace

std::vector<Impact> impactsOf(const Selection& selection)
{
    const QStringList& columns = selection.choice.groups;
    const std::vector<Passes> passes = passesOf(selection);
    std::vector<Impact> impacts;
    for (const QString& column : columns) {
        impacts.push_back(impactBy({column}, selection, passes));
    }
    if (columns.size() > 1) {
        impacts.push_back(impactBy(columns, selection, passes));
    }
    return impacts;
}

QStringList groupColumnsAmong(QStringList names)
{
    static const QRegularExpression group(
        uR"(^(sex|gender|race|ethnic\w*|disability|veteran|age (group|band|range))\b)"_s);
    names.removeIf([](const QString& name) { return !foldedName(name).contains(group); });
    return names;
}

} // namespace pairmark
