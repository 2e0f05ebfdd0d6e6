#include "core/judge/requests/Requests.h"
#include "core/store/Project.h"
#include "tests/support/BatchService.h"
#include "tests/support/Judging.h"

namespace pairmark::test {
namespace {

using Sizes = std::vector<int>;

// NOLINTNEXTLINE(misc-multiple-inheritance): this is how GoogleTest gives a fixture a parameter.
class Batches : public Judging, public testing::WithParamInterface<const char*> {
protected:
    ~Batches() override { server.stop(); }

    Words batch(const std::string& step, Words more = {}) const
    {
        more.insert(more.end(), {"--provider", GetParam(), "--batch"});
        return command(step, more, "gpt-6-astra");
    }

    /// Submits, and is interrupted while it waits.
    void leaveABatchOpen(const Words& more = {})
    {
        service.isHeld = true;
        service.onPoll = [this] { interrupted = service.isHeld && !wasInterrupted.exchange(true); };
        EXPECT_EQ(cli(batch("compare", more)).code, 130);
        interrupted = false;
        EXPECT_EQ(status()["in_batches"], 60);
    }

    BatchService service{server};
    std::atomic<bool> wasInterrupted = false;
};

TEST_P(Batches, AWholeRunGivesTheLiveVerdictsAtHalfThePrice)
{
    ok({"import", "live.pairmark", "in"});
    ok({"run", "live.pairmark", "--task", "Cover letters", "--endpoint", server.endpoint(),
        "--provider", GetParam(), "--model", "gpt-6-astra", "--plan", "plain"});
    Words plain = batch("run");
    plain.insert(plain.end(), {"--plan", "plain"});
    ok(plain);
    EXPECT_EQ(service.sizes().at(0), 60);
    EXPECT_EQ(table("verdicts"), table("verdicts", "live.pairmark"));
    EXPECT_NEAR(2 * status()["cost_usd"].get<double>(),
                Json::parse(ok({"status", "live.pairmark", "--json"}))["cost_usd"].get<double>(),
                1e-9);
}

TEST_P(Batches, TheSmartPlanTakesFewOfThem)
{
    ok(batch("run"));
    EXPECT_EQ(comparisons("answered"), 28);
    EXPECT_LE(service.sizes().size(), 6U) << "Comparing and grouping together";
}

TEST_P(Batches, OnlyWhatFailedExpiredOrWentMissingIsSentAgain)
{
    service.isPatchy = true;
    ok(batch("compare"));
    EXPECT_EQ(service.sizes(), (Sizes{60, 18}));
    EXPECT_EQ(comparisons("answered"), 60);
}

TEST_P(Batches, SurviveClosingAndAreNotPaidForAgainLive)
{
    leaveABatchOpen();
    ok({"requests", "export", "p.pairmark", "-o", "r.jsonl"});
    EXPECT_EQ(read("r.jsonl"), "");
    service.isHeld = false;
    const int before = calls();
    ok({"compare", "p.pairmark"});
    EXPECT_EQ(calls(), before);
    EXPECT_EQ(comparisons("answered"), 60);
}

TEST_P(Batches, OneWhoseCreationReplyWasLostIsFoundNotResubmitted)
{
    service.losesCreationReply = true;
    ok(batch("compare"));
    EXPECT_EQ(service.sizes(), Sizes{60});
    EXPECT_EQ(comparisons("answered"), 60);
}

TEST_P(Batches, SomebodyElsesOfTheSameSizeIsNotTakenForOurs)
{
    service.losesCreationReply = true;
    server.intercept([this](const auto& request) {
        Response response = service.post(request);
        if (request.path.ends_with("/batches")) {
            service.addForeignBatch(60);
        }
        return response;
    });
    ok(batch("compare"));
    EXPECT_EQ(service.sizes(), (Sizes{60, 60}));
    EXPECT_EQ(comparisons("answered"), 60);
}

TEST_P(Batches, CancellingKeepsWhatWasAnswered)
{
    leaveABatchOpen();
    ok({"requests", "cancel", "p.pairmark"});
    EXPECT_EQ(comparisons("answered"), 20);
    EXPECT_EQ(status()["in_batches"], 0);
}

TEST_P(Batches, ArePricedByTheirOwnModelAndFreeWhatTheyReserved)
{

    leaveABatchOpen({"--max-cost", "25"});
    service.isHeld = false;
    ok({"requests", "cancel", "p.pairmark", "--model", "gpt-6-luna", "--max-tokens", "500"});
    EXPECT_GT(status()["cost_usd"].get<double>(), 0.4);
    Project project(u"p.pairmark"_s, Project::Access::Read);
    EXPECT_EQ(readSpending(project).reservedUsd, 0);
}

TEST_P(Batches, OneThatTheProviderHasLostCanBeGivenUp)
{
    leaveABatchOpen();
    server.interceptGets({});
    EXPECT_THAT(refusal({"compare", "p.pairmark"}), HasSubstr("requests cancel"));
    ok({"requests", "cancel", "p.pairmark"});
    ok({"compare", "p.pairmark"});
}

TEST_P(Batches, ResultsThatArriveDamagedAreNeitherDeletedNorBoughtAgain)
{
    std::atomic<int> deletions = 0;
    server.interceptDeletions([&](const auto&) {
        ++deletions;
        return Response();
    });
    service.garblesResults = true;
    EXPECT_THAT(refusal(batch("compare")), HasSubstr("did not arrive whole"));
    EXPECT_EQ(deletions, 0);
    service.garblesResults = false;
    ok(batch("compare"));
    EXPECT_EQ(service.sizes(), std::vector{60});
}

TEST_P(Batches, StayUnderTheCostCap)
{
    EXPECT_THAT(refusal(batch("compare", {"--max-cost", "0.5", "--max-tokens", "300"})),
                HasSubstr("cost cap"));
    EXPECT_LE(status()["cost_usd"].get<double>(), 0.5);
    EXPECT_GT(status()["cost_usd"].get<double>(), 0.2);
}

INSTANTIATE_TEST_SUITE_P(Each, Batches, testing::Values("openai", "anthropic"),
                         [](const auto& each) { return each.param; });

using AnthropicBatches = Judging;

TEST_F(AnthropicBatches, ResultsAtAnotherOriginAreNotFetchedWithTheKey)
{
    LoopbackServer elsewhere;
    std::atomic<bool> wasContacted = false;
    elsewhere.interceptGets([&](const auto&) {
        wasContacted = true;
        return Response();
    });
    BatchService service(server);
    service.resultsOrigin = elsewhere.origin();
    EXPECT_THAT(refusal(command("compare", {"--provider", "anthropic", "--batch"})),
                HasSubstr("will not contact"));
    EXPECT_FALSE(wasContacted);
}

class RequestFiles : public Judging {
protected:
    /// Runs the step until it no longer queues anything. Returns its output.
    std::string finishThroughFiles(const Words& step)
    {
        for (int round = 0; round < 12; ++round) {
            const Output output = cli(step);
            EXPECT_EQ(output.code, 0) << output.err;
            ok({"requests", "export", "p.pairmark", "-o", "r.jsonl"});
            if (read("r.jsonl").empty()) {
                return output.out;
            }
            write("a.jsonl", answerRequestFile(read("r.jsonl")));
            ok({"requests", "import", "p.pairmark", "a.jsonl"});
        }
        return "It never finished.";
    }
};

TEST_F(RequestFiles, CarryAWholeRunAndALateItemWithNoEndpoint)
{
    EXPECT_THAT(
        finishThroughFiles({"run", "p.pairmark", "--task", "Letters", "--model", "m", "--offline"}),
        HasSubstr("features kept"));
    ok({"freeze", "p.pairmark"});
    writeLetters("late", 1, 5);
    EXPECT_THAT(finishThroughFiles({"score", "p.pairmark", "late", "--offline"}),
                HasSubstr("letter-001 (2)"));
    EXPECT_EQ(calls(), 0);
}

TEST_F(RequestFiles, PairsThatAreSkippedAsTooLongDoNotHoldUpTheRest)
{
    write("epic.txt", std::string(30'000, 'x'));
    ok({"import", "p.pairmark", "epic.txt"});
    ok(command("compare", {"--offline", "--context", "6000", "--skip-too-long"}));
    EXPECT_THAT(ok({"requests", "export", "p.pairmark", "-o", "r.jsonl"}),
                HasSubstr("55 requests"));
    write("a.jsonl", answerRequestFile(read("r.jsonl")));
    ok({"requests", "import", "p.pairmark", "a.jsonl"});
    ok({"run", "p.pairmark", "--offline", "--skip-too-long"});
    ok({"requests", "export", "p.pairmark", "-o", "r.jsonl"});
    EXPECT_THAT(read("r.jsonl"), HasSubstr("propose-features"));
}

TEST_F(RequestFiles, APartialMessyFileGivesWhatItCanAndNothingTwice)
{
    ok(command("compare", {"--offline"}));
    ok({"requests", "export", "p.pairmark", "-o", "r.jsonl"});
    EXPECT_THAT(refusal({"requests", "import", "p.pairmark", "r.jsonl"}),
                HasSubstr("holds no answers"));
    const QStringList lines =
        QString::fromStdString(answerRequestFile(read("r.jsonl"))).split(u'\n');
    const Json failed{{"custom_id", Json::parse(lines[10].toStdString())["custom_id"]},
                      {"response", nullptr},
                      {"error", "out of memory"}};
    write("a.jsonl", "\xEF\xBB\xBF" + lines.first(10).join(u"\r\n").toStdString() + "\n\n"
                         + failed.dump() + "\n" + R"({"custom_id":"theirs","response":{}})" + "\n"
                         + lines[11].left(90).toStdString());

    const Output output = cli({"requests", "import", "p.pairmark", "a.jsonl"});
    EXPECT_EQ(output.out, "Answers: 10 new, 1 failed, 0 already here.\n");
    EXPECT_THAT(output.err, AllOf(HasSubstr("starting with line 14"),
                                  HasSubstr("1 line meant for another project")));
    EXPECT_EQ(ok({"requests", "import", "p.pairmark", "a.jsonl"}),
              "Answers: 0 new, 0 failed, 11 already here.\n");
    EXPECT_THAT(table("failures").at(0).at("cause"), HasSubstr("out of memory"));
    EXPECT_THAT(ok({"requests", "export", "p.pairmark", "-o", "r.jsonl"}),
                HasSubstr("50 requests"));
    EXPECT_EQ(calls(), 0);
}

TEST_F(RequestFiles, AnotherModelsAnswersAreRefusedWhole)
{
    ok(command("compare", {"--offline"}, "Maker/Large"));
    ok({"requests", "export", "p.pairmark", "-o", "r.jsonl"});
    const QStringList lines =
        QString::fromStdString(answerRequestFile(read("r.jsonl"))).split(u'\n');
    const auto answeredBy = [&](int line, const char* model) {
        Json answer = Json::parse(lines[line].toStdString());
        answer["response"]["body"]["model"] = model;
        return answer.dump() + "\n";
    };
    write("a.jsonl", answeredBy(0, "large-2026-01-05") + answeredBy(1, "Maker/Small"));
    EXPECT_THAT(refusal({"requests", "import", "p.pairmark", "a.jsonl"}),
                HasSubstr("“Maker/Small” answered, but “Maker/Large” was asked"));
    write("a.jsonl", answeredBy(0, "large-2026-01-05") + answeredBy(1, "/models/Large.gguf"));
    EXPECT_THAT(ok({"requests", "import", "p.pairmark", "a.jsonl"}), HasSubstr("2 new"));
}

TEST_F(RequestFiles, AnswersAboutAnEditedTextOrFromAnEarlierModelDoNotCount)
{
    ok(command("compare", {"--offline"}));
    ok({"requests", "export", "p.pairmark", "-o", "r.jsonl"});
    write("a.jsonl", answerRequestFile(read("r.jsonl")));
    write("in/letter-001.txt", "Edited meanwhile.");
    ok({"import", "p.pairmark", "in"});
    ok({"requests", "import", "p.pairmark", "a.jsonl"});
    EXPECT_EQ(comparisons("answered"), 50);
    ok({"compare", "p.pairmark", "--model", "other", "--offline"});
    EXPECT_EQ(comparisons("answered"), 0);
}

} // namespace
} // namespace pairmark::test
