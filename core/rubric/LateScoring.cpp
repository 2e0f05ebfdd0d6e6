#include "core/rubric/LateScoring.h"

#include "core/base/Tr.h"
#include "core/project/Project.h"
#include "core/project/Texts.h"
#include "core/rubric/Prompts.h"
#include "core/stats/Ranking.h"

namespace pairmark {
namespace {

constexpr int trialsPerRound = 2;

/// A scale as the statistics see it, and the question that is asked on it.
class Gauge {
public:
    Gauge(const Pipeline& pipeline, const Scale& scale)
        : m_project(pipeline.project())
        , m_scale(scale)
        , m_isOverallAsked(!scale.summary.isOverallAveraged())
    {
        // A model that stands in for imported verdicts is taken to have their judge's habits.
        const std::vector<FittedJudge>& judges = scale.summary.judges;
        const auto judge =
            std::size_t(std::ranges::find(judges, pipeline.judge(), &FittedJudge::judge)
                        - judges.begin())
            % judges.size();
        std::vector<Feature> asked;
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
            if (isAsked) {
                asked.push_back(fitted->feature);
            }
        }
        m_ruler.covariance = scale.summary.covariance;
        m_project.transact([&] {
            m_question = pipeline.draft(prompts::namedComparison(asked));
            m_question.passages = {
                {u"TASK"_s, storeText(m_project, scale.task), true},
                {u"FEATURES"_s, storeText(m_project, prompts::featureList(asked)), true}};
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

    /// Adds the requests that have no answer to `missing`.
    std::vector<stats::Trial> trialsOf(const Item& item, std::vector<RequestId>& missing) const
    {
        std::vector<stats::Trial> trials;
        for (const auto& [request, anchor, isItemFirst] : readTrials(m_project, m_scale.id, item)) {
            if (trials.emplace_back(stats::Trial{anchor, isItemFirst, verdictsOf(request)})
                    .verdicts.empty()) {
                missing.push_back(request);
            }
        }
        return trials;
    }

    RequestId addTrial(const Item& item, const stats::Trial& trial) const
    {
        const TextId own = item.judgedText().value_or(TextId{});
        const TextId anchor = m_scale.anchors[trial.anchor].text;
        const QString occasion =
            u"%1 %2 %3"_s.arg(qint64(item.id)).arg(trial.anchor).arg(int(trial.isNewcomerFirst));
        const RequestId request =
            trial.isNewcomerFirst ? ask(own, anchor, occasion) : ask(anchor, own, occasion);
        storeTrial(m_project, m_scale.id, item, {request, trial.anchor, trial.isNewcomerFirst});
        return request;
    }

    void place(const Item& item, const std::vector<stats::Trial>& trials) const
    {
        auto [scores, errorCorrelations] = stats::place(m_ruler, trials);
        if (!m_isOverallAsked) {
            scores.front() = averageOf(scores, m_scale.summary.weights(), errorCorrelations);
        }
        Placement placement{
            .scores = scores, .isLate = true, .doubts = {.isThin = trials.size() < 4}};
        for (const stats::Trial& trial : trials) {
            placement.record.push_back({int(m_scale.summary.judges.size()),
                                        trial.isNewcomerFirst,
                                        m_scale.anchors[trial.anchor].scores.front().value,
                                        trial.verdicts,
                                        {},
                                        m_scale.anchors[trial.anchor].text});
        }
        storePlacement(m_project, m_scale.id, item, placement);
    }

private:
    Project& m_project;
    const Scale& m_scale;
    bool m_isOverallAsked;
    stats::Ruler m_ruler;
    Request m_question;
};

} // namespace

std::vector<Item> unplacedItems(Project& project, const Scale& scale)
{
    const Results frozen = readFrozenResults(project, scale);
    std::vector<Item> items;
    for (std::size_t index = 0; index < frozen.items.size(); ++index) {
        if (frozen.items[index].judgedText() && !frozen.overall.scores[index].isKnown()) {
            items.push_back(frozen.items[index]);
        }
    }
    return items;
}

stats::Drift checkJudge(const Pipeline& pipeline, const Scale& scale)
{
    Project& project = pipeline.project();
    const Gauge gauge(pipeline, scale);
    stats::Evidence probes{.pairs = probePairs(gauge.ruler())};
    std::vector<RequestId> requests;
    project.transact([&] {
        const int earlierChecks = countDriftChecks(project, scale.id);
        for (const auto [first, second] : probes.pairs) {
            const QString occasion = u"check %1 %2"_s.arg(earlierChecks).arg(first);
            requests.push_back(
                gauge.ask(scale.anchors[first].text, scale.anchors[second].text, occasion));
        }
    });
    pipeline.answer(Tr::tr("Checking the judge"), requests);
    pipeline.requireAnswered(requests);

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

void placeItems(const Pipeline& pipeline, const Scale& scale, const std::vector<Item>& items,
                int perItem)
{
    const Gauge gauge(pipeline, scale);
    const int rounds = (perItem + trialsPerRound - 1) / trialsPerRound;
    std::vector<Item> active = items;
    std::vector<RequestId> failed;
    for (int round = 1; !active.empty(); ++round) {
        std::vector<RequestId> requests;
        // Returns whether the item is done with: scored, or held up by an answer that failed.
        const auto advance = [&](const Item& item) {
            pipeline.monitor().throwIfCancelled();
            // What an earlier run left unanswered gets another try.
            std::vector<RequestId>& missing = round == 1 ? requests : failed;
            const std::size_t missingBefore = missing.size();
            const std::vector<stats::Trial> trials = gauge.trialsOf(item, missing);
            if (missing.size() > missingBefore) {
                return round > 1;
            }
            const auto next = chooseTrials(gauge.ruler(), trials,
                                           std::min(trialsPerRound, perItem - int(trials.size())));
            for (const stats::Trial& trial : next) {
                requests.push_back(gauge.addTrial(item, trial));
            }
            if (next.empty()) {
                gauge.place(item, trials);
            }
            return next.empty();
        };
        pipeline.project().transact([&] { std::erase_if(active, advance); });
        pipeline.answer(Tr::tr("Scoring, round %1 of %2").arg(std::min(round, rounds)).arg(rounds),
                        requests);
    }
    pipeline.requireAnswered(failed);
}

} // namespace pairmark
