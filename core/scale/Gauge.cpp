#include "core/scale/Gauge.h"

#include "core/base/Tr.h"
#include "core/rubric/Prompts.h"
#include "core/stats/Ranking.h"
#include "core/store/Operation.h"
#include "core/store/Texts.h"

#include <ranges>

namespace pairmark {

Gauge::Gauge(const Pipeline& pipeline, const Scale& scale)
    : m_project(pipeline.project())
    , m_scale(scale)
    , m_isOverallAsked(!scale.summary.isOverallAveraged)
{
    // A model that stands in for imported verdicts is taken to have their judge's habits.
    const std::vector<FittedJudge>& judges = scale.summary.judges;
    const auto judge = std::size_t(std::ranges::find(judges, pipeline.judge(), &FittedJudge::judge)
                                   - judges.begin())
                       % judges.size();

    for (const FittedFeature* fitted : scale.summary.scored()) {
        const stats::Estimate own = fitted->positionBiases[judge];
        stats::Ruler::Feature feature{.positionBias =
                                          (own.isKnown() ? own : judges[judge].positionBias).value,
                                      .scaleVariance = fitted->scaleVariance,
                                      .clarityBias = fitted->clarityBiases[judge],
                                      .ranking = fitted->rankingModels[judge],
                                      .luck = fitted->luck};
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
        m_question = {.judge = storeJudge(m_project, pipeline.judge()),
                      .prompt = question.prompt,
                      .instructions = storeText(m_project, question.instructions),
                      .passages = {{u"TASK"_s, storeText(m_project, scale.task), true},
                                   {u"FEATURES"_s, storeText(m_project, question.features), true}}};
        for (int size = 2; size <= question.size; ++size) {
            m_schemas[size] = storeText(m_project, schemaFor(question, size));
        }
    });
}

RequestId Gauge::ask(const std::vector<TextId>& texts, const QString& occasion) const
{
    Request request = m_question;
    request.schema = m_schemas.at(texts.size());
    for (const auto& [place, text] : std::views::enumerate(texts)) {
        request.passages.push_back({prompts::placeLabel(int(place)), text});
    }
    return storeRequest(m_project, request, u"scale %1 %2"_s.arg(qint64(m_scale.id)).arg(occasion));
}

std::vector<stats::Verdict> Gauge::verdictsOf(RequestId request, std::size_t size) const
{
    const std::size_t pairs = stats::pairsAmong(size);
    std::vector<stats::Verdict> verdicts(m_isOverallAsked ? 0 : pairs, stats::Verdict::NotAsked);
    for (const Json& field : readAnswer(m_project, request).value_or(Json())) {
        verdicts.append_range(prompts::orderIn(field).verdicts());
    }
    return verdicts.size() == m_ruler.features.size() * pairs ? verdicts
                                                              : std::vector<stats::Verdict>();
}

int Gauge::Trials::worth() const
{
    return std::ranges::fold_left(record, 0, [](int sum, const Encounter& each) {
        return sum + stats::worthOfReading(each.size());
    });
}

int Gauge::anchorAt(qint64 position) const
{
    const auto anchor =
        std::ranges::lower_bound(m_scale.anchors, position, {}, &Scale::Anchor::position);
    return anchor != m_scale.anchors.end() && anchor->position == position
               ? int(anchor - m_scale.anchors.begin())
               : stats::absent;
}

bool Gauge::maySend(const StoredTrial& stored, const std::vector<TextId>& texts) const
{
    return std::ranges::equal(stored.shown, texts, [&](qint64 each, TextId text) {
        const int anchor = anchorAt(each);
        return each < 0 ? readJudgedText(m_project, ItemId(-each)) == text
                        : anchor != stats::absent && m_scale.anchors[anchor].text == text;
    });
}

Gauge::Trials Gauge::trialsOf(const Item& item) const
{
    Trials trials;
    for (const StoredTrial& stored : readTrials(m_project, m_scale.id, item)) {
        const auto texts = readRequest(m_project, stored.request).passages
                           | std::views::drop(m_question.passages.size())
                           | std::views::transform(&Request::Passage::text)
                           | std::ranges::to<std::vector>();
        stats::Trial trial{.verdicts = verdictsOf(stored.request, stored.shown.size())};
        Encounter encounter{.judge = int(m_scale.summary.judges.size()),
                            .verdicts = trial.verdicts};
        for (const auto& [each, text] : std::views::zip(stored.shown, texts)) {
            const int anchor = anchorAt(each);
            encounter.place = ItemId(-each) == item.id ? encounter.size() : encounter.place;
            trial.shown.push_back(ItemId(-each) == item.id ? stats::Trial::newcomer : anchor);
            encounter.shown.push_back(
                {each < 0 ? ItemId(-each) : ItemId{}, text,
                 anchor >= 0 ? m_scale.anchors[anchor].scores.front().value : stats::unknown});
        }
        if (trial.verdicts.empty() && !maySend(stored, texts)) {
            removeTrial(m_project, stored.request);
        } else if (isRefused(m_project, stored.request)) {
            trials.all.push_back(trial);
            ++trials.refusals;
            if (texts.size() == 2) {
                trials.refusedAnchors.push_back(texts[1 - encounter.place]);
            }
        } else if (trial.verdicts.empty()) {
            trials.missing.push_back(stored.request);
        } else if (std::ranges::max(trial.shown) >= 0) {
            trials.all.push_back(trial);
            trials.record.push_back(encounter);
        }
    }
    return trials;
}

RequestId Gauge::addTrial(const std::vector<const Item*>& items, const stats::Lineup& call) const
{
    StoredTrial trial;
    std::vector<TextId> texts;
    for (const int each : call) {
        trial.shown.push_back(each < 0 ? -qint64(items[~each]->id)
                                       : m_scale.anchors[each].position);
        texts.push_back(each < 0 ? items[~each]->judgedText().value_or(TextId{})
                                 : m_scale.anchors[each].text);
    }
    trial.request = ask(texts, jsonText(trial.shown));
    for (const Item* item : items) {
        storeTrial(m_project, m_scale.id, *item, trial);
    }
    return trial.request;
}

void Gauge::place(const Item& item, const Trials& trials) const
{
    auto [scores, errorCorrelations] = stats::place(m_ruler, trials.all);
    if (!m_isOverallAsked) {
        scores.front() = averageOf(scores, m_scale.summary.weights(), errorCorrelations,
                                   m_scale.summary.sharedScaleVariance);
    }
    // The items for which a scale is borrowed are its field here.
    storePlacement(m_project, m_scale.id, item,
                   {.scores = scores,
                    .isLate = !m_scale.isWaiting,
                    .doubts = {.isThin = trials.worth() < stats::firmWorth},
                    .record = trials.record});
}

} // namespace pairmark
