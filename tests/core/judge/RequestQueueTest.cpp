#include "core/rubric/Prompts.h"
#include "core/stats/Random.h"
#include "core/store/Operation.h"
#include "core/store/Project.h"
#include "core/store/Query.h"
#include "core/store/Texts.h"
#include "tests/support/ScriptedJudge.h"
#include "tests/support/Workspace.h"

#include <format>

namespace pairmark::test {
namespace {

using Kind = Fault::Kind;

const Reply good{.content = uR"({"criteria": [], "overall": "A"})"_s,
                 .usage = Usage{.inputTokens = 500, .outputTokens = 50}};

Reply failure(Kind kind)
{
    return {.fault = Fault{kind, u"it broke"_s}};
}

class Queue : public Workspace {
protected:
    /// Stores `count` requests, asks for them, and returns the error if there is one.
    std::string ask(int count, const std::function<Reply(const Chat&)>& script,
                    const QueueOptions& limits = {})
    {
        const Pipeline pipeline = ScriptedJudge::pipeline(
            project, monitor,
            [&](const Chat& chat) {
                ++calls;
                return script(chat);
            },
            limits);
        requests.clear();
        recordWork(project, [&] {
            Request request = pipeline.draft(prompts::openComparison());
            for (int index = 0; index < count; ++index) {
                request.passages = {{u"A"_s, storeText(project, u"text %1."_s.arg(index))}};
                requests.push_back(storeRequest(project, request));
            }
        });
        return errorOf([&] {
            pipeline.answer({}, requests);
            pipeline.requireAnswered(requests);
        });
    }

    int answered()
    {
        return int(std::ranges::count_if(
            requests, [this](RequestId id) { return readAnswer(project, id).has_value(); }));
    }

    Project project{u"p.pairmark"_s, Project::Access::Create};
    Monitor monitor;
    std::vector<RequestId> requests;
    int calls = 0;
};

TEST_F(Queue, NeverPaysTwiceForTheSameRequest)
{
    ask(5, [](const auto&) { return good; });
    ask(8, [](const auto&) { return good; });
    EXPECT_EQ(calls, 8);
    EXPECT_EQ(answered(), 8);
}

TEST_F(Queue, RetriesPassingFaultsAndUnreadableAnswers)
{
    stats::Random random(1);
    const auto flaky = [&](const auto&) {
        const std::vector<Reply> faults{failure(Kind::Passing), {.content = u"{\"criteria\": ["_s}};
        return random.chance(0.25) ? random.pick(faults) : good;
    };
    EXPECT_EQ(ask(100, flaky, {.concurrency = 16}), "no error");
    EXPECT_EQ(answered(), 100);
    EXPECT_GT(calls, 110);
}

TEST_F(Queue, OneHopelessRequestDoesNotStopTheRestAndIsRetriedNextTime)
{
    const auto picky = [](const Chat& chat) {
        return chat.user.contains(u"text 3.") ? failure(Kind::Rejected) : good;
    };
    EXPECT_EQ(ask(10, picky), "1 request got no usable answer (it broke); run again to retry.");
    EXPECT_EQ(answered(), 9);
    EXPECT_EQ(ask(10, [](const auto&) { return good; }), "no error");
    EXPECT_EQ(calls, 11);
}

TEST_F(Queue, AFatalFaultStopsAtOnceAndKeepsWhatWasInFlight)
{
    const auto script = [this](const auto&) { return calls == 5 ? failure(Kind::Fatal) : good; };
    EXPECT_EQ(ask(100, script, {.concurrency = 4}), "The judge cannot be used: it broke.");
    EXPECT_EQ(calls, 8);
    EXPECT_EQ(answered(), 7);
}

TEST_F(Queue, AJudgeThatOnlyTalksNonsenseIsNotPaidForTheWholeRun)
{
    EXPECT_THAT(ask(1000, [](const auto&) { return Reply{.content = u"Sure!"_s}; }),
                HasSubstr("one request after another fails"));
    EXPECT_LE(calls, 48);
    EXPECT_EQ(answered(), 0);
}

TEST_F(Queue, SpendingNeverPassesTheCap)
{
    const QueueOptions limits{.budget = {Price{.input = 100, .output = 100}, 2, 100},
                              .concurrency = 16};
    EXPECT_THAT(ask(100, [](const auto&) { return good; }, limits), HasSubstr("cost cap of $2.00"));
    EXPECT_LE(readSpending(project).knownCostUsd, 2);
    EXPECT_GT(readSpending(project).knownCostUsd, 1.7);
}

TEST_F(Queue, ACallWhoseReplyWasLostStillCountsAgainstTheCap)
{
    const QueueOptions limits{.budget = {Price{.output = 1000}, 1, 100}};
    EXPECT_THAT(ask(
                    100,
                    [this](const auto&) { return calls % 2 == 0 ? good : failure(Kind::Lost); },
                    limits),
                HasSubstr("for calls whose replies were lost"));
    // Each lost call may have cost $0.10, and each answered one cost $0.05.
    EXPECT_LE(0.1 * (calls - answered()) + 0.05 * answered(), 1.0001);
    const int before = calls;
    ask(100, [](const auto&) { return good; }, limits);
    EXPECT_EQ(calls, before);
}

TEST_F(Queue, AFullDiskStopsTheRunWithWhatWasSavedIntact)
{
    const Reply wordy{.content = good.content + QString(20'000, u' ')};
    const int pages = Query(project, "PRAGMA page_count").first<int>().value_or(0);
    project.database().execute(std::format("PRAGMA max_page_count = {}", pages + 30).c_str());
    EXPECT_THAT(ask(100, [&](const auto&) { return Reply(wordy); }), HasSubstr("is full"));
    EXPECT_GT(answered(), 3);
    EXPECT_EQ(answered(), calls - 1);
    project.database().execute("PRAGMA max_page_count = 100000");
    EXPECT_EQ(ask(100, [](const auto&) { return good; }), "no error");
    EXPECT_EQ(calls, 101);
}

TEST_F(Queue, AnUnknownPriceIsNotZero)
{
    ask(2, [](const auto&) { return good; });
    EXPECT_EQ(readSpending(project).costUsd(), std::nullopt);
    EXPECT_EQ(readSpending(project).inputTokens, 1000);
}

} // namespace
} // namespace pairmark::test
