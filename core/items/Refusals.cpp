#include "core/items/Refusals.h"

#include "core/judge/requests/Requests.h"
#include "core/store/Query.h"

#include <set>

namespace pairmark {
namespace {

constexpr int minRefusals = 2;

struct Reception {
    std::set<RequestId> refused;
    int answered = 0;

    int excess() const
    {
        return std::ssize(refused) < minRefusals ? 0 : int(refused.size()) - answered;
    }
};

/// Of the items that have had a refusal.
std::map<ItemId, Reception> readReceptions(Project& project)
{
    std::map<ItemId, Reception> receptions;
    Query query(project, R"(
        SELECT request, item, state = 'answered' FROM asked_about JOIN requests ON id = request
        WHERE state = 'answered' OR request IN refused_requests)");
    while (query.next()) {
        Reception& reception = receptions[query.get<ItemId>(1)];
        if (query.get<bool>(2)) {
            ++reception.answered;
        } else {
            reception.refused.insert(query.get<RequestId>(0));
        }
    }
    std::erase_if(receptions, [](const auto& each) { return each.second.excess() <= 0; });
    return receptions;
}

} // namespace

std::map<ItemId, QString> readRefusedItems(Project& project)
{
    std::map<ItemId, QString> items;
    if (!Query(project, "SELECT 1 FROM refused_requests").next()) {
        return items;
    }
    // The plainest case first. Its refusals then say nothing against the items that it met.
    std::map<ItemId, Reception> suspects = readReceptions(project);
    const auto excessOf = [](const auto& each) { return each.second.excess(); };
    while (!suspects.empty()) {
        const auto worst = suspects.extract(std::ranges::max_element(suspects, {}, excessOf));
        if (worst.mapped().excess() <= 0) {
            break;
        }
        items[worst.key()] = readLastFailure(project, *worst.mapped().refused.begin());
        for (auto& [item, reception] : suspects) {
            std::erase_if(reception.refused,
                          [&](RequestId id) { return worst.mapped().refused.contains(id); });
        }
    }
    return items;
}

void recogniseRefusals(Project& project)
{
    if (!Query(project,
               "SELECT 1 FROM requests WHERE objection > 0 AND objection = 1 AND state = 'failed'")
             .next()) {
        return;
    }
    Query(project, R"(
        WITH asked AS MATERIALIZED (SELECT * FROM asked_about JOIN requests ON id = request),
        
        hopeless AS (SELECT item FROM asked GROUP BY item
                     HAVING total(state = 'answered') = 0 AND total(state = 'failed' AND objection > 0) >= ?)
        UPDATE requests SET objection = 2
        WHERE objection = 1 AND id IN (SELECT request FROM asked WHERE item IN hopeless AND state = 'failed')
          AND (SELECT total(state = 'answered') > total(state = 'failed') FROM asked))",
          minRefusals)
        .run();
}

} // namespace pairmark
