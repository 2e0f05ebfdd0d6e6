#include "core/project/Results.h"

#include "core/project/Query.h"

#include <QtEndian>

namespace pairmark {
namespace {

static_assert(sizeof(stats::Estimate) == 2 * sizeof(quint64));

QByteArray packed(const std::vector<stats::Estimate>& scores)
{
    QByteArray blob(qsizetype(scores.size() * sizeof(stats::Estimate)), Qt::Uninitialized);
    qToLittleEndian<quint64>(scores.data(), qsizetype(2 * scores.size()), blob.data());
    return blob;
}

std::vector<stats::Estimate> unpacked(const QByteArray& blob)
{
    std::vector<stats::Estimate> scores(blob.size() / sizeof(stats::Estimate));
    qFromLittleEndian<quint64>(blob.constData(), qsizetype(2 * scores.size()), scores.data());
    return scores;
}

void storeFeature(Project& project, const FittedFeature& fitted)
{
    Query(project, "INSERT INTO fitted_features VALUES (?, ?, ?, ?, ?)", fitted.feature.id,
          fitted.reliability, fitted.timesCited, fitted.isKept, packed(fitted.scores))
        .run();
}

} // namespace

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

bool Results::isSimulated() const
{
    return std::ranges::find(judges, Judge::Kind::Simulated, &Judge::kind) != judges.end();
}

void storeFit(Project& project, const Results& results)
{
    project.transact([&] {
        Query(project, "INSERT OR REPLACE INTO fit VALUES (1, ?, ?)", results.positionBias,
              results.converged)
            .run();
        Query(project, "DELETE FROM fitted_features").run();
        storeFeature(project, results.overall);
        for (const FittedFeature& fitted : results.features) {
            storeFeature(project, fitted);
        }
    });
}

std::optional<Results> readFit(Project& project)
{
    Query fit(project, "SELECT position_bias, converged FROM fit");
    if (!fit.next()) {
        return std::nullopt;
    }
    Results results{.items = readItems(project), .judges = readJudgesInUse(project)};
    fit.into(results.positionBias, results.converged);

    const std::vector<Feature> features = readFeatures(project);
    Query query(project, "SELECT feature, reliability, times_cited, is_kept, scores "
                         "FROM fitted_features ORDER BY times_cited DESC, feature");
    while (query.next()) {
        FittedFeature fitted;
        QByteArray scores;
        query.into(fitted.feature.id, fitted.reliability, fitted.timesCited, fitted.isKept, scores);
        fitted.scores = unpacked(scores);
        const auto feature = std::ranges::find(features, fitted.feature.id, &Feature::id);
        if (feature == features.end() || fitted.scores.size() != results.items.size()) {
            return std::nullopt; // A fit can always be made again.
        }
        fitted.feature = *feature;
        (feature->id == FeatureId::Overall ? results.overall : results.features.emplace_back()) =
            std::move(fitted);
    }
    if (results.overall.scores.empty()) {
        return std::nullopt;
    }
    return results;
}

void discardFit(Project& project)
{
    // With a WHERE clause, SQLite writes nothing when the row is already gone.
    Query(project, "DELETE FROM fit WHERE id = 1").run();
}

} // namespace pairmark
