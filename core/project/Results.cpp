#include "core/project/Results.h"

#include "core/project/Query.h"
#include "core/project/ResultsCoding.h"

#include <ranges>

namespace pairmark {

std::vector<const FittedFeature*> Results::rubric() const
{
    std::vector<const FittedFeature*> kept;
    for (const FittedFeature& fitted : features) {
        if (fitted.isKept) {
            kept.push_back(&fitted);
        }
    }
    return kept;
}

std::vector<const FittedFeature*> Results::scored() const
{
    std::vector<const FittedFeature*> all = rubric();
    all.insert(all.begin(), &overall);
    return all;
}

std::vector<stats::Estimate> Results::scoresOf(std::size_t item) const
{
    return scored() | std::views::transform([item](const FittedFeature* fitted) {
               return fitted->scores[item];
           })
           | std::ranges::to<std::vector>();
}

bool Results::isWeighted() const
{
    return std::ranges::any_of(
        rubric(), [](const FittedFeature* fitted) { return fitted->feature.weight.has_value(); });
}

bool Results::isRankable(std::size_t item) const
{
    return overall.scores[item].isKnown() && !isPaired && !doubts[item].isCutOff
           && !items[item].isLeftOut;
}

double Results::weightOf(const Feature& feature) const
{
    return isWeighted() ? feature.weight.value_or(overall.feature.weight.value_or(1)) : 1;
}

std::vector<double> Results::weights() const
{
    std::vector<double> all{0};
    for (const FittedFeature* fitted : rubric()) {
        all.push_back(weightOf(fitted->feature));
    }
    return all;
}

bool Results::isSimulated() const
{
    return std::ranges::any_of(judges, [](const FittedJudge& fitted) {
        return fitted.judge.kind == Judge::Kind::Simulated;
    });
}

Results unscoredResults(Project& project)
{
    Results results{.items = readItems(project),
                    .overall = {.feature = readFeatures(project).front()},
                    .covariance = {{1}},
                    .converged = true};
    results.doubts.resize(results.items.size());
    results.isLate.resize(results.items.size());
    results.overall.scores.resize(results.items.size());
    return results;
}

void storeFit(Project& project, const Results& results)
{
    QByteArray doubts;
    std::ranges::transform(results.doubts, std::back_inserter(doubts), packDoubts);
    const auto storeScores = [&](const FittedFeature& fitted) {
        Query(project, "INSERT INTO fitted_scores VALUES (?1, ?2, checksum(?2))", fitted.feature.id,
              packScores(fitted.scores))
            .run();
    };
    project.derive([&] {
        Query(project, "INSERT OR REPLACE INTO fit VALUES (1, ?1, ?2, checksum(?1, ?2))",
              packSummary(results), doubts)
            .run();
        Query(project, "DELETE FROM fitted_scores").run();
        storeScores(results.overall);
        std::ranges::for_each(results.features, storeScores);
    });
}

std::optional<Results> readFit(Project& project)
{
    // A fit can always be made again, so one that is not whole just counts as missing.
    Query fit(project,
              "SELECT summary, doubts FROM fit WHERE checksum = checksum(summary, doubts)");
    std::optional<Results> stored =
        fit.next() ? unpackSummary(fit.get<QByteArray>(0)) : std::nullopt;
    if (!stored) {
        return std::nullopt;
    }
    Results& results = *stored;
    results.items = readItems(project);
    results.isLate.resize(results.items.size());
    std::ranges::transform(fit.get<QByteArray>(1), std::back_inserter(results.doubts),
                           unpackDoubts);

    const auto complete = [&](FittedFeature& fitted) {
        fitted.scores = unpackScores(Query(project,
                                           "SELECT scores FROM fitted_scores WHERE feature = ? AND "
                                           "checksum = checksum(scores)",
                                           fitted.feature.id)
                                         .first<QByteArray>()
                                         .value_or(QByteArray()));
        return fitted.scores.size() == results.items.size();
    };
    if (results.doubts.size() != results.items.size() || !complete(results.overall)
        || !std::ranges::all_of(results.features, complete)) {
        return std::nullopt;
    }
    return stored;
}

} // namespace pairmark
