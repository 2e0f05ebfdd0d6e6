#include "core/rubric/features/WordingClusters.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/judge/requests/Embeddings.h"
#include "core/stats/Clusters.h"

#include <numeric>
#include <ranges>

namespace pairmark {
namespace {

// Far more clusters than features, so that each is tight and the model decides what belongs
// together.
constexpr int minClusters = 120;
constexpr int maxClusters = 400;
constexpr int wordingsPerCluster = 4;

/// All are embedded, in the order in which they were first cited, so that the requests repeat from
/// step to step and cost nothing again.
std::map<WordingId, std::vector<float>> embedAll(const Pipeline& embedder)
{
    std::vector<Wording> all = readWordings(embedder.project());
    std::ranges::sort(all, {}, &Wording::id);
    const auto lines = all | std::views::transform(lineFor) | std::ranges::to<QStringList>();
    std::map<WordingId, std::vector<float>> vectors;
    for (auto wording = all.begin(); std::vector<float>& vector : embed(embedder, lines)) {
        vectors[wording++->id] = std::move(vector);
    }
    return vectors;
}

} // namespace

int WordingCluster::timesCited() const
{
    return std::transform_reduce(members.begin(), members.end(), 0, std::plus(),
                                 std::mem_fn(&Wording::timesCited));
}

QString lineFor(const Wording& wording)
{
    return excerpt(wording.name, 80) + u": "_s + excerpt(wording.description, 140);
}

std::vector<WordingCluster> clusterWordings(const std::vector<Wording>& wordings,
                                            const std::optional<Pipeline>& embedder)
{
    std::vector<WordingCluster> clusters;
    if (!embedder || std::ssize(wordings) <= minClusters) {
        for (const Wording& wording : wordings) {
            clusters.push_back({{wording}});
        }
        return clusters;
    }
    std::map<WordingId, std::vector<float>> embedded = embedAll(*embedder);
    std::vector<std::vector<float>> vectors;
    std::vector<double> weights;
    for (const Wording& wording : wordings) {
        vectors.push_back(std::move(embedded[wording.id]));
        weights.push_back(wording.timesCited);
    }
    const int count =
        std::clamp(int(wordings.size()) / wordingsPerCluster, minClusters, maxClusters);
    std::vector<std::vector<int>> found = stats::clusterByDirection(vectors, weights, count, 1);
    std::ranges::sort(found);
    for (const std::vector<int>& members : found) {
        std::ranges::transform(members, std::back_inserter(clusters.emplace_back().members),
                               [&](int member) { return wordings[member]; });
    }
    return clusters;
}

} // namespace pairmark
