#include "core/traits/TraitSteps.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/hiring/Shortlist.h"
#include "core/items/Workload.h"
#include "core/judge/JudgeSettings.h"
#include "core/judge/Judging.h"
#include "core/judge/protocols/Endpoint.h"
#include "core/rubric/Settings.h"
#include "core/rubric/features/FeatureEdits.h"
#include "core/scale/published/Published.h"
#include "core/store/Operation.h"
#include "core/store/Project.h"
#include "core/traits/PreferenceModel.h"
#include "core/traits/Proposals.h"
#include "core/traits/Selecting.h"
#include "core/traits/TraitModels.h"
#include "core/traits/TraitResults.h"

#include <QFileInfo>

#include <set>

namespace pairmark {
namespace {

constexpr int minItems = 10;
constexpr int usualStatementLength = 50;

TraitSettings checked(TraitSettings settings)
{
    requireWithin(settings.wanted, 1, 200, Tr::tr("The number of traits"));
    requireWithin(settings.sampleSize, minItems, 2000, Tr::tr("The size of the sample"));
    requireWithin(settings.contrasts, 0, 20, Tr::tr("The number of texts to contrast with"));
    requireWithin(settings.proposals, 1, 20, Tr::tr("The number of proposals for each item"));
    requireWithin(settings.candidates, 0, 2000, Tr::tr("The number of candidates"));
    requireWithin(settings.perCall, 1, 50, Tr::tr("The number of traits in a call"));
    requireWithin(settings.minShare, 0, 1, Tr::tr("The least share that a trait is true of"));
    requireWithin(settings.scoredWords, 5, 2000, Tr::tr("The number of words to score"));
    requireWithin(settings.top, 0, 1e6, Tr::tr("The shortlist's size"));
    if (!settings.where.isEmpty() && !settings.where.contains(u'=')) {
        throw inputError(Tr::tr("“%1” is not of the form COLUMN=VALUE.").arg(settings.where));
    }
    return settings;
}

std::vector<Item> judgedItems(Project& project)
{
    std::vector<Item> items = readItems(project);
    std::erase_if(items, [](const Item& item) { return !item.judgedText(); });
    return items;
}

/// The items that traits are found on. One that is in the sample mostly stays so as the pile grows.
std::vector<Item> sampleOf(Project& project, const TraitSettings& settings, Monitor& monitor)
{
    std::vector<Item> items = judgedItems(project);
    if (settings.top > 0) {
        const Results results = publishedResults(project, monitor);
        std::set<ItemId> listed;
        for (const Shortlist::Candidate& each : shortlistOf(results, settings.top).candidates) {
            listed.insert(each.isListed ? results.items[each.item].id : ItemId{});
        }
        std::erase_if(items, [&](const Item& item) { return !listed.contains(item.id); });
    }
    if (const QString column = settings.where.section(u'=', 0, 0); !settings.where.isEmpty()) {
        requireMetadata(project, {column});
        std::erase_if(items, [&](const Item& item) {
            return foldedName(
                       valueIn(readDetails(project, item.id).metadata, column).value_or(QString()))
                   != foldedName(settings.where.section(u'=', 1));
        });
    }
    if (items.size() < minItems) {
        throw inputError(
            Tr::tr("Finding traits needs at least %1 items with text, and there are %2.")
                .arg(minItems)
                .arg(items.size()));
    }
    const QByteArray seed = QByteArray::number(readSettings(project).seed) + ' ';
    std::map<QByteArray, Item> lots;
    for (const Item& item : items) {
        lots[sha256(seed + QByteArray::number(qint64(item.id)))] = item;
    }
    std::ranges::transform(lots, items.begin(), [](const auto& lot) { return lot.second; });
    items.resize(std::min<std::size_t>(items.size(), settings.sampleSize));
    std::ranges::sort(items, {}, &Item::id);
    return items;
}

int candidateCount(const TraitSettings& settings, const std::vector<Item>& sample)
{
    return settings.candidates > 0 ? settings.candidates : int(sample.size());
}

Workload readingWork(Reading reading, qint64 calls, int perCall)
{
    const int length = reading == Reading::Check ? usualStatementLength : 3 * usualStatementLength;
    return {.calls = calls,
            .prompt = readingPrompt(reading, perCall),
            .sharedText = QString(qsizetype(perCall) * length, u'x'),
            .answerTokens = 6.0 * perCall,
            .textsPerCall = 1};
}

std::vector<Trait> requireListed(Project& project)
{
    std::vector<Trait> traits = readTraits(project, Trait::Stage::Listed);
    if (traits.empty()) {
        throw inputError(Tr::tr("There are no traits yet; find some, or add your own."));
    }
    return traits;
}

std::vector<Trait> numbered(Project& project, const std::vector<int>& numbers)
{
    const std::vector<Trait> listed = requireListed(project);
    std::vector<Trait> traits;
    for (const int number : numbers) {
        requireWithin(number, 1, double(listed.size()), Tr::tr("A trait's number"));
        traits.push_back(listed[number - 1]);
    }
    return traits;
}

} // namespace

void saveTraitSettings(Project& project, TraitSettings settings)
{
    for (QString* model : {&settings.embedder, &settings.scorer}) {
        *model = namesModelFile(model->trimmed()) ? QFileInfo(model->trimmed()).absoluteFilePath()
                                                  : model->trimmed();
    }
    const bool isRemote =
        !settings.scorerEndpoint.trimmed().isEmpty() && !namesModelFile(settings.scorer);
    settings.scorerEndpoint = isRemote ? Endpoint(settings.scorerEndpoint).text() : QString();
    if (checked(settings) != readTraitSettings(project)) {
        perform(project, Tr::tr("change the settings"),
                [&] { writeTraitSettings(project, settings); });
    }
}

QString previewFindingTraits(Project& project, Delivery delivery, Monitor& monitor)
{
    const TraitSettings settings = checked(readTraitSettings(project));
    const QString scoring = scoringDestination(project, settings);
    const std::vector<Item> sample = sampleOf(project, settings, monitor);
    const auto callsFor = [&](int traits) {
        return qint64((traits + settings.perCall - 1) / settings.perCall);
    };
    const qint64 proposals = std::ranges::count_if(
        sample, [&](const Item& item) { return readProposals(project, item).empty(); });
    const qint64 checks =
        std::ssize(sample) * callsFor(candidateCount(settings, sample))
        + (std::ssize(judgedItems(project)) - std::ssize(sample)) * callsFor(settings.wanted);
    const Workload proposing{.calls = proposals,
                             .prompt = proposalPrompt(settings.proposals),
                             .answerTokens = 14.0 * settings.proposals,
                             .textsPerCall = settings.contrasts + 1.0};
    return previewWork(
               project, checkedJudgeSettings(project), delivery,
               {proposing, readingWork(Reading::Check, checks, settings.perCall)},
               Tr::tr("Up to %Ln call(s) to propose and check traits, less any already answered.",
                      nullptr, int(proposals + checks)))
               .text
           + u' ' + scoring;
}

void findTraits(Project& project, const Access& access, Monitor& monitor)
{
    const TraitSettings settings = checked(readTraitSettings(project));
    const Settings general = checkedSettings(project);
    const std::vector<Item> sample = sampleOf(project, settings, monitor);
    // All three are opened first, so that nothing is paid for in a run that could not finish.
    const Pipeline scorer = openScorer(project, settings, access, monitor);
    const Pipeline embedder = openTraitEmbedder(project, settings, access, monitor);
    const Pipeline judge = openPipeline(project, general.judge, access, monitor);
    monitor.announce(previewFindingTraits(project, access.delivery, monitor));

    proposeTraits(judge, sample, settings, general.seed);
    const std::vector<Trait> candidates =
        thinOut(embedder, sample, candidateCount(settings, sample), general.seed);
    selectTraits(scorer, candidates,
                 takeReadings(judge, candidates, Reading::Check, sample, settings.perCall), sample,
                 settings);
    takeReadings(judge, readTraits(project, Trait::Stage::Listed), Reading::Check,
                 judgedItems(project), settings.perCall);
}

QString previewReadingTraits(Project& project, Reading reading, Delivery delivery)
{
    const int perCall = checked(readTraitSettings(project)).perCall;
    const qint64 calls = countMissingCalls(
        readValues(project, requireListed(project), reading, judgedItems(project)), perCall);
    return calls == 0 ? Tr::tr("No answers are missing.")
                      : previewWork(project, checkedJudgeSettings(project), delivery,
                                    {readingWork(reading, calls, perCall)},
                                    Tr::tr("%Ln call(s) to make.", nullptr, int(calls)))
                            .text;
}

void readListedTraits(Project& project, Reading reading, const Access& access, Monitor& monitor)
{
    const int perCall = checked(readTraitSettings(project)).perCall;
    const std::vector<Item> items = judgedItems(project);
    std::vector<Trait> traits = requireListed(project);
    if (countMissingCalls(readValues(project, traits, reading, items), perCall) == 0) {
        return;
    }
    const Pipeline judge = openPipeline(project, checkedJudgeSettings(project), access, monitor);
    monitor.announce(previewReadingTraits(project, reading, access.delivery));
    if (reading == Reading::Rating) {
        describeExtremes(judge, traits, perCall);
    }
    takeReadings(judge, traits, reading, items, perCall);
}

void addOwnTraits(Project& project, const QStringList& statements)
{
    perform(project, Tr::tr("add a trait"), [&] {
        for (const QString& statement : statements) {
            requireWithin(double(statement.simplified().size()), 1, maxStatementLength,
                          Tr::tr("The number of characters in a trait"));
            listTrait(project, storeTrait(project, statement.simplified()));
        }
    });
}

void removeOwnTraits(Project& project, const std::vector<int>& numbers)
{
    perform(project, Tr::tr("remove a trait"), [&] {
        for (const Trait& trait : numbered(project, numbers)) {
            if (trait.perplexity) {
                throw inputError(Tr::tr("“%1” was selected, and the later traits' gains rest on "
                                        "it, so it cannot be removed.")
                                     .arg(trait.statement));
            }
            unlistTrait(project, trait.id);
        }
    });
}

QString addTraitsToRubric(Project& project, const std::vector<int>& numbers)
{
    std::vector<Feature> features;
    for (const Trait& trait : numbered(project, numbers)) {
        const QString name =
            trait.statement.endsWith(u'.') ? trait.statement.chopped(1) : trait.statement;
        features.push_back({.name = excerpt(name, 58),
                            .description = trait.statement,
                            .low = trait.low,
                            .high = trait.high});
    }
    addOwnFeatures(project, features);
    return Tr::tr("Added %Ln trait(s) to the rubric; run the comparisons for scores.", nullptr,
                  int(features.size()));
}

Findings traitFindings(Project& project)
{
    TraitResults results = readTraitResults(project, readItems(project));
    Report report = traitsReport(results);
    return {std::move(report), std::bind_front(tables::traits, std::move(results))};
}

TableFiller traitGrid(Project& project, Trait::Stage stage, const std::vector<int>& required)
{
    std::vector<int> indices;
    for (const int number : required) {
        numbered(project, {number});
        indices.push_back(number - 1);
    }
    std::vector<Item> items = readItems(project);
    TraitResults results = readTraitResults(project, items, stage);
    std::vector<std::size_t> rows = results.itemsWith(indices, items.size());
    return std::bind_front(tables::traitGrid, std::move(results), std::move(items),
                           std::move(rows));
}

void requireOutcome(Project& project, const QString& column)
{
    readOutcome(project, readItems(project), column);
}

Findings preferenceFindings(Project& project, const QString& column)
{
    requireListed(project);
    PreferenceModel model;
    snapshot(project, [&] { model = modelPreferences(project, column); });
    Report report = preferenceReport(model);
    return {std::move(report), std::bind_front(tables::preferenceRanking, std::move(model))};
}

} // namespace pairmark
