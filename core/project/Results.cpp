#include "core/project/Results.h"

#include "core/project/Query.h"
#include "core/project/ResultsCoding.h"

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

bool Results::isWeighted() const
{
    return std::ranges::any_of(
        rubric(), [](const FittedFeature* fitted) { return fitted->feature.weight.has_value(); });
}

bool Results::isOverallAveraged() const
{
    const auto isExcluded = [&](const FittedFeature& fitted) {
        const bool isDropped =
            fitted.feature.choice == Feature::Choice::Drop && fitted.reliability >= minReliability;
        const bool isBarred =
            fitted.feature.isBarred() && fitted.feature.origin == Feature::Origin::Discovered;
        return fitted.timesCited > 0 && (isDropped || isBarred);
    };
    const bool hasVerdicts = std::ranges::any_of(
        rubric(), [](const FittedFeature* fitted) { return fitted->timesCited > 0; });
    return overall.timesCited == 0 || isWeighted()
           || (hasVerdicts && std::ranges::any_of(features, isExcluded));
}

bool Results::isRankable(std::size_t item) const
{
    return overall.scores[item].isKnown() && !isPaired && !doubts[item].isCutOff;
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

void storeFit(Project& project, const Results& results)
{
    QByteArray doubts;
    std::ranges::transform(results.doubts, std::back_inserter(doubts), packDoubts);
    const auto storeScores = [&](const FittedFeature& fitted) {
        Query(project, "INSERT INTO fitted_scores VALUES (?, ?)", fitted.feature.id,
              packScores(fitted.scores))
            .run();
    };
    project.transact([&] {
        Query(project, "INSERT OR REPLACE INTO fit VALUES (1, ?, ?)", packSummary(results), doubts)
            .run();
        Query(project, "DELETE FROM fitted_scores").run();
        storeScores(results.overall);
        std::ranges::for_each(results.features, storeScores);
    });
}

std::optional<Results> readFit(Project& project)
{
    // A fit can always be made again, so one that is not whole just counts as missing.
    Query fit(project, "SELECT summary, doubts FROM fit");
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
        fitted.scores = unpackScores(
            Query(project, "SELECT scores FROM fitted_scores WHERE feature = ?", fitted.feature.id)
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

void discardFit(Project& project)
{
    // With a WHERE clause, SQLite writes nothing when the row is already gone.
    Query(project, "DELETE FROM fit WHERE id = 1").run();
}

} // namespace pairmark
