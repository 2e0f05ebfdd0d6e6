#include "core/scale/Grounds.h"

#include "core/rubric/Settings.h"
#include "core/rubric/features/FeatureCoding.h"
#include "core/scale/published/Published.h"
#include "core/store/Operation.h"
#include "core/store/Project.h"

#include <ranges>

namespace pairmark {
namespace {

void addPair(Verdicts& verdicts, ItemId first, ItemId second, const auto& verdictOn)
{
    const stats::Pair pair{indexOfItem(verdicts.items, first), indexOfItem(verdicts.items, second)};
    if (pair.first >= 0 && pair.second >= 0) { // Either may have been erased.
        verdicts.evidence.pairs.push_back(pair);
        for (const auto& [feature, column] : std::views::enumerate(verdicts.evidence.verdicts)) {
            column.push_back(verdictOn(feature));
        }
    }
}

Grounds emptyGrounds(std::vector<Feature> features, const Results& frozen)
{
    Grounds grounds{.features = features, .verdicts = {.items = frozen.items}};
    std::erase_if(features, [](const Feature& feature) { return feature.mergedInto.has_value(); });
    grounds.verdicts.evidence.verdicts.resize(features.size());
    grounds.verdicts.features = std::move(features);
    return grounds;
}

Grounds storedGrounds(Project& project, const Json& json, const Results& frozen)
{
    Grounds grounds = emptyGrounds(json.at("features").get<std::vector<Feature>>(), frozen);
    std::vector<Wording>& wordings = grounds.wordings.emplace();
    for (const Json& entry : json.at("wordings")) {
        Wording& wording =
            wordings.emplace_back(Wording{.id = entry.at(0), .timesCited = entry.at(1)});
        for (const Json& meaning : entry.at(2)) {
            wording.meanings.push_back({meaning.at(0), meaning.at(1)});
        }
    }
    readWords(project, wordings);

    const auto items = json.at("items").get<std::vector<ItemId>>();
    const auto columns = json.at("verdicts").get<std::vector<std::string>>();
    for (std::size_t pair = 0; pair < items.size() / 2; ++pair) {
        addPair(grounds.verdicts, items[2 * pair], items[2 * pair + 1], [&](std::size_t feature) {
            return stats::Verdict(
                std::clamp(columns.at(feature).at(pair) - '0', 0, stats::verdictKinds - 1));
        });
    }
    return grounds;
}

/// Each item's record has its verdicts, but only on the features that were kept.
Grounds recordedGrounds(Project& project, const Scale& scale, const Results& frozen)
{
    Grounds grounds = emptyGrounds(frozen.scored() | std::views::transform(&FittedFeature::feature)
                                       | std::ranges::to<std::vector>(),
                                   frozen);
    for (const Item& item : frozen.items) {
        for (const Encounter& encounter : readRecord(project, scale, item)) {
            if (encounter.wasFirst) {
                addPair(grounds.verdicts, item.id, encounter.other,
                        [&](std::size_t feature) { return encounter.verdicts.at(feature); });
            }
        }
    }
    return grounds;
}

QString codedGrounds(Project& project, const Verdicts& verdicts)
{
    Json wordings = Json::array();
    for (const Wording& wording : readWordings(project)) {
        Json meanings = Json::array();
        for (const auto& [feature, isReversed] : wording.meanings) {
            meanings.push_back(Json::array({feature, isReversed}));
        }
        wordings.push_back(Json::array({wording.id, wording.timesCited, meanings}));
    }
    std::vector<ItemId> items;
    for (const auto [first, second] : verdicts.evidence.pairs) {
        items.insert(items.end(), {verdicts.items[first].id, verdicts.items[second].id});
    }
    std::vector<std::string> columns;
    columns.reserve(verdicts.features.size());
    for (const std::vector<stats::Verdict>& column : verdicts.evidence.verdicts) {
        columns.emplace_back(std::from_range,
                             column | std::views::transform([](stats::Verdict verdict) {
                                 return char('0' + int(verdict));
                             }));
    }
    const FitSettings fit = readSettings(project).fit;
    return jsonText({{"features", readFeatures(project)},
                     {"wordings", wordings},
                     {"items", items},
                     {"verdicts", columns},
                     {"estimator", fit.estimator},
                     {"lambda", fit.lambda},
                     {"min_reliability", fit.minReliability}});
}

} // namespace

void freezeGrounds(Project& project, ScaleId scale, const Verdicts& verdicts)
{
    storeGrounds(project, scale, codedGrounds(project, verdicts));
}

Verdicts verdictsApartFromTrials(Project& project, ScaleId scale)
{
    Verdicts verdicts = deriveVerdicts(project);
    verdicts.keepPairs(
        [&](std::size_t pair) { return verdicts.sources[pair].origin != qint64(scale); });
    return verdicts;
}

bool hasSameGrounds(Project& project, ScaleId scale)
{
    const std::optional<QByteArray> stored = readStoredGrounds(project, scale);
    return stored
           && stored == codedGrounds(project, verdictsApartFromTrials(project, scale)).toUtf8();
}

Grounds groundsOf(Project& project, const Results& results)
{
    Grounds grounds;
    snapshot(project, [&] {
        const std::optional<Scale> scale = scaleOf(project, results);
        const std::optional<QByteArray> stored =
            scale ? readStoredGrounds(project, scale->id) : std::nullopt;
        if (stored) {
            grounds = storedGrounds(project, parseJson(*stored).value_or(Json()), results);
        } else if (scale
                   && (results.isBorrowed || results.change != Results::Change::None
                       || readScaleNames(project).back() != results.scale)) {
            grounds = recordedGrounds(project, *scale, results);
        } else {
            grounds = {readFeatures(project), readWordings(project),
                       scale ? verdictsApartFromTrials(project, scale->id)
                             : deriveVerdicts(project)};
        }
    });
    return grounds;
}

} // namespace pairmark
