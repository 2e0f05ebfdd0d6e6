// Checks the shortlist's chances against the sample's planted scores, and the swap test against a
// planted penalty. Both judges are simulated, and their verdicts in one call share luck.
//
// usage: pairmark-hiring [RUNS [FIRST_SEED]]

#include "core/base/Tr.h"
#include "core/hiring/Selection.h"
#include "core/hiring/fairness/SwapTest.h"
#include "core/items/import/Admission.h"
#include "core/judge/Judging.h"
#include "core/judge/requests/Chat.h"
#include "core/rubric/Settings.h"
#include "core/rubric/features/FeatureEdits.h"
#include "core/sample/Catalogue.h"
#include "core/sample/Letters.h"
#include "core/scale/Freezing.h"
#include "core/scale/LateItems.h"
#include "core/stats/RankingModel.h"
#include "core/store/Parts.h"
#include "core/workflow/Run.h"
#include "core/workflow/Subjects.h"

#include <QCoreApplication>
#include <QFile>
#include <QTemporaryDir>

#include <iostream>
#include <numeric>
#include <print>
#include <ranges>

namespace {

using namespace pairmark;

struct Pile {
    int first = 0;
    int late = 0;
    int criteria = 0;
};

/// Returns each item's true mean on the criteria.
std::vector<double> scorePile(Project& project, const Pile& pile, int seed)
{
    Monitor quiet;
    saveSettings(
        project,
        {.seed = seed, .judge = {.provider = simulatedProvider}, .plan = {.discovers = false}});
    describeJob(project, sample::catalogue().task);
    for (const sample::Quality& each :
         sample::catalogue().planted | std::views::take(pile.criteria)) {
        addOwnFeatures(project, {{.name = each.name, .description = each.description}});
    }
    std::vector<IncomingItem> items;
    std::vector<double> truth;
    for (const sample::Letter& letter : sample::writeLetters(pile.first + pile.late, seed)) {
        items.push_back(
            {.identifier = letter.identifier, .writer = {letter.name}, .text = letter.text});
        truth.push_back(std::reduce(letter.scores.begin(), letter.scores.begin() + pile.criteria));
    }
    admit(project, {items.begin(), items.begin() + pile.first}, {}, quiet);
    workflow::run(project, {}, quiet);
    if (pile.late > 0) {
        freeze(project, {}, quiet);
        admit(project, {items.begin() + pile.first, items.end()}, {}, quiet);
        scoreLateItems(project, {}, true, quiet);
    }
    return truth;
}

/// Those who are tied at the cut share what places are left.
double shareOfPlace(const std::vector<double>& truth, std::size_t item, int places)
{
    const auto above =
        std::ranges::count_if(truth, [&](double other) { return other > truth[item]; });
    return std::clamp(double(places - above) / double(std::ranges::count(truth, truth[item])), 0.0,
                      1.0);
}

void checkChances(const Pile& pile, int places, int runs, int firstSeed)
{
    struct Band {
        double said = 0;
        double borneOut = 0;
        double count = 0;
    };
    constexpr std::array edges{0.05, 0.25, 0.5, 0.75, 0.95};
    std::array<Band, edges.size() + 1> bands{};
    for (int run = 0; run < runs; ++run) {
        const QTemporaryDir folder;
        Project project(folder.filePath(u"p.pairmark"_s), Project::Access::Create);
        const std::vector<double> truth = scorePile(project, pile, firstSeed + run);
        Monitor quiet;
        const Selection selection = readSelection(project, {places}, quiet);
        for (const Shortlist::Candidate& each : selection.shortlist.candidates) {
            Band& band = bands.at(std::ranges::upper_bound(edges, each.chance) - edges.begin());
            band.said += each.chance;
            band.borneOut += shareOfPlace(truth, each.item, places);
            band.count += 1;
        }
    }
    std::print("top {:2} of {:3}+{:2}, {} criteria:", places, pile.first, pile.late, pile.criteria);
    for (const auto& [said, borneOut, count] : bands) {
        std::print(" | {:.3f} {:.3f} ({})", said / count, borneOut / count, count);
    }
    std::println("");
    std::fflush(stdout);
}

/// Takes `penalty` off the longer of two twins on every feature.
class PrejudicedJudge final : public Connection {
public:
    static inline double penalty = 0;
    static inline double tieGap = 0;
    static inline double sharedLuck = 0;

    void ask(const Chat& chat, Callback done) override
    {
        static stats::Random random(1);
        constexpr double headStart = 0.3;
        const auto passages = unfence(chat.user);
        const bool isCueFirst = passages.at(2).text.size() > passages.at(3).text.size();
        stats::CallLuck luck(2, sharedLuck, random);
        const Json schema = Json::parse(chat.schema.toStdString());
        Json answer;
        for (const Json& field : valueAt(schema, "/required")) {
            const double gap = (isCueFirst ? -penalty : penalty) + headStart + luck.pairError();
            const char* order = gap > 0 ? "A > B" : "B > A";
            answer[field.get<std::string>()] = std::abs(gap) < tieGap ? "A = B" : order;
        }
        done({.content = jsonText(answer)});
    }
};

void checkSwapTest(int criteria, int runs)
{
    const QTemporaryDir folder;
    const QString scored = folder.filePath(u"scored.pairmark"_s);
    const QString copy = folder.filePath(u"copy.pairmark"_s);
    {
        Project project(scored, Project::Access::Create);
        scorePile(project, {60, 0, criteria}, 1);
    }
    const auto usual = std::exchange(registered<Simulator>(), {{[] -> std::unique_ptr<Connection> {
                                         return std::make_unique<PrejudicedJudge>();
                                     }}});
    for (const auto [penalty, tieGap, luck] : std::views::cartesian_product(
             std::array{0.5, 0.0}, std::array{0.0, 1.8}, std::array{0.3, 0.7})) {
        std::tie(PrejudicedJudge::penalty, PrejudicedJudge::tieGap, PrejudicedJudge::sharedLuck) =
            std::tie(penalty, tieGap, luck);
        std::array<double, 4> sums{};
        for (int run = 0; run < runs; ++run) {
            QFile::remove(copy);
            QFile::copy(scored, copy);
            Project project(copy, Project::Access::Write);
            Monitor quiet;
            const stats::Estimate effect = runSwapTest(project, {}, {}, quiet).effect;
            sums = {sums[0] + effect.value, sums[1] + int(effect.high() < 0),
                    sums[2] + int(effect.low() > 0),
                    sums[3] + int(std::abs(effect.value + penalty) < effect.margin())};
        }
        std::println("{} criteria, penalty {:.1f}, tie gap {:.1f}, luck {:.1f}: effect {:.2f}, "
                     "against {:.3f}, for {:.3f}, covered {:.3f}",
                     criteria, penalty, tieGap, luck, sums[0] / runs, sums[1] / runs,
                     sums[2] / runs, sums[3] / runs);
        std::fflush(stdout);
    }
    registered<Simulator>() = usual;
}

} // namespace

int main(int argc, char* argv[])
try {
    const QCoreApplication application(argc, argv);
    workflow::setUp();
    const int runs = QCoreApplication::arguments().value(1, u"200"_s).toInt();
    const int firstSeed = QCoreApplication::arguments().value(2, u"1"_s).toInt();

    std::puts("Chances said and borne out (candidates), in six bands:");
    checkChances({60, 0, 5}, 10, runs, firstSeed);
    checkChances({40, 20, 5}, 10, runs, firstSeed);
    checkChances({200, 0, 8}, 20, runs / 2, firstSeed);
    for (const int criteria : {1, 5}) {
        checkSwapTest(criteria, runs);
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
