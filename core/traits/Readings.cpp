#include "core/traits/Readings.h"

#include "core/base/Tr.h"
#include "core/items/Preferences.h"
#include "core/judge/Schema.h"
#include "core/store/Operation.h"
#include "core/store/Project.h"
#include "core/store/Texts.h"

#include <map>

namespace pairmark {
namespace {

using Batch = std::vector<std::size_t>; ///< Into the traits.

QStringList numbersUpTo(std::size_t count)
{
    QStringList numbers;
    for (std::size_t number = 1; number <= count; ++number) {
        numbers.append(QString::number(number));
    }
    return numbers;
}

std::vector<Batch> batchesOf(std::size_t count, int perCall,
                             const std::function<bool(std::size_t)>& isWanted)
{
    std::vector<Batch> batches;
    for (std::size_t trait = 0; trait < count; ++trait) {
        if (isWanted(trait)) {
            (batches.empty() || std::ssize(batches.back()) == perCall ? batches.emplace_back()
                                                                      : batches.back())
                .push_back(trait);
        }
    }
    return batches;
}

Request::Passage listOf(Project& project, const std::vector<Trait>& traits, const Batch& batch,
                        bool hasExtremes)
{
    QStringList lines;
    for (const std::size_t index : batch) {
        const Trait& trait = traits[index];
        lines.append(
            QString::number(lines.size() + 1) + u". "_s + trait.statement
            + (hasExtremes ? u" (1: %1; 10: %2)"_s.arg(trait.low, trait.high) : QString()));
    }
    return {u"TRAITS"_s, storeText(project, lines.join(u'\n')), true};
}

std::map<ItemId, TextId> contextsIn(Project& project)
{
    std::map<ItemId, TextId> contexts;
    for (const auto& [preferred, rejected, context] : readPreferences(project)) {
        if (context) {
            contexts[preferred] = contexts[rejected] = *context;
        }
    }
    return contexts;
}

} // namespace

TraitValues readValues(Project& project, const std::vector<Trait>& traits, Reading reading,
                       const std::vector<Item>& items)
{
    TraitValues values;
    snapshot(project, [&] {
        std::ranges::transform(traits, std::back_inserter(values), [&](const Trait& trait) {
            return readValues(project, trait.id, reading, items);
        });
    });
    return values;
}

Prompt readingPrompt(Reading reading, int traitCount)
{
    const bool isCheck = reading == Reading::Check;
    return {
        isCheck ? u"check-traits.v1"_s : u"rate-traits.v1"_s,
        schema::alike(numbersUpTo(traitCount),
                      schema::choice(isCheck ? QStringList{u"yes"_s, u"no"_s} : numbersUpTo(10)))};
}

qint64 countMissingCalls(const TraitValues& values, int perCall)
{
    qint64 calls = 0;
    for (std::size_t item = 0; !values.empty() && item < values.front().size(); ++item) {
        calls +=
            (std::ranges::count(values, notRead, [&](const auto& column) { return column[item]; })
             + perCall - 1)
            / perCall;
    }
    return calls;
}

TraitValues takeReadings(const Pipeline& pipeline, const std::vector<Trait>& traits,
                         Reading reading, const std::vector<Item>& items, int perCall)
{
    Project& project = pipeline.project();
    TraitValues values = readValues(project, traits, reading, items);
    std::vector<RequestId> requests;
    std::vector<std::pair<std::size_t, Batch>> asked;
    recordWork(project, [&] {
        const std::map<ItemId, TextId> contexts = contextsIn(project);
        std::map<Batch, Request> drafts;
        for (std::size_t item = 0; item < items.size(); ++item) {
            pipeline.monitor().throwIfCancelled();
            for (const Batch& batch : batchesOf(traits.size(), perCall, [&](std::size_t trait) {
                     return values[trait][item] == notRead;
                 })) {
                if (!drafts.contains(batch)) {
                    drafts[batch] = pipeline.draft(readingPrompt(reading, int(batch.size())));
                    drafts[batch].passages = {
                        listOf(project, traits, batch, reading == Reading::Rating)};
                }
                Request request = drafts[batch];
                if (const auto context = contexts.find(items[item].id); context != contexts.end()) {
                    request.passages.push_back({u"CONTEXT"_s, context->second});
                }
                request.passages.push_back(
                    {u"TEXT"_s, items[item].judgedText().value_or(TextId{})});
                // Two items may have the same text, and one request must not be sent twice.
                requests.push_back(
                    storeRequest(project, request, QString::number(qint64(items[item].id))));
                asked.emplace_back(item, batch);
            }
        }
    });
    pipeline.answer(reading == Reading::Check ? Tr::tr("Checking traits") : Tr::tr("Rating traits"),
                    requests);
    recordWork(project, [&] {
        for (auto request = requests.begin(); const auto& [item, batch] : asked) {
            for (auto trait = batch.begin();
                 const Json& field : readAnswer(project, *request++).value_or(Json())) {
                values[*trait][item] = qint8(
                    reading == Reading::Check ? int(field == "yes") : stringAt(field, "").toInt());
                storeValue(project, traits[*trait].id, reading, items[item], values[*trait][item]);
                ++trait;
            }
        }
    });
    pipeline.noteRefused(requests,
                         [&](std::size_t index) { return items[asked[index].first].label(); });
    pipeline.requireAnsweredOrRefused(requests);
    return values;
}

void describeExtremes(const Pipeline& pipeline, std::vector<Trait>& traits, int perCall)
{
    Project& project = pipeline.project();
    const std::vector<Batch> batches = batchesOf(
        traits.size(), perCall, [&](std::size_t trait) { return traits[trait].high.isEmpty(); });
    const Json ends =
        schema::object({{u"low"_s, schema::string(120)}, {u"high"_s, schema::string(120)}});
    std::vector<RequestId> requests;
    recordWork(project, [&] {
        for (const Batch& batch : batches) {
            Request request = pipeline.draft(
                {u"trait-extremes.v1"_s, schema::alike(numbersUpTo(batch.size()), ends)});
            request.passages = {listOf(project, traits, batch, false)};
            requests.push_back(storeRequest(project, request));
        }
    });
    pipeline.answer(Tr::tr("Describing the traits' extremes"), requests);
    pipeline.requireAnswered(requests);
    recordWork(project, [&] {
        for (auto request = requests.begin(); const Batch& batch : batches) {
            for (auto index = batch.begin();
                 const Json& field : readAnswer(project, *request++).value_or(Json())) {
                Trait& trait = traits[*index++];
                trait.low = stringAt(field, "/low").simplified().left(200);
                trait.high = stringAt(field, "/high").simplified().left(200);
                trait.high = trait.high.isEmpty() ? trait.statement : trait.high;
                setExtremes(project, trait);
            }
        }
    });
}

} // namespace pairmark
