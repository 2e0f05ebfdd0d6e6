#include "core/rubric/Scoring.h"

#include "core/base/Tr.h"
#include "core/rubric/Verdicts.h"
#include "core/stats/PaperEstimator.h"

namespace pairmark {
namespace {

stats::Fit estimate(const stats::Evidence& evidence, const FitSettings& settings, Monitor& monitor)
{
    stats::Fit fit = stats::fitPaper(
        evidence, {.ridge = settings.lambda, .shouldStop = [&] { return monitor.isCancelled(); }});
    monitor.throwIfCancelled();
    return fit;
}

bool isKept(const FittedFeature& fitted, double minReliability)
{
    if (fitted.feature.choice != Feature::Choice::Auto) {
        return fitted.feature.choice == Feature::Choice::Keep;
    }
    return fitted.timesCited > 0 && fitted.reliability >= minReliability;
}

/// Stands in for the overall score where no judge named an overall winner.
void averageInto(FittedFeature& overall, const std::vector<const FittedFeature*>& rubric)
{
    double spread = 0;
    double noise = 0;
    for (std::size_t item = 0; item < overall.scores.size(); ++item) {
        double count = 0;
        double sum = 0;
        double variance = 0;
        for (const FittedFeature* fitted : rubric) {
            if (const stats::Estimate score = fitted->scores[item]; score.isKnown()) {
                ++count;
                sum += score.value;
                variance += score.error * score.error;
            }
        }
        if (count > 0) {
            overall.scores[item] = {sum / count, std::sqrt(variance) / count};
            spread += sum * sum / (count * count);
            noise += variance / (count * count);
        }
    }
    overall.reliability = spread > noise ? 1 - noise / spread : 0;
}

} // namespace

std::optional<Results> scoreItems(Project& project, const FitSettings& settings, Monitor& monitor)
{
    auto [items, features, evidence] = deriveVerdicts(project);
    if (evidence.pairs.empty()) {
        return std::nullopt;
    }
    monitor.progress({.activity = Tr::tr("Scoring")});
    stats::Fit fit = estimate(evidence, settings, monitor);

    // A feature keeps the reliability on which it was kept or dropped.
    std::vector<FittedFeature> fitted;
    std::vector<std::vector<stats::Verdict>> keptVerdicts;
    for (std::size_t index = 0; index < features.size(); ++index) {
        const auto cited = std::ranges::count_if(
            evidence.verdicts[index], [](auto verdict) { return direction(verdict) != 0; });
        FittedFeature& entry =
            fitted.emplace_back(FittedFeature{.feature = features[index],
                                              .reliability = fit.features[index].reliability,
                                              .timesCited = int(cited),
                                              .scores = std::move(fit.features[index].scores)});
        entry.isKept =
            entry.feature.id == FeatureId::Overall || isKept(entry, settings.minReliability);
        if (entry.isKept) {
            keptVerdicts.push_back(std::move(evidence.verdicts[index]));
        }
    }
    if (keptVerdicts.size() < fitted.size()) {
        evidence.verdicts = std::move(keptVerdicts);
        fit = estimate(evidence, settings, monitor);
        for (auto refitted = fit.features.begin(); FittedFeature& entry : fitted) {
            if (entry.isKept) {
                entry.scores = std::move(refitted++->scores);
            }
        }
    }

    Results results{.items = std::move(items),
                    .judges = readJudgesInUse(project),
                    .overall = std::move(fitted.front()),
                    .positionBias = fit.positionBias,
                    .converged = fit.converged};
    std::move(fitted.begin() + 1, fitted.end(), std::back_inserter(results.features));
    std::ranges::stable_sort(results.features, std::greater(), &FittedFeature::timesCited);
    if (results.overall.timesCited == 0) {
        averageInto(results.overall, results.rubric());
    }
    return results;
}

} // namespace pairmark
