#include "core/scale/Grounds.h"

#include "core/rubric/Settings.h"
#include "core/rubric/features/FeatureCoding.h"
#include "core/scale/published/Published.h"
#include "core/store/Operation.h"
#include "core/store/Project.h"

#include <ranges>

namespace pairmark {
namespace {

/// Any of the items may have been erased.
void addCall(Verdicts& verdicts, std::span<const ItemId> shown,
             std::span<const stats::Verdict> given)
{
    verdicts.evidence.add(shown | std::views::transform([&](ItemId id) {
                              return indexOfItem(verdicts.items, id);
                          }) | std::ranges::to<std::vector>(),
                          given);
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

    const auto columns = json.at("verdicts").get<std::vector<std::string>>();
    std::size_t start = 0;
    for (const auto& shown : json.at("shown").get<std::vector<std::vector<ItemId>>>()) {
        const std::size_t pairs = stats::pairsAmong(shown.size());
        std::vector<stats::Verdict> given;
        for (const std::string& column : columns) {
            std::ranges::transform(column.substr(start, pairs), std::back_inserter(given),
                                   verdictOf);
        }
        given.resize(grounds.verdicts.features.size() * pairs);
        addCall(grounds.verdicts, shown, given);
        start += pairs;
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
            if (encounter.place == 0) {
                auto shown = encounter.shown | std::views::transform(&Encounter::Shown::item)
                             | std::ranges::to<std::vector>();
                shown.front() = item.id;
                addCall(grounds.verdicts, shown, encounter.verdicts);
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
    std::vector<std::vector<ItemId>> shown;
    for (const stats::Call call : verdicts.evidence.calls()) {
        shown.emplace_back(std::from_range,
                           verdicts.evidence.lineupOf(call) | std::views::transform([&](int item) {
                               return verdicts.items[item].id;
                           }));
    }
    std::vector<std::string> columns;
    columns.reserve(verdicts.features.size());
    for (const std::vector<stats::Verdict>& column : verdicts.evidence.verdicts) {
        columns.emplace_back(std::from_range, column | std::views::transform(characterOf));
    }
    const FitSettings fit = readSettings(project).fit;
    return jsonText({{"features", readFeatures(project)},
                     {"wordings", wordings},
                     {"shown", shown},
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
