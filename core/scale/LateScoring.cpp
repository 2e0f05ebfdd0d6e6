#include "core/scale/LateScoring.h"

#include "core/base/Tr.h"
#include "core/items/Refusals.h"
#include "core/rubric/Prompts.h"
#include "core/stats/Ranking.h"
#include "core/store/Operation.h"
#include "core/store/Project.h"
#include "core/store/Texts.h"

#include <ranges>
#include <set>

namespace pairmark {
namespace {

constexpr int trialsPerRound = 2;

/// With this many more refusals than answers, the cause is the item and not its anchors.
constexpr std::size_t maxRefusalLead = 4;

/// A scale as the statistics see it, and the question that is asked on it.
class Gauge {
public:
    Gauge(const Pipeline& pipeline, const Scale& scale)
        : m_project(pipeline.project())
        , m_scale(scale)
        , m_isOverallAsked(!scale.summary.isOverallAveraged)
    {
        // A model that stands in for imported verdicts is taken to have their judge's habits.
        const std::vector<FittedJudge>& judges = scale.summary.judges;
        const auto judge =
            std::size_t(std::ranges::find(judges, pipeline.judge(), &FittedJudge::judge)
                        - judges.begin())
            % judges.size();

        for (const FittedFeature* fitted : scale.summary.scored()) {
            const stats::Estimate own = fitted->positionBiases[judge];
            stats::Ruler::Feature feature{
                .positionBias = (own.isKnown() ? own : judges[judge].positionBias).value,
                .scaleVariance = fitted->scaleVariance,
                .clarityBias = fitted->clarityBiases[judge]};
            const bool isAsked = m_isOverallAsked || !m_ruler.features.empty();
            for (const Scale::Anchor& anchor : scale.anchors) {
                feature.anchors.push_back(isAsked ? anchor.scores[m_ruler.features.size()]
                                                  : stats::Estimate());
            }
            m_ruler.features.push_back(std::move(feature));
        }
        m_ruler.covariance = scale.summary.covariance;
        const ScaleQuestion question = wholeQuestion(scale.question, scale.summary);
        recordWork(m_project, [&] {
            m_question = {storeJudge(m_project, pipeline.judge()),
                          question.prompt,
                          storeText(m_project, question.instructions),
                          storeText(m_project, question.schema),
                          {{u"TASK"_s, storeText(m_project, scale.task), true},
                           {u"FEATURES"_s, storeText(m_project, question.features), true}}};
        });
    }

    const stats::Ruler& ruler() const { return m_ruler; }

    RequestId ask(TextId first, TextId second, const QString& occasion) const
    {
        Request request = m_question;
        request.passages.push_back({u"A"_s, first});
        request.passages.push_back({u"B"_s, second});
        return storeRequest(m_project, request,
                            u"scale %1 %2"_s.arg(qint64(m_scale.id)).arg(occasion));
    }

    /// One for each of the ruler's features, or none if there is no answer.
    std::vector<stats::Verdict> verdictsOf(RequestId request) const
    {
        std::vector<stats::Verdict> verdicts(m_isOverallAsked ? 0 : 1, stats::Verdict::NotAsked);
        for (const Json& winner : readAnswer(m_project, request).value_or(Json())) {
            verdicts.push_back(prompts::namedVerdict(winner));
        }
        return verdicts.size() == m_ruler.features.size() ? verdicts
                                                          : std::vector<stats::Verdict>();
    }

    struct Trials {
        std::vector<stats::Trial> all; ///< One that was refused has no verdict on any feature.
        std::vector<Encounter> record; ///< Those that were answered.
        std::vector<RequestId> missing;
        std::vector<TextId> refusedAnchors;
    };

    Trials trialsOf(const Item& item) const
    {
        Trials trials;
        for (const auto& [request, position, isItemFirst] :
             readTrials(m_project, m_scale.id, item)) {
            const auto anchor =
                std::ranges::find(m_scale.anchors, position, &Scale::Anchor::position);
            const std::vector<Request::Passage> passages = readRequest(m_project, request).passages;
            const TextId shown = passages.at(passages.size() - (isItemFirst ? 1 : 2)).text;
            stats::Trial trial{int(anchor - m_scale.anchors.begin()), isItemFirst,
                               verdictsOf(request)};
            if (trial.verdicts.empty()
                && (anchor == m_scale.anchors.end() || anchor->text != shown)) {
                removeTrial(m_project, request); // The anchor may no longer be sent as it was.
            } else if (isRefused(m_project, request)) {
                trial.verdicts.resize(m_ruler.features.size());
                trials.all.push_back(trial);
                trials.refusedAnchors.push_back(shown);
            } else if (trial.verdicts.empty()) {
                trials.missing.push_back(request);
            } else if (anchor != m_scale.anchors.end()) {
                trials.all.push_back(trial);
                trials.record.push_back({int(m_scale.summary.judges.size()),
                                         isItemFirst,
                                         anchor->scores.front().value,
                                         trial.verdicts,
                                         {},
                                         shown,
                                         item.judgedText().value_or(TextId{})});
            }
        }
        return trials;
    }

    RequestId addTrial(const Item& item, const stats::Trial& trial) const
    {
        const TextId own = item.judgedText().value_or(TextId{});
        const Scale::Anchor& anchor = m_scale.anchors[trial.anchor];
        const QString occasion =
            u"%1 %2 %3"_s.arg(qint64(item.id)).arg(anchor.position).arg(int(trial.isNewcomerFirst));
        const RequestId request = trial.isNewcomerFirst ? ask(own, anchor.text, occasion)
                                                        : ask(anchor.text, own, occasion);
        storeTrial(m_project, m_scale.id, item, {request, anchor.position, trial.isNewcomerFirst});
        return request;
    }

    void place(const Item& item, const Trials& trials) const
    {
        auto [scores, errorCorrelations] = stats::place(m_ruler, trials.all);
        if (!m_isOverallAsked) {
            scores.front() = averageOf(scores, m_scale.summary.weights(), errorCorrelations);
        }
        // The items for which a scale is borrowed are its field here.
        storePlacement(m_project, m_scale.id, item,
                       {.scores = scores,
                        .isLate = !m_scale.isWaiting,
                        .doubts = {.isThin = trials.record.size() < 4},
                        .record = trials.record});
    }

private:
    Project& m_project;
    const Scale& m_scale;
    bool m_isOverallAsked;
    stats::Ruler m_ruler;
    Request m_question;
};

/// Gives each unscored item the scores of another with the same text, if there is one.
void placeTwins(Project& project, const Scale& scale)
{
    const Results frozen = readFrozenResults(project, scale);
    std::map<ItemId, std::size_t> placed;
    for (const auto& [index, item] : std::views::enumerate(frozen.items)) {
        if (frozen.overall.scores[index].isKnown()) {
            placed.try_emplace(item.standIn(), index);
        }
    }
    for (const auto& [index, item] : std::views::enumerate(frozen.items)) {
        const auto twin = placed.find(item.standIn());
        if (twin != placed.end() && item.judgedText() && !frozen.overall.scores[index].isKnown()) {
            storePlacement(project, scale.id, item,
                           {.scores = frozen.scoresOf(twin->second),
                            .isLate = !scale.isWaiting,
                            .doubts = frozen.doubts[twin->second],
                            .record = readRecord(project, scale, frozen.items[twin->second])});
        }
    }
}

/// Of the items that show these texts.
QStringList labelsOf(Project& project, const std::set<TextId>& texts)
{
    QStringList labels;
    for (const Item& item : readItems(project)) {
        if (texts.contains(item.blindedText.value_or(TextId{}))) {
            labels.append(item.label());
        }
    }
    return labels;
}

} // namespace

std::vector<Item> unplacedItems(Project& project, const Scale& scale)
{
    const Results frozen = readFrozenResults(project, scale);
    std::vector<Item> items;
    for (std::size_t index = 0; index < frozen.items.size(); ++index) {
        if (const Item& item = frozen.items[index];
            item.judgedText() && !item.isRefused() && !frozen.overall.scores[index].isKnown()) {
            items.push_back(item);
        }
    }
    return items;
}

std::vector<Item> itemsToCompareLate(Project& project, const Scale& scale)
{
    const Results frozen = readFrozenResults(project, scale);
    std::set<ItemId> covered;
    for (const auto& [item, score] : std::views::zip(frozen.items, frozen.overall.scores)) {
        covered.insert(score.isKnown() ? item.standIn() : ItemId{});
    }
    std::vector<Item> items = unplacedItems(project, scale);
    std::erase_if(items,
                  [&](const Item& item) { return item.twinOf || covered.contains(item.id); });
    return items;
}

stats::Drift checkJudge(const Pipeline& pipeline, const Scale& scale)
{
    Project& project = pipeline.project();
    const Gauge gauge(pipeline, scale);
    stats::Evidence probes{.pairs = probePairs(gauge.ruler())};
    std::vector<RequestId> requests;
    recordWork(project, [&] {
        const int earlierChecks = countDriftChecks(project, scale.id);
        for (const auto [first, second] : probes.pairs) {
            const QString occasion = u"check %1 %2"_s.arg(earlierChecks).arg(first);
            requests.push_back(
                gauge.ask(scale.anchors[first].text, scale.anchors[second].text, occasion));
        }
    });
    pipeline.answer(Tr::tr("Checking the judge"), requests);
    pipeline.requireAnsweredOrRefused(requests);

    probes.verdicts.assign(gauge.ruler().features.size(),
                           std::vector<stats::Verdict>(requests.size()));
    for (std::size_t index = 0; index < requests.size(); ++index) {
        for (auto column = probes.verdicts.begin();
             const stats::Verdict verdict : gauge.verdictsOf(requests[index])) {
            (*column++)[index] = verdict;
        }
    }
    const stats::Drift drift = measureDrift(gauge.ruler(), probes);
    storeDriftCheck(project, scale.id, drift);
    return drift;
}

void placeItems(const Pipeline& pipeline, const Scale& scale, int perItem)
{
    Project& project = pipeline.project();
    const Gauge gauge(pipeline, scale);
    const int rounds = (perItem + trialsPerRound - 1) / trialsPerRound;
    std::vector<Item> active = itemsToCompareLate(project, scale);
    std::vector<RequestId> failed;
    std::set<TextId> refused;
    for (int round = 1; !active.empty(); ++round) {
        std::vector<RequestId> requests;

        // Returns whether the item is done with: scored, refused, or held up by an answer that
        // failed.
        const auto advance = [&](const Item& item) {
            pipeline.monitor().throwIfCancelled();
            const Gauge::Trials trials = gauge.trialsOf(item);
            if (!trials.missing.empty()) {
                // What an earlier run left unanswered gets another try.
                (round == 1 ? requests : failed).append_range(trials.missing);
                return round > 1;
            }
            const bool isHopeless =
                trials.refusedAnchors.size() >= trials.record.size() + maxRefusalLead;
            const auto next = chooseTrials(
                gauge.ruler(), trials.all,
                isHopeless ? 0 : std::min(trialsPerRound, perItem - int(trials.record.size())));
            for (const stats::Trial& trial : next) {
                requests.push_back(gauge.addTrial(item, trial));
            }
            if (next.empty() && (isHopeless || trials.record.empty())) {
                refused.insert(item.judgedText().value_or(TextId{}));
            } else if (next.empty()) {
                refused.insert_range(trials.refusedAnchors);
                gauge.place(item, trials);
            }
            return next.empty();
        };
        recordWork(project, [&] {
            recogniseRefusals(project);
            std::erase_if(active, advance);
        });
        pipeline.answer(Tr::tr("Scoring, round %1 of %2").arg(std::min(round, rounds)).arg(rounds),
                        requests);
    }
    recordWork(project, [&] { placeTwins(project, scale); });
    pipeline.noteRefused(labelsOf(project, refused));
    pipeline.requireAnswered(failed);
}

} // namespace pairmark
