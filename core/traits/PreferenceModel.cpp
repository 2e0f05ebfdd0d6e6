#include "core/traits/PreferenceModel.h"

#include "core/base/Error.h"
#include "core/base/Text.h"
#include "core/traits/Traits.h"

#include <QLocale>

#include <map>
#include <numeric>

namespace pairmark {
namespace {

constexpr double minSd = 1;
constexpr std::size_t minCasesToHalve = 60;
constexpr std::size_t shownItems = 10;

/// The mean and the SD of those that are not NaN.
std::pair<double, double> spreadOf(std::vector<double> values)
{
    std::erase_if(values, [](double value) { return std::isnan(value); });
    const double mean = std::reduce(values.begin(), values.end()) / double(values.size());
    const double square = std::inner_product(values.begin(), values.end(), values.begin(), 0.0)
                          / double(values.size());
    return {mean, std::sqrt(std::max(0.0, square - mean * mean))};
}

std::vector<double> scoresBy(const stats::Regression& regression,
                             const std::vector<Predictor>& predictors)
{
    std::vector<double> scores(predictors.front().values.size());
    std::vector<double> row(predictors.size());
    for (std::size_t item = 0; item < scores.size(); ++item) {
        std::ranges::transform(predictors, row.begin(),
                               [&](const Predictor& each) { return each.values[item].value; });
        scores[item] = regression.predict(row);
    }
    return scores;
}

/// From the highest down, without those that have none.
std::vector<std::size_t> rankingBy(const std::vector<double>& scores)
{
    std::vector<std::size_t> order(scores.size());
    std::ranges::iota(order, 0);
    std::erase_if(order, [&](std::size_t item) { return std::isnan(scores[item]); });
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t item) { return scores[item]; });
    return order;
}

std::vector<PreferenceModel::BestOf> checkBestOf(const KnownOutcome& outcome,
                                                 const std::vector<Predictor>& predictors)
{
    std::array<KnownOutcome, 2> halves{outcome, outcome};
    std::map<int, std::size_t> halfOfGroup;
    for (const KnownOutcome::Case& each : outcome.cases) {
        halfOfGroup.try_emplace(each.group, halfOfGroup.size() % 2);
    }
    std::array<std::vector<double>, 2> scores;
    for (std::size_t half = 0; half < 2; ++half) {
        std::erase_if(halves.at(half).cases, [&](const KnownOutcome::Case& each) {
            return halfOfGroup[each.group] != half;
        });
        if (halves.at(half).cases.empty()) {
            return {};
        }
        scores.at(half) =
            scoresBy(regress(observationsOf(halves.at(half), predictors)), predictors);
        const auto [mean, sd] = spreadOf(scores.at(half));
        for (double& score : scores.at(half)) {
            score = (score - mean) / std::max(sd, 1e-12);
        }
    }
    std::vector<PreferenceModel::BestOf> checks;
    for (int size = 2; size <= 32; size *= 2) {
        PreferenceModel::BestOf& check = checks.emplace_back(PreferenceModel::BestOf{size});
        for (std::size_t picker = 0; picker < 2; ++picker) {
            const std::vector<std::size_t> order = rankingBy(scores.at(picker));
            // The chance that none of the draws is among the first `rank`.
            const auto missing = [&](std::size_t rank) {
                return std::pow(1 - double(rank) / double(order.size()), size);
            };
            for (std::size_t rank = 0; rank < order.size(); ++rank) {
                const double chance = (missing(rank) - missing(rank + 1)) / 2;
                check.own += chance * scores.at(picker)[order[rank]];
                check.other += chance * scores.at(1 - picker)[order[rank]];
            }
        }
    }
    return checks;
}

} // namespace

PreferenceModel modelPreferences(Project& project, const QString& column)
{
    PreferenceModel result{readItems(project)};
    KnownOutcome outcome = readOutcome(project, result.items, column);
    std::vector<Predictor> predictors;
    for (const Trait& trait : readTraits(project, Trait::Stage::Listed)) {
        Predictor predictor{trait.statement};
        std::vector<double> ratings;
        for (const qint8 rating : readValues(project, trait.id, Reading::Rating, result.items)) {
            predictor.values.push_back(
                {ratings.emplace_back(rating == notRead ? stats::unknown : rating), 0});
        }
        const auto [mean, sd] = spreadOf(ratings);
        if (std::isnan(mean)) {
            throw inputError(
                Tr::tr("The items have not been rated on “%1” yet.").arg(trait.statement));
        }
        sd < minSd ? result.flatTraits.append(trait.statement)
                   : predictors.push_back(std::move(predictor));
    }
    result.model = modelOutcome(std::move(outcome), result.items, predictors);
    result.scores = scoresBy(result.model.regression, predictors);
    if (result.model.outcome.cases.size() >= minCasesToHalve) {
        result.checks = checkBestOf(result.model.outcome, predictors);
    }
    return result;
}

Report preferenceReport(const PreferenceModel& preferences)
{
    const auto number = [](double value) { return decimalText(value, 2); };
    Report report{Tr::tr("Traits that foretell %1").arg(preferences.model.outcome.name)};
    addOutcomeModel(report, preferences.model);
    if (!preferences.flatTraits.isEmpty()) {
        report.note(Tr::tr("Left out, because their ratings hardly vary: %1")
                        .arg(quotedList(preferences.flatTraits)));
    }
    if (!preferences.checks.empty()) {
        report.heading(Tr::tr("Does it hold up when used to choose?"));
        Report::Grid grid{
            {Tr::tr("Best of"), Tr::tr("By the model that chose"), Tr::tr("By the other")}};
        for (const auto& [size, own, other] : preferences.checks) {
            grid.rows.append({QString::number(size), number(own), number(other)});
        }
        report.add(grid);
        report.note(Tr::tr("Two models, from separate halves of the cases. One picks the best of "
                           "several random items, and both score it, in SDs above the mean. "
                           "The closer the two columns, the more the choice can be trusted."));
    }
    report.heading(Tr::tr("The highest ranked"));
    Report::Grid top{{Tr::tr("Item"), Tr::tr("Score")}};
    for (const std::size_t item : rankingBy(preferences.scores)) {
        if (std::cmp_less(top.rows.size(), shownItems)) {
            top.rows.append({preferences.items[item].label(), number(preferences.scores[item])});
        }
    }
    report.add(top);
    return report;
}

void tables::preferenceRanking(const PreferenceModel& preferences, TableWriter& table)
{
    table.texts(u"item,name,score"_s.split(u',')).endRow();
    for (const std::size_t item : rankingBy(preferences.scores)) {
        table.text(preferences.items[item].identifier)
            .text(preferences.items[item].name)
            .number(preferences.scores[item], 4)
            .endRow();
    }
}

} // namespace pairmark
