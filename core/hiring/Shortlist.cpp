#include "core/hiring/Shortlist.h"

#include "core/base/Error.h"
#include "core/base/Text.h"
#include "core/rubric/scores/Standings.h"
#include "core/stats/Ranking.h"

#include <QRegularExpression>

#include <map>
#include <numeric>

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

void addRatios(std::vector<GroupRates>& groups, int GroupRates::* hits, double GroupRates::* ratio)
{
    double known = 0;
    for (const GroupRates& each : groups) {
        known += each.group.isEmpty() ? 0 : each.count;
    }
    const auto counts = [&](const GroupRates& each) {
        return !each.group.isEmpty() && each.count >= minGroupShare * known;
    };
    const auto rateOf = [&](const GroupRates& each) {
        return counts(each) ? double(each.*hits) / each.count : 0;
    };
    const double best = groups.empty() ? 0 : rateOf(std::ranges::max(groups, {}, rateOf));
    for (GroupRates& each : groups) {
        each.*ratio = counts(each) && best > 0 ? rateOf(each) / best : stats::unknown;
    }
}

Impact impactBy(const QStringList& columns, const std::vector<Metadata>& metadata,
                const Results& results, const Shortlist& shortlist)
{
    const auto scoreOf = [&](std::size_t rank) {
        return results.overall.scores[shortlist.candidates[rank].item].value;
    };
    const std::size_t count = shortlist.candidates.size();
    const double median = std::midpoint(scoreOf((count - 1) / 2), scoreOf(count / 2));
    std::map<QString, GroupRates> groups;
    for (std::size_t rank = 0; rank < count; ++rank) {
        QStringList values;
        for (const QString& column : columns) {
            values.append(valueIn(metadata[shortlist.candidates[rank].item], column)
                              .value_or(QString())
                              .simplified());
        }
        const QString name =
            std::ranges::any_of(values, isUndisclosed, foldedName) ? QString() : values.join(u", ");
        GroupRates& group = groups.try_emplace(foldedName(name), GroupRates{name}).first->second;
        ++group.count;
        group.listed += shortlist.candidates[rank].isListed ? 1 : 0;
        group.aboveMedian += scoreOf(rank) > median ? 1 : 0;
    }
    Impact impact{columns.join(u" × ")};
    if (groups.size() > maxGroups) {
        throw inputError(
            Tr::tr("“%1” has more than %2 different values, so it does not name groups.")
                .arg(impact.title, QString::number(maxGroups)));
    }
    std::ranges::transform(groups, std::back_inserter(impact.groups),
                           [](const auto& entry) { return entry.second; });
    std::ranges::stable_sort(impact.groups, {}, [](const GroupRates& each) {
        return std::pair(each.group.isEmpty(), -each.count);
    });
    addRatios(impact.groups, &GroupRates::listed, &GroupRates::listedRatio);
    addRatios(impact.groups, &GroupRates::aboveMedian, &GroupRates::aboveMedianRatio);
    return impact;
}

} // namespace

QString Shortlist::Candidate::standing() const
{
    if (isClose()) {
        return isListed ? Tr::tr("listed; too close to call") : Tr::tr("too close to call");
    }
    return isListed ? Tr::tr("listed") : QString();
}

Shortlist shortlistOf(const Results& results, int size)
{
    requireRankable(results);
    if (results.overall.reliability < stats::usableReliability) {
        throw inputError(Tr::tr("The overall scores are missing or mostly noise, so no shortlist "
                                "follows from them; compare more, or try a more capable judge."));
    }
    Shortlist shortlist{size};
    auto& candidates = shortlist.candidates;
    for (std::size_t item = 0; item < results.items.size(); ++item) {
        if (results.items[item].isLeftOut) {
            continue;
        }
        if (results.overall.scores[item].isKnown() && !results.doubts[item].isCutOff) {
            candidates.push_back({item});
        } else {
            shortlist.unranked.push_back(item);
        }
    }
    if (size < 1 || size > std::ssize(candidates)) {
        throw inputError(
            Tr::tr("The shortlist's size must be between 1 and %1, the number of scored items.")
                .arg(candidates.size()));
    }
    const auto scoreOf = [&](const Shortlist::Candidate& each) {
        return results.overall.scores[each.item];
    };
    std::ranges::stable_sort(candidates, std::greater(),
                             [&](const auto& each) { return scoreOf(each).value; });
    std::vector<stats::Estimate> scores(candidates.size());
    std::ranges::transform(candidates, scores.begin(), scoreOf);
    const std::vector<double> chances = chancesOfTop(scores, size);
    for (std::size_t rank = 0; rank < candidates.size(); ++rank) {
        candidates[rank].chance = chances[rank];
        candidates[rank].isListed = scores[rank].value >= scores[size - 1].value - 1e-9;
    }
    return shortlist;
}

std::vector<Impact> impactsOf(const Results& results, const Shortlist& shortlist,
                              const std::vector<Metadata>& metadata, const QStringList& columns)
{
    std::vector<Impact> impacts;
    for (const QString& column : columns) {
        impacts.push_back(impactBy({column}, metadata, results, shortlist));
    }
    if (columns.size() > 1) {
        impacts.push_back(impactBy(columns, metadata, results, shortlist));
    }
    return impacts;
}

} // namespace pairmark
