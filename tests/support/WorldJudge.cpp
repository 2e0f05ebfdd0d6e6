#include "tests/support/WorldJudge.h"

#include "core/items/import/Admission.h"
#include "core/rubric/features/FeatureEdits.h"
#include "core/rubric/plans/Comparing.h"
#include "core/rubric/scores/LiveFit.h"
#include "core/rubric/verdicts/Comparisons.h"
#include "core/store/Project.h"
#include "core/workflow/Run.h"
#include "tests/support/ScriptedJudge.h"

#include <ranges>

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
    WorldJudge(Simulation& simulation, const World& world, int seed)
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
        // The overall score is the features' sum, scaled to their spread.
        const double scale =
            std::sqrt(m_world.features * (1 + (m_world.features - 1) * m_world.correlation));
        const bool isOpen = passages[1].label != u"FEATURES";
        stats::Matrix shown(m_simulation.scores.size());
        std::vector<double> overall;
        for (const Passage& passage : passages | std::views::drop(isOpen ? 1 : 2)) {
            overall.push_back(0);
            for (const auto& [own, all] : std::views::zip(shown, m_simulation.scores)) {
                overall.back() += own.emplace_back(all[numberIn(passage.text)]) / scale;
            }
        }
        stats::CallLuck luck(int(overall.size()), m_world.sharedLuck, m_random);
        if (isOpen) {
            return {{"criteria", cite(shown, luck)}, {"overall", winner(0, overall, luck)}};
        }
        Json result{{"overall", m_simulation.rank(0, overall, luck).text()}};
        for (const QString& line : passages[1].text.split(u'\n').filter(u"Feature ")) {
            const int feature = numberIn(line);
            result[line.section(u':', 0, 0).toStdString()] =
                m_simulation.rank(feature, shown[feature], luck).text();
        }
        return result;
    }

private:
    std::string winner(std::size_t feature, const std::vector<double>& pair,
                       stats::CallLuck& luck) const
    {
        return pair[0] - pair[1] + m_simulation.judges[feature].positionBias + luck.pairError() > 0
                   ? "A"
                   : "B";
    }

    Json cite(const stats::Matrix& shown, stats::CallLuck& luck)
    {
        Json criteria = Json::array();
        for (const auto& [feature, pair] : std::views::enumerate(shown)) {
            if (m_random.chance(m_simulation.judges[feature].citeProbability(pair[0] - pair[1]))) {
                criteria.push_back({{"name", u"Feature %1"_s.arg(feature)},
                                    {"description", description},
                                    {"stronger", winner(feature, pair, luck)}});
            }
        }
        return criteria;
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

    Simulation& m_simulation;
    const World& m_world;
    stats::Random m_random;
};

void assess(WorldRun& run, const Results& results, const Simulation& simulation, const World& world)
{
    double found = 0;
    for (const FittedFeature& fitted : results.features) {
        const int feature = numberIn(fitted.feature.name);
        if (feature >= world.features) {
            run.noiseKept += fitted.isKept ? 1.0 / world.noiseFeatures : 0;
            continue;
        }
        if (!std::ranges::all_of(fitted.scores, &stats::Estimate::isKnown)) {
            continue; // It was cited too seldom to be asked about.
        }
        const std::vector<double>& truth = simulation.scores[feature];
        run.rSquared += std::pow(correlation(valuesOf(fitted.scores), truth), 2) / world.features;
        run.reliability += fitted.reliability / world.features;
        const double unit = unitOf(fitted.scores, truth);
        run.coverage += coverageOf(fitted.scores, truth, unit);
        run.logitCoverage += coverageOf(fitted.scores, truth, 1);
        run.unit += unit;
        ++found;
    }
    run.coverage /= found;
    run.logitCoverage /= found;
    run.unit /= found;
}

/// Makes the overall score the mean of the kept features, and sets it against theirs.
double coverageOfMean(Project& project, const Results& results, const Simulation& simulation,
                      double unit)
{
    if (results.rubric().empty()) {
        return stats::unknown;
    }
    weighFeatures(project, {results.rubric().front()->feature.name}, 1);
    Monitor monitor;
    const Results averaged = requireResults(project, monitor);
    std::vector<double> truth(averaged.items.size());
    for (const FittedFeature* fitted : averaged.rubric()) {
        std::ranges::transform(truth, simulation.scores[numberIn(fitted->feature.name)],
                               truth.begin(), [&](double sum, double score) {
                                   return sum + score / double(averaged.rubric().size());
                               });
    }
    return coverageOf(averaged.overall.scores, truth, unit);
}

} // namespace

WorldRun runInWorld(const QString& path, const World& world, int items, const Settings& settings,
                    Pace pace)
{
    Simulation simulation(world, items, 2, settings.seed);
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
        comparer.followSmartPlan({settings.task}, pace, false);
    } else {
        comparer.carryOut(comparer.history(), plainPlan(comparer.history(), settings),
                          u"Comparing"_s);
        groupCitations(pipeline, {settings.task});
    }
    const Results results = requireResults(project, monitor);
    assess(run, results, simulation, world);
    run.meanCoverage = coverageOfMean(project, results, simulation, run.unit);
    run.readings = double(countComparisons(project).readings);
    const Spending spending = readSpending(project);
    run.inputTokens = double(spending.inputTokens);
    run.outputTokens = double(spending.outputTokens);
    return run;
}

} // namespace pairmark::test
