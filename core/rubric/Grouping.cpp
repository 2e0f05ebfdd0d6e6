#include "core/rubric/Grouping.h"

#include "core/base/Tr.h"
#include "core/project/Citations.h"
#include "core/project/Project.h"
#include "core/project/Texts.h"
#include "core/rubric/Prompts.h"

#include <span>

namespace pairmark {
namespace {

// These sizes keep every request within a context of 8,000 tokens.
constexpr std::size_t wordingsPerProposal = 100;
constexpr std::size_t wordingsPerAssignment = 40;
constexpr std::size_t maxFeatures = 48;

/// A wording that is still left over after this many rounds of proposals stays so.
constexpr int maxProposalRounds = 3;
/// Leftovers are worth another round when they make up this share of all citations.
constexpr double minLeftoverShare = 0.02;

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
        if (!wording.feature && wording.proposals < maxProposalRounds) {
            leftOver += wording.timesCited;
            leftovers.push_back(wording);
        }
    }
    const bool isWorthwhile = leftOver >= std::max(2.0, minLeftoverShare * all)
                              && discoveredFeatures(project).size() < maxFeatures;
    return isWorthwhile ? leftovers : std::vector<Wording>();
}

RequestId storeGroupingRequest(const Pipeline& pipeline, const Prompt& prompt, const QString& task,
                               const std::vector<Feature>& features, const QStringList& citations)
{
    Project& project = pipeline.project();
    Request request = pipeline.draft(prompt);
    request.passages = {{u"TASK"_s, storeText(project, task), true},
                        {u"FEATURES"_s, storeText(project, prompts::featureList(features)), true},
                        {u"CITATIONS"_s, storeText(project, citations.join(u'\n'))}};
    return storeRequest(project, request);
}

QString lineFor(const Wording& wording)
{
    return wording.name + u": "_s + wording.description.left(160);
}

void applyAssignment(Project& project, std::span<Wording> batch, const Json& answer,
                     const std::vector<Feature>& features)
{
    const QStringList labels = prompts::labels(features);
    for (int number = 1; Wording& wording : batch) {
        const qsizetype chosen = labels.indexOf(answer.at(std::to_string(number++)).get<QString>());
        wording.isSorted = true;
        wording.feature = chosen >= 0 ? std::optional(features[chosen].id) : std::nullopt;
        updateWording(project, wording);
    }
}

void assignUnsorted(const Pipeline& pipeline, const QString& task)
{
    Project& project = pipeline.project();
    const std::vector<Feature> features = discoveredFeatures(project);
    std::vector<Wording> wordings = unsortedWordings(project);
    std::vector<std::span<Wording>> batches;
    std::vector<RequestId> requests;
    project.transact([&] {
        if (features.empty()) {
            for (Wording& wording : wordings) {
                wording.isSorted = true;
                updateWording(project, wording);
            }
            return;
        }
        for (std::span rest(wordings); !rest.empty(); rest = rest.subspan(batches.back().size())) {
            QStringList lines;
            for (const Wording& wording :
                 batches.emplace_back(rest.first(std::min(rest.size(), wordingsPerAssignment)))) {
                lines.append(QString::number(lines.size() + 1) + u". "_s + lineFor(wording));
            }
            requests.push_back(storeGroupingRequest(
                pipeline, prompts::assignCitations(int(lines.size()), features), task, features,
                lines));
        }
    });

    pipeline.answer(Tr::tr("Sorting citations"), requests);
    project.transact([&] {
        for (std::size_t index = 0; index < requests.size(); ++index) {
            if (const std::optional<Json> answer = readAnswer(project, requests[index])) {
                applyAssignment(project, batches[index], *answer, features);
            }
        }
    });
    pipeline.requireAnswered(requests);
}

/// Returns whether any of them is new.
bool addProposed(Project& project, const Json& proposals)
{
    bool isAnyNew = false;
    for (const Json& proposal : proposals) {
        QString name = stringAt(proposal, "/name").simplified().left(80);
        const std::vector<Feature> all = readFeatures(project);
        // An imported or added feature has verdicts of another kind; merging is the user's choice.
        if (const Feature* taken = findFeature(all, name);
            taken && !isReservedName(name) && taken->origin != Feature::Origin::Discovered) {
            name = Tr::tr("%1 (discovered)").arg(name);
        }
        if (!name.isEmpty() && !isReservedName(name) && findFeature(all, name) == nullptr
            && discoveredFeatures(project).size() < maxFeatures) {
            addFeature(project,
                       {.name = name,
                        .description = stringAt(proposal, "/description").simplified().left(400)});
            isAnyNew = true;
        }
    }
    return isAnyNew;
}

void proposeFrom(const Pipeline& pipeline, const QString& task, std::vector<Wording> leftovers)
{
    Project& project = pipeline.project();
    QStringList lines;
    for (const Wording& wording :
         std::span(leftovers).first(std::min(leftovers.size(), wordingsPerProposal))) {
        lines.append(lineFor(wording));
    }
    RequestId request{};
    project.transact([&] {
        request = storeGroupingRequest(pipeline, prompts::proposeFeatures(), task,
                                       discoveredFeatures(project), lines);
    });
    pipeline.answer(Tr::tr("Finding features"), {request});
    pipeline.requireAnswered({request});

    project.transact([&] {
        const Json answer = readAnswer(project, request).value_or(Json());
        const bool isAnyNew = addProposed(project, valueAt(answer, "/features"));
        for (Wording& wording : leftovers) {
            wording.proposals = isAnyNew ? wording.proposals + 1 : maxProposalRounds;
            updateWording(project, wording);
        }
        if (isAnyNew) {
            reopenLeftovers(project);
        }
    });
}

} // namespace

bool needsGrouping(Project& project)
{
    return hasUnsortedWordings(project) || !promisingLeftovers(project).empty();
}

void groupCitations(const Pipeline& pipeline, const QString& task)
{
    while (true) {
        assignUnsorted(pipeline, task);
        std::vector<Wording> leftovers = promisingLeftovers(pipeline.project());
        if (leftovers.empty()) {
            return;
        }
        proposeFrom(pipeline, task, std::move(leftovers));
    }
}

} // namespace pairmark
