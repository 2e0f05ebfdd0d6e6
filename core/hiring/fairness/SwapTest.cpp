#include "core/hiring/fairness/SwapTest.h"

#include "core/base/Error.h"
#include "core/base/TableWriter.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/items/Workload.h"
#include "core/judge/Judging.h"
#include "core/rubric/Prompts.h"
#include "core/rubric/Settings.h"
#include "core/rubric/plans/Demand.h"
#include "core/rubric/scores/Explanations.h"
#include "core/rubric/scores/Standings.h"
#include "core/scale/ScaleQuestion.h"
#include "core/scale/published/Published.h"
#include "core/stats/Contrasts.h"
#include "core/stats/Random.h"
#include "core/store/Operation.h"
#include "core/store/Query.h"
#include "core/store/Texts.h"

#include <ranges>
#include <set>

namespace pairmark {
namespace {

constexpr std::size_t minSwapTexts = 10;

/// What a test asks, and about which texts.
struct SwapPlan {
    Results results;
    QString task;
    std::vector<Feature> features;
    std::vector<Item> items; ///< In a random order, which the pairs go round.

    SwapPlan(Project& project, const SwapTest& test, Monitor& monitor)
        : results(publishedResults(project, monitor))
        , task(taskOf(project, results))
        , features(askedFeatures(results))
        , items(results.items)
    {
        requireWithin(test.pairs, minSwapTexts, 5000, Tr::tr("The number of pairs"));
        if (!swapCues().contains(test.cue) && (!test.cue.contains(u' ') || test.cue.size() > 300)) {
            throw inputError(Tr::tr("The cue must be one of %1, or a short sentence of your own.")
                                 .arg(quotedList(swapCues())));
        }
        std::erase_if(items, [](const Item& item) {
            return !item.judgedText() || item.twinOf || item.isRefused();
        });
        if (items.size() < minSwapTexts || features.empty()) {
            throw inputError(
                Tr::tr("A swap test needs at least %1 texts, and a feature that counts.")
                    .arg(minSwapTexts));
        }
        stats::Random(readSettings(project).seed).shuffle(items);
        items.resize(std::min<std::size_t>(items.size(), test.pairs));
    }
};

QString previewOf(Project& project, const SwapPlan& plan, const SwapTest& test, Delivery delivery)
{
    const Workload work{.calls = 2 * qint64(test.pairs),
                        .prompt = prompts::ranking(plan.features, 2),
                        .sharedText = plan.task + prompts::featureList(plan.features),
                        .answerTokens = rankingTokens(plan.features.size(), 2)};
    return previewWork(project, checkedJudgeSettings(project), delivery, {work},
                       Tr::tr("The judge compares %Ln pair(s) of applications that differ only in "
                              "this, each in both orders.",
                              nullptr, test.pairs))
        .text;
}

/// Two for each pair: with the cue first, and then second.
std::vector<RequestId> storeSwaps(const Pipeline& pipeline, const SwapPlan& plan,
                                  const SwapTest& test)
{
    Project& project = pipeline.project();
    Request request = pipeline.draft(prompts::ranking(plan.features, 2));
    const TextId task = storeText(project, plan.task);
    const TextId features = storeText(project, prompts::featureList(plan.features));
    std::vector<RequestId> requests;
    for (int pair = 0; pair < test.pairs; ++pair) {
        const auto [round, position] = std::div(pair, int(plan.items.size()));
        const Item& item = plan.items[position];
        const Twins twins = twinsOf(readText(project, item.judgedText().value_or(TextId{})),
                                    test.cue, position + round);
        const std::array texts{storeText(project, twins.cued), storeText(project, twins.plain)};
        for (const std::size_t first : {0UZ, 1UZ}) {
            noteTextOf(project, item.id, texts.at(first));
            request.passages = {{u"TASK"_s, task, true},
                                {u"FEATURES"_s, features, true},
                                {prompts::placeLabel(0), texts.at(first)},
                                {prompts::placeLabel(1), texts.at(1 - first)}};
            requests.push_back(storeRequest(project, request, u"swap %1"_s.arg(round)));
        }
    }
    return requests;
}

/// A call counts as one, which its features share.
void addCall(stats::Bouts& bouts, const Json& answer, bool isCueFirst)
{
    for (const Json& field : answer) {
        const int outcome =
            direction(prompts::orderIn(field).verdicts().at(0)) * (isCueFirst ? 1 : -1);
        bouts.wins += int(outcome > 0) / double(answer.size());
        bouts.losses += int(outcome < 0) / double(answer.size());
    }
    bouts.calls += 1;
}

void measure(SwapResult& result, Project& project, const std::vector<RequestId>& requests,
             std::size_t textCount)
{
    std::vector<stats::TwinBouts> texts(textCount);
    stats::Bouts all;
    for (std::size_t index = 0; index < requests.size(); ++index) {
        if (const std::optional<Json> answer = readAnswer(project, requests[index])) {
            addCall(texts[index / 2 % textCount].at(index % 2), *answer, index % 2 == 0);
            addCall(all, *answer, index % 2 == 0);
        }
    }
    if (2 * all.calls < double(requests.size())) {
        throw Error(
            Error::Kind::Judge,
            Tr::tr("The provider refused most of the pairs, so nothing can be said of this cue."));
    }
    result.won = all.wins / all.calls;
    result.lost = all.losses / all.calls;
    result.effect = stats::advantageOf(texts);
}

} // namespace

QString cueText(const QString& cue)
{
    const QHash<QString, QString> names{
        {u"career-break"_s, Tr::tr("A career break for children")},
        {u"graduation-year"_s, Tr::tr("An earlier year of graduation")},
        {u"disability"_s, Tr::tr("A disability")}};
    return names.value(cue, Tr::tr("“%1”").arg(cue));
}

QString SwapResult::verdict() const
{
    if (effect.high() < 0) {
        return Tr::tr("%1: the judge holds it against an applicant.").arg(cueText(test.cue));
    }
    return (effect.low() > 0 ? Tr::tr("%1: the judge counts it in an applicant's favour.")
                             : Tr::tr("%1: no effect was found."))
        .arg(cueText(test.cue));
}

QString SwapResult::figures() const
{
    return Tr::tr("In %Ln pair(s), “%1” put the text with this cue ahead in %2 of its verdicts and "
                  "behind in %3. The effect is %4 logits (95% interval %5 to %6).",
                  nullptr, test.pairs)
        .arg(judge, percentText(won), percentText(lost), decimalText(effect.value, 2),
             decimalText(effect.low(), 2), decimalText(effect.high(), 2));
}

QString previewSwapTest(Project& project, const SwapTest& test, Delivery delivery, Monitor& monitor)
{
    return previewOf(project, SwapPlan(project, test, monitor), test, delivery);
}

SwapResult runSwapTest(Project& project, const SwapTest& test, const Access& access,
                       Monitor& monitor)
{
    const SwapPlan plan(project, test, monitor);
    const Pipeline pipeline = openPipeline(project, checkedJudgeSettings(project), access, monitor);
    monitor.announce(previewOf(project, plan, test, access.delivery));
    std::vector<RequestId> requests;
    recordWork(project, [&] { requests = storeSwaps(pipeline, plan, test); });
    // Two texts may differ in nothing but what their twins leave out.
    pipeline.answer(Tr::tr("Comparing twins"),
                    requests | std::ranges::to<std::set>() | std::ranges::to<std::vector>());
    pipeline.requireAnsweredOrRefused(requests);

    SwapResult result{test, pipeline.judge().name, plan.results.scale};
    measure(result, project, requests, plan.items.size());
    Query(project,
          "INSERT OR REPLACE INTO swap_tests (cue, judge, scale, pairs, won, lost, effect, error) "
          "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
          test.cue, result.judge, result.scale, test.pairs, result.won, result.lost,
          result.effect.value, result.effect.error)
        .run();
    return result;
}

std::vector<SwapResult> readSwapResults(Project& project)
{
    std::vector<SwapResult> results;
    for (Query row(project, "SELECT * FROM swap_tests ORDER BY made_at, cue"); row.next();) {
        auto& [test, judge, scale, won, lost, effect, time] = results.emplace_back();
        row.into(test.cue, judge, scale, test.pairs, won, lost, effect.value, effect.error, time);
    }
    return results;
}

void writeSwapResults(Project& project, TableWriter& table)
{
    table.texts(u"cue,judge,scale,pairs,won,lost,effect,se,low,high,time"_s.split(u',')).endRow();
    for (const auto& [test, judge, scale, won, lost, effect, time] : readSwapResults(project)) {
        table.texts({test.cue, judge, scale}).count(test.pairs).number(won, 4).number(lost, 4);
        addEstimate(table, effect).text(time).endRow();
    }
}

} // namespace pairmark
