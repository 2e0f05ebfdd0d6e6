#include "tests/support/WorldJudge.h"

#include "core/items/import/Admission.h"
#include "core/rubric/plans/Comparing.h"
#include "core/rubric/scores/LiveFit.h"
#include "core/store/Project.h"
#include "core/workflow/Run.h"
#include "tests/support/ScriptedJudge.h"

namespace pairmark::test {
namespace {

/// As long as a short essay, and as a typical description, so that tokens are in proportion.
const QString padding = u" word"_s.repeated(400);
const QString description =
    u"Says what the quality is in one sentence of about the usual length for a judge."_s;

int numberIn(const QString& text)
{
    return text.left(12).section(u' ', 1, 1).section(u':', 0, 0).toInt();
}

class WorldJudge {
public:
    WorldJudge(const Simulation& simulation, const World& world, int seed)
        : m_simulation(simulation)
        , m_world(world)
        , m_random(seed)
    {}

    Json answer(const Chat& chat)
    {
        const std::vector<Passage> passages = unfence(chat.user);
        if (passages.back().label == u"CITATIONS") {
            return group(chat, passages[1].text, passages.back().text.split(u'\n'));
        }
        const int first = numberIn(passages[passages.size() - 2].text);
        const int second = numberIn(passages.back().text);
        std::vector<double> gaps;
        for (const std::vector<double>& scores : m_simulation.scores) {
            gaps.push_back(scores[first] - scores[second]);
        }
        // The overall score is the features' sum, scaled to their spread.
        const double scale =
            std::sqrt(m_world.features * (1 + (m_world.features - 1) * m_world.correlation));
        const double overallGap = std::reduce(gaps.begin(), gaps.end()) / scale;
        const bool isOpen = passages[1].label != u"FEATURES";
        Json result =
            isOpen ? Json{{"criteria", cite(gaps)}} : answerByName(passages[1].text, gaps);
        result["overall"] = isOpen
                                ? winner(m_simulation.judges[0].draw(overallGap, false, m_random))
                                : named(0, overallGap);
        return result;
    }

private:
    static std::string winner(stats::Verdict verdict) { return direction(verdict) > 0 ? "A" : "B"; }

    std::string named(int feature, double gap)
    {
        const stats::Verdict verdict = m_simulation.judges[feature].drawWithMargin(gap, m_random);
        const bool isClear = m_world.idleMargins > 0 && m_random.chance(m_world.idleMargins)
                                 ? m_random.chance(0.3)
                                 : isRemarked(verdict);
        return (isClear ? "clearly " : "") + winner(verdict);
    }

    Json cite(const std::vector<double>& gaps)
    {
        Json criteria = Json::array();
        for (std::size_t feature = 0; feature < gaps.size(); ++feature) {
            if (const auto verdict =
                    m_simulation.judges[feature].draw(gaps[feature], true, m_random);
                direction(verdict) != 0) {
                criteria.push_back({{"name", u"Feature %1"_s.arg(feature)},
                                    {"description", description},
                                    {"stronger", winner(verdict)}});
            }
        }
        return criteria;
    }

    Json answerByName(const QString& features, const std::vector<double>& gaps)
    {
        Json result = Json::object();
        for (const QString& line : features.split(u'\n').filter(u"Feature ")) {
            const int feature = numberIn(line);
            result[line.section(u':', 0, 0).toStdString()] = named(feature, gaps[feature]);
        }
        return result;
    }

    static Json group(const Chat& chat, const QString& known, const QStringList& lines)
    {
        Json proposals = Json::array();
        Json assignments = Json::object();
        for (const QString& line : lines) {
            const QString name = line.section(u':', 0, 0).section(u". "_s, -1);
            proposals.push_back({{"name", name},
                                 {"description", description},
                                 {"low", ""},
                                 {"high", ""},
                                 {"protected", "none"}});
            assignments[line.section(u'.', 0, 0).toStdString()] =
                known.contains(name + u':') ? Json::array({name}) : Json::array();
        }
        return chat.prompt.startsWith(u"propose") ? Json{{"features", proposals}} : assignments;
    }

    const Simulation& m_simulation;
    const World& m_world;
    stats::Random m_random;
};

void assess(WorldRun& run, const Results& results, const Simulation& simulation, const World& world)
{
    for (const FittedFeature& fitted : results.features) {
        const int feature = numberIn(fitted.feature.name);
        if (feature >= world.features) {
            run.noiseKept += fitted.isKept ? 1.0 / world.noiseFeatures : 0;
            continue;
        }
        const std::vector<double>& truth = simulation.scores[feature];
        run.rSquared += std::pow(correlation(valuesOf(fitted.scores), truth), 2) / world.features;
        run.reliability += fitted.reliability / world.features;
        for (auto score = fitted.scores.begin(); const double value : truth) {
            run.coverage += std::abs(score->value - value) <= score->margin()
                                ? 1.0 / double(world.features * truth.size())
                                : 0;
            ++score;
        }
    }
}

} // namespace

WorldRun runInWorld(const QString& path, const World& world, int items, const Settings& settings,
                    Pace pace)
{
    const Simulation simulation(world, items, 2, settings.seed);
    Monitor monitor;
    Project project(path, Project::Access::Create);
    std::vector<IncomingItem> texts;
    texts.reserve(items);
    for (int item = 0; item < items; ++item) {
        texts.push_back(
            {.identifier = QString::number(item), .text = u"Item %1"_s.arg(item) + padding});
    }
    admit(project, texts, {.keepsNames = true}, monitor);
    writeSettings(project, settings);

    WorldRun run;
    WorldJudge judge(simulation, world, settings.seed);
    const Pipeline scripted =
        ScriptedJudge::pipeline(project, monitor,
                                [&](const Chat& chat) {
                                    ++run.calls;
                                    return Reply{.content = jsonText(judge.answer(chat))};
                                },
                                {.concurrency = 256});
    const Pipeline pipeline(
        project, scripted.judge(),
        [&](const QString& activity, const std::vector<RequestId>& requests) {
            run.rounds += activity.startsWith(u"Comparing") ? 1 : 0;
            scripted.answer(activity, requests);
        },
        monitor);
    Comparer comparer(pipeline, settings);
    if (settings.plan.isSmart) {
        comparer.followSmartPlan({settings.task}, pace);
    } else {
        comparer.carryOut(comparer.history(), plainPlan(comparer.history(), settings),
                          u"Comparing"_s);
        groupCitations(pipeline, {settings.task});
    }
    assess(run, requireResults(project, monitor), simulation, world);
    const Spending spending = readSpending(project);
    run.inputTokens = double(spending.inputTokens);
    run.outputTokens = double(spending.outputTokens);
    return run;
}

} // namespace pairmark::test
