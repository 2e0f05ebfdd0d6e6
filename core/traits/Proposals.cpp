#include "core/traits/Proposals.h"

#include "core/base/Tr.h"
#include "core/judge/Schema.h"
#include "core/judge/requests/Embeddings.h"
#include "core/stats/Clusters.h"
#include "core/stats/Random.h"
#include "core/store/Operation.h"
#include "core/store/Project.h"
#include "core/store/Texts.h"

#include <map>
#include <set>

namespace pairmark {

Prompt proposalPrompt(int count)
{
    return {u"propose-traits.v1"_s,
            schema::object({{u"traits"_s, schema::array(schema::string(120), count)}})};
}

void proposeTraits(const Pipeline& pipeline, const std::vector<Item>& items,
                   const TraitSettings& settings, int seed)
{
    Project& project = pipeline.project();
    std::vector<RequestId> requests;
    std::vector<const Item*> asked;
    recordWork(project, [&] {
        Request request = pipeline.draft(proposalPrompt(settings.proposals));
        for (const Item& item : items) {
            if (!readProposals(project, item).empty()) {
                continue;
            }
            request.passages = {
                {u"COUNT"_s, storeText(project, QString::number(settings.proposals)), true}};
            stats::Random random(std::uint64_t(seed) << 32U | std::uint64_t(item.id));
            for (std::set<ItemId> shown{item.id}; std::ssize(shown) <= std::min<std::ptrdiff_t>(
                                                      settings.contrasts, std::ssize(items) - 1);) {
                if (const Item& other = random.pick(items); shown.insert(other.id).second) {
                    request.passages.push_back({u"OTHER"_s, other.judgedText().value_or(TextId{})});
                }
            }
            request.passages.push_back({u"TEXT"_s, item.judgedText().value_or(TextId{})});
            requests.push_back(storeRequest(project, request));
            asked.push_back(&item);
        }
    });
    pipeline.answer(Tr::tr("Proposing traits"), requests);
    recordWork(project, [&] {
        for (std::size_t index = 0; index < requests.size(); ++index) {
            const Json answer = readAnswer(project, requests[index]).value_or(Json());
            for (int count = 0; const Json& proposal : valueAt(answer, "/traits")) {
                if (const QString statement = stringAt(proposal, "").simplified();
                    !statement.isEmpty() && count++ < settings.proposals) {
                    storeProposal(project, *asked[index], storeTrait(project, statement));
                }
            }
        }
    });
    pipeline.requireAnsweredOrRefused(requests);
}

std::vector<Trait> thinOut(const Pipeline& embedder, const std::vector<Item>& items, int count,
                           int seed)
{
    Project& project = embedder.project();
    std::map<TraitId, double> timesProposed;
    std::vector<Trait> proposals;
    snapshot(project, [&] {
        for (const Item& item : items) {
            std::ranges::for_each(readProposals(project, item),
                                  [&](TraitId id) { ++timesProposed[id]; });
        }
        proposals = readTraits(project, Trait::Stage::Proposed);
    });
    std::erase_if(proposals, [&](const Trait& trait) { return !timesProposed.contains(trait.id); });
    std::ranges::sort(proposals, {}, &Trait::id);
    if (std::ssize(proposals) <= count) {
        return proposals;
    }
    QStringList statements;
    std::vector<double> weights;
    for (const Trait& trait : proposals) {
        statements.append(trait.statement);
        weights.push_back(timesProposed[trait.id]);
    }
    std::vector<Trait> candidates;
    for (const std::vector<int>& cluster :
         stats::clusterByDirection(embed(embedder, statements), weights, count, seed)) {
        candidates.push_back(proposals[cluster.front()]);
    }
    return candidates;
}

} // namespace pairmark
