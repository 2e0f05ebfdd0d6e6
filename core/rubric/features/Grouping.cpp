#include "core/rubric/features/Grouping.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/rubric/Prompts.h"
#include "core/rubric/features/Protection.h"
#include "core/rubric/features/WordingClusters.h"
#include "core/store/Operation.h"
#include "core/store/Project.h"
#include "core/store/Texts.h"

#include <ranges>
#include <span>

namespace pairmark {
namespace {

constexpr std::size_t maxFeatures = 48;
constexpr qsizetype maxLinesPerAssignment = 50;
constexpr std::size_t maxMeanings = 3;
/// A wording that is still left over after this many rounds of proposals stays so.
constexpr int maxProposalRounds = 3;
/// Leftovers are worth another round when they make up this share of all citations.
constexpr double minLeftoverShare = 0.02;

// In tokens, generously: a line's share of an assignment's schema and answer, one proposed feature,
// and the fences.
constexpr qint64 tokensPerAssignment = 35;
constexpr qint64 tokensPerProposal = 130;
constexpr qint64 fenceTokens = 150;

/// More than any script needs.
qint64 tokensAtMost(const QString& text)
{
    return text.toUtf8().size() / 3 + 1;
}

std::vector<Feature> discoveredFeatures(Project& project)
{
    std::vector<Feature> features = readFeatures(project);
    std::erase_if(features, [](const Feature& feature) {
        return feature.origin != Feature::Origin::Discovered;
    });
    return features;
}

std::vector<Wording> unsortedWordings(Project& project)
{
    std::vector<Wording> wordings = readWordings(project);
    std::erase_if(wordings, [](const Wording& wording) { return wording.isSorted; });
    // In an order that further citations do not change, so that an interrupted step asks the same
    // again.
    std::ranges::sort(wordings, {}, &Wording::id);
    return wordings;
}

/// Empty if they are too few to bother with.
std::vector<Wording> promisingLeftovers(Project& project)
{
    std::vector<Wording> leftovers;
    double all = 0;
    double leftOver = 0;
    for (const Wording& wording : readWordings(project)) {
        all += wording.timesCited;
        if (wording.meanings.empty() && wording.proposals < maxProposalRounds) {
            leftOver += wording.timesCited;
            leftovers.push_back(wording);
        }
    }
    const bool isWorthwhile = leftOver >= std::max(2.0, minLeftoverShare * all)
                              && discoveredFeatures(project).size() < maxFeatures;
    return isWorthwhile ? leftovers : std::vector<Wording>();
}

std::vector<Meaning> meaningsIn(const Json& chosen, const std::vector<Feature>& features,
                                const QStringList& options)
{
    std::vector<Meaning> meanings;
    for (const Json& option : chosen) {
        const auto index = std::size_t(options.indexOf(option.get<QString>()));
        const Meaning meaning{features.at(index % features.size()).id, index >= features.size()};
        if (meanings.size() < maxMeanings
            && !std::ranges::contains(meanings, meaning.feature, &Meaning::feature)) {
            meanings.push_back(meaning);
        }
    }
    return meanings;
}

/// Returns whether it is new.
bool addProposed(Project& project, const Json& proposal)
{
    Feature feature = featureFrom(proposal);
    const QString attribute = stringAt(proposal, "/protected");
    feature.protectedAttribute =
        protectedAttributes().contains(attribute) ? attribute : protectedAttributeIn(feature.name);
    const std::vector<Feature> all = readFeatures(project);
    // An imported or added feature has verdicts of another kind; merging is the user's choice.
    if (const Feature* taken = findFeature(all, feature.name);
        taken && !isReservedName(feature.name) && taken->origin != Feature::Origin::Discovered) {
        feature.name = Tr::tr("%1 (discovered)").arg(feature.name);
    }
    if (feature.name.isEmpty() || isReservedName(feature.name)
        || findFeature(all, feature.name) != nullptr
        || discoveredFeatures(project).size() >= maxFeatures) {
        return false;
    }
    addFeature(project, feature);
    return true;
}

class Grouper {
public:
    Grouper(const Pipeline& pipeline, const GroupingOptions& options)
        : m_pipeline(pipeline)
        , m_project(pipeline.project())
        , m_embedder(options.embedder)
        , m_grain(options.grain)
        , m_context(std::min(options.contextTokens, GroupingOptions().contextTokens))
        , m_task(excerpt(options.task, m_context / 12))
    {}

    void assignUnsorted()
    {
        const std::vector<Feature> features = discoveredFeatures(m_project);
        const std::vector<WordingCluster> clusters = clusterWordings(
            unsortedWordings(m_project), features.empty() ? std::nullopt : m_embedder);
        if (features.empty()) {
            recordWork(m_project, [&] {
                std::ranges::for_each(clusters,
                                      [&](const WordingCluster& each) { sort(each, {}); });
            });
        } else {
            assign(clusters, features);
        }
    }

    void proposeFrom(const std::vector<Wording>& leftovers)
    {
        std::vector<WordingCluster> clusters = clusterWordings(leftovers, m_embedder);
        std::ranges::stable_sort(clusters, std::greater(), &WordingCluster::timesCited);
        propose(clusters);
    }

private:
    using Clusters = std::span<const WordingCluster>;

    /// A refusal is of the whole request, so it is halved until the one line at fault stands alone.
    void narrowDown(Clusters refused, const std::function<void(Clusters)>& ask)
    {
        if (refused.size() > 1) {
            ask(refused.first(refused.size() / 2));
            ask(refused.subspan(refused.size() / 2));
            return;
        }
        recordWork(m_project, [&] {
            for (const Wording& wording : refused.front().members) {
                setMeanings(m_project, wording.id, {});
                setProposals(m_project, wording.id, refusedByJudge);
            }
        });
        m_pipeline.monitor().notice(Tr::tr("The provider refused to read what was cited as “%1”, "
                                           "so that is left out of the rubric.")
                                        .arg(refused.front().members.front().name));
    }

    void assign(Clusters clusters, const std::vector<Feature>& features)
    {
        const QString listed = featureList(features);
        const qint64 room = roomBeside(prompts::assignCitations(0, features), listed);
        std::vector<std::span<const WordingCluster>> batches;
        std::vector<RequestId> requests;
        recordWork(m_project, [&] {
            for (std::span rest(clusters); !rest.empty();
                 rest = rest.subspan(batches.back().size())) {
                QStringList lines = linesWithin(
                    rest.first(std::min<std::size_t>(rest.size(), maxLinesPerAssignment)), room,
                    tokensPerAssignment);
                for (int number = 1; QString& line : lines) {
                    line.prepend(QString::number(number++) + u". "_s);
                }
                batches.push_back(rest.first(lines.size()));
                requests.push_back(
                    store(prompts::assignCitations(int(lines.size()), features), listed, lines));
            }
        });

        m_pipeline.answer(Tr::tr("Sorting citations"), requests);
        const QStringList options = prompts::meanings(features);
        recordWork(m_project, [&] {
            for (std::size_t index = 0; index < requests.size(); ++index) {
                const Json answer = readAnswer(m_project, requests[index]).value_or(Json::object());
                for (auto cluster = batches[index].begin(); const Json& chosen : answer) {
                    sort(*cluster++, meaningsIn(chosen, features, options));
                }
            }
        });
        m_pipeline.requireAnsweredOrRefused(requests);
        for (const auto& [request, batch] : std::views::zip(requests, batches)) {
            if (isRefused(m_project, request)) {
                narrowDown(batch, [&](Clusters half) { assign(half, features); });
            }
        }
    }

    void propose(Clusters clusters)
    {
        const qint64 answerTokens = m_context * 3 / 10;
        const int maxCount = int(answerTokens / tokensPerProposal);
        const Prompt prompt = prompts::proposeFeatures(maxCount, m_grain);
        const QString listed = featureList(discoveredFeatures(m_project));
        RequestId request{};
        recordWork(m_project, [&] {
            request = store(prompt, listed,
                            linesWithin(clusters, roomBeside(prompt, listed) - answerTokens, 0));
        });
        m_pipeline.answer(Tr::tr("Finding features"), {request});
        m_pipeline.requireAnsweredOrRefused({request});
        if (isRefused(m_project, request)) {
            narrowDown(clusters, [this](Clusters half) { propose(half); });
            return;
        }

        recordWork(m_project, [&] {
            const Json answer = readAnswer(m_project, request).value_or(Json());
            const auto added =
                std::ranges::count_if(valueAt(answer, "/features"), [&](const Json& each) {
                    return addProposed(m_project, each);
                });
            const auto names = discoveredFeatures(m_project) | std::views::transform(&Feature::name)
                               | std::ranges::to<QStringList>();
            m_pipeline.monitor().found(names);
            for (const Wording& wording :
                 clusters | std::views::transform(&WordingCluster::members) | std::views::join) {
                // An answer that ran out of room has not had its say.
                setProposals(m_project, wording.id,
                             added > 0 ? wording.proposals + (added < maxCount ? 1 : 0)
                                       : maxProposalRounds);
            }
            if (added > 0) {
                reopenLeftovers(m_project);
            }
        });
    }

    /// With the descriptions cut as short as they must be to leave most of the room for citations.
    QString featureList(std::vector<Feature> features) const
    {
        for (qsizetype length = 400;
             length > 0 && tokensAtMost(prompts::featureList(features)) > m_context / 5;
             length = length * 3 / 4) {
            for (Feature& feature : features) {
                feature.description.truncate(length);
            }
        }
        return prompts::featureList(features);
    }

    qint64 roomBeside(const Prompt& prompt, const QString& listed) const
    {
        return m_context - fenceTokens
               - tokensAtMost(prompt.instructions() + jsonText(prompt.schema) + m_task + listed);
    }

    /// The lines of the first clusters, as many as fit, and at least one.
    static QStringList linesWithin(std::span<const WordingCluster> clusters, qint64 room,
                                   qint64 tokensEach)
    {
        QStringList lines;
        for (const WordingCluster& cluster : clusters) {
            const QString line = lineFor(cluster.members.front());
            room -= tokensAtMost(line) + tokensEach;
            if (room < 0 && !lines.isEmpty()) {
                break;
            }
            lines.append(line);
        }
        return lines;
    }

    RequestId store(const Prompt& prompt, const QString& listed, const QStringList& lines) const
    {
        Request request = m_pipeline.draft(prompt);
        request.passages = {{u"TASK"_s, storeText(m_project, m_task), true},
                            {u"FEATURES"_s, storeText(m_project, listed), true},
                            {u"CITATIONS"_s, storeText(m_project, lines.join(u'\n'))}};
        return storeRequest(m_project, request);
    }

    void sort(const WordingCluster& cluster, const std::vector<Meaning>& meanings) const
    {
        for (const Wording& wording : cluster.members) {
            setMeanings(m_project, wording.id, meanings);
        }
    }

    const Pipeline& m_pipeline;
    Project& m_project;
    const std::optional<Pipeline>& m_embedder;
    prompts::Grain m_grain;
    qint64 m_context;
    QString m_task;
};

} // namespace

Feature featureFrom(const Json& proposal)
{
    const auto field = [&](const char* path, qsizetype maxLength) {
        return excerpt(stringAt(proposal, path), maxLength);
    };
    return {.name = field("/name", 60),
            .description = field("/description", 400),
            .low = field("/low", 250),
            .high = field("/high", 250)};
}

bool needsGrouping(Project& project)
{
    return hasUnsortedWordings(project) || !promisingLeftovers(project).empty();
}

void groupCitations(const Pipeline& pipeline, const GroupingOptions& options)
{
    Grouper grouper(pipeline, options);
    while (true) {
        grouper.assignUnsorted();
        const std::vector<Wording> leftovers = promisingLeftovers(pipeline.project());
        if (leftovers.empty()) {
            return;
        }
        grouper.proposeFrom(leftovers);
    }
}

} // namespace pairmark
