#include "core/rubric/scores/ResultsCoding.h"

#include "core/rubric/features/FeatureCoding.h"

#include <QtEndian>

namespace pairmark {

namespace stats {

// JSON has no NaN, so an unknown estimate is null.
static void to_json(Json& json, const Estimate& estimate) // NOLINT(misc-use-anonymous-namespace)
{
    json = estimate.isKnown() ? Json::array({estimate.value, estimate.error}) : Json();
}

static void from_json(const Json& json, Estimate& estimate) // NOLINT(misc-use-anonymous-namespace)
{
    estimate = json.is_null() ? Estimate() : Estimate{json.at(0), json.at(1)};
}

} // namespace stats

namespace {

static_assert(sizeof(stats::Estimate) == 2 * sizeof(quint64));

/// Calls `visit` with each stored field and its name.
void forEachFittedField(auto& fitted, const auto& visit)
{
    visit("feature", fitted.feature);
    visit("reliability", fitted.reliability);
    visit("times_cited", fitted.timesCited);
    visit("is_kept", fitted.isKept);
    visit("beats_chance", fitted.beatsChance);
    visit("scale_variance", fitted.scaleVariance);
    visit("position_biases", fitted.positionBiases);
    visit("clarity_biases", fitted.clarityBiases);
}

Json packFeature(const FittedFeature& fitted)
{
    Json json;
    forEachFittedField(fitted, [&](const char* name, const auto& field) { json[name] = field; });

    json["luck"] = fitted.luck;
    if (fitted.shownScale.isStandard) {
        json["points_per_logit"] = fitted.shownScale.perLogit;
    }
    for (const auto& model : fitted.rankingModels) {
        json["ranking_models"].push_back(
            model ? Json{model->tieGap, model->clearGap, model->idleShare} : Json());
    }
    return json;
}

FittedFeature unpackFeature(const Json& json)
{
    FittedFeature fitted;
    forEachFittedField(fitted, [&](const char* name, auto& field) { json.at(name).get_to(field); });
    // A scale of format 1 has none of these.

    fitted.luck = json.value("luck", 0.0);
    if (json.contains("points_per_logit")) {
        fitted.shownScale = {json.at("points_per_logit"), true};
    }
    for (const Json& model : json.value("ranking_models", Json::array())) {
        fitted.rankingModels.push_back(
            model.is_null()
                ? std::nullopt
                : std::optional(stats::RankingModel{model.at(0), model.at(1), model.at(2)}));
    }
    fitted.rankingModels.resize(fitted.positionBiases.size());
    return fitted;
}

bool isConsistent(const Results& results)
{
    const std::size_t size = results.scored().size();
    const auto hasEveryJudge = [&](const FittedFeature& fitted) {
        return fitted.positionBiases.size() == results.judges.size()
               && fitted.clarityBiases.size() == results.judges.size();
    };
    return !results.judges.empty() && hasEveryJudge(results.overall)
           && std::ranges::all_of(results.features, hasEveryJudge)
           && results.covariance.size() == size
           && std::ranges::all_of(results.covariance,
                                  [&](const auto& row) { return row.size() == size; });
}

} // namespace

QByteArray packScores(const std::vector<stats::Estimate>& scores)
{
    QByteArray blob(qsizetype(scores.size() * sizeof(stats::Estimate)), Qt::Uninitialized);
    qToLittleEndian<quint64>(scores.data(), 2 * std::ssize(scores), blob.data());
    return blob;
}

std::vector<stats::Estimate> unpackScores(const QByteArray& blob)
{
    std::vector<stats::Estimate> scores(blob.size() / sizeof(stats::Estimate));
    if (!scores.empty()) {
        qFromLittleEndian<quint64>(blob.constData(), 2 * std::ssize(scores), scores.data());
    }
    return scores;
}

int packDoubts(const stats::Doubts& doubts)
{
    return (doubts.isCutOff ? 1 : 0) + (doubts.isThin ? 2 : 0) + (doubts.isContradictory ? 4 : 0);
}

stats::Doubts unpackDoubts(int flags)
{
    return {.isCutOff = (flags & 1) != 0,
            .isThin = (flags & 2) != 0,
            .isContradictory = (flags & 4) != 0};
}

QString packSummary(const Results& results)
{
    Json json{{"judges", Json::array()},
              {"overall", packFeature(results.overall)},
              {"features", Json::array()},
              {"covariance", results.covariance},
              {"shared_scale_variance", results.sharedScaleVariance},
              {"converged", results.converged},
              {"is_paired", results.isPaired},
              {"is_averaged", results.isOverallAveraged},

              {"min_reliability", results.minReliability},
              {"preset_reliability", results.presetReliability}};
    for (const auto& [judge, positionBias] : results.judges) {
        json["judges"].push_back(
            {{"kind", judge.kind}, {"name", judge.name}, {"position_bias", positionBias}});
    }
    std::ranges::transform(results.features, std::back_inserter(json["features"]), packFeature);
    return jsonText(json);
}

std::optional<Results> unpackSummary(const QByteArray& json)
try {
    const Json summary = parseJson(json).value_or(Json());
    Results results{.overall = unpackFeature(summary.at("overall")),
                    .covariance = summary.at("covariance").get<stats::Matrix>(),
                    .sharedScaleVariance = summary.value("shared_scale_variance", 0.0),
                    .converged = summary.at("converged"),
                    .minReliability = summary.at("min_reliability"),
                    .presetReliability = summary.at("preset_reliability"),
                    .isPaired = summary.at("is_paired"),
                    .isOverallAveraged = summary.at("is_averaged")};
    for (const Json& judge : summary.at("judges")) {
        results.judges.push_back({{judge.at("kind").get<Judge::Kind>(), stringAt(judge, "/name")},
                                  judge.at("position_bias").get<stats::Estimate>()});
    }
    std::ranges::transform(summary.at("features"), std::back_inserter(results.features),
                           unpackFeature);
    return isConsistent(results) ? std::optional(results) : std::nullopt;
} catch (const Json::exception&) {
    return std::nullopt;
}

} // namespace pairmark
