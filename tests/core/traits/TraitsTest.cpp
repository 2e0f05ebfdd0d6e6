#include "tests/support/Judging.h"
#include "tests/support/Pile.h"

#include <QProcess>
#include <QSettings>
#include <QThread>

#include <ranges>
#include <set>

namespace pairmark::test {
namespace {

class Traits : public Pile<> {
protected:
    Traits() { importPile(server); }
    ~Traits() override { qunsetenv("PAIRMARK_LLAMA"); }

    Words find(const Words& more = {}) const
    {
        Words words{"traits",  "p.pairmark",   "find",       "--endpoint", server.endpoint(),
                    "--model", "gpt-6-luna",   "--provider", "vllm",       "--count",
                    "3",       "--candidates", "20"};
        const Words usual{"--scorer", "toy", "--embedder", "e"};
        words.insert(words.end(), more.begin(), more.end());
        words.insert(words.end(), usual.begin(),
                     std::ranges::contains(more, "--scorer") ? usual.begin() : usual.end());
        return words;
    }

    std::vector<Record> traits()
    {
        ok({"traits", "p.pairmark", "-o", "traits.csv"});
        return recordsIn(read("traits.csv"));
    }

    void expectTheTopics()
    {
        EXPECT_THAT(
            columnOf(traits(), "trait"),
            testing::ElementsAre(HasSubstr("apple"), HasSubstr("boat"), HasSubstr("cello")));
    }

    LoopbackServer server;
};

TEST_F(Traits, AreSelectedByTheirTruePerplexityAndCanBeFilteredAndAddedToTheRubric)
{
    ok(find());
    expectTheTopics();
    // In each of 14 texts, 4 of 6 words become likely.
    EXPECT_NEAR(std::stod(traits()[0].at("gain")), 14 * (std::exp(5) - std::exp(14.0 / 6)) / 40,
                1e-3);
    EXPECT_EQ(traits()[0].at("prevalence"), "0.3500");
    EXPECT_THAT(ok({"traits", "p.pairmark", "grid", "--stage", "candidates"}),
                Not(HasSubstr("zq1")));
    const auto fast = traits();
    ok(find({"--search", "exhaustive"}));
    EXPECT_EQ(columnOf(traits(), "perplexity"), columnOf(fast, "perplexity"));

    write("new/late.txt", "boat boat filler");
    ok({"import", "p.pairmark", "new"});
    ok({"traits", "p.pairmark", "add", "Has filler."});
    ok({"traits", "p.pairmark", "check"});
    EXPECT_EQ(columnOf(recordsIn(ok({"traits", "p.pairmark", "grid", "2", "4"})), "item"),
              Words{"late"});
    EXPECT_THAT(refusal({"traits", "p.pairmark", "grid", "5"}), HasSubstr("between 1 and 4"));
    EXPECT_THAT(cli({"traits", "p.pairmark", "to-rubric", "4"}).err, HasSubstr("Added 1 trait"));
    EXPECT_THAT(ok({"features", "p.pairmark", "show", "Has filler"}), HasSubstr("Has filler."));
}

TEST_F(Traits, CanBeFoundOnASubset)
{
    ok(find({"--where", "Fruit=NO"}));
    EXPECT_THAT(columnOf(traits(), "trait"), Not(testing::Contains(HasSubstr("apple"))));
    EXPECT_THAT(ok({"traits", "p.pairmark"}), HasSubstr("on 26 items"));
    EXPECT_THAT(refusal(find({"--where", "fruit=maybe"})), HasSubstr("at least 10 items"));
}

TEST_F(Traits, AServerThatScoresOtherTokensIsFoundOutBeforeAnythingIsBought)
{
    // As llama.cpp's does: it scores one token of its own.
    server.intercept([](const auto&) {
        return Response(
            {200,
             R"({"choices": [{"logprobs": {"tokens": [" The"], "token_logprobs": [-1.5]}}]})"});
    });
    EXPECT_THAT(refusal(find()), AllOf(HasSubstr("cannot measure perplexity"), HasSubstr("GGUF")));
    EXPECT_EQ(server.requests().size(), 1U);
    EXPECT_THAT(refusal(find({"--scorer", ""})),
                HasSubstr("needs a model that gives the probability"));
}

TEST_F(Traits, LocalModelsGiveTheSameAndAProjectFileCannotChooseThem)
{
    qputenv("PAIRMARK_LLAMA", builtProgram(FAKE_LLAMA_HELPER).toLocal8Bit());
    write("m.gguf", "GGUF toy");
    write("bad.gguf", "GGUF corrupt");
    EXPECT_THAT(refusal(find({"--scorer", "bad.gguf", "--embedder", "m.gguf"})),
                HasSubstr("cannot be loaded"));
    ok(find({"--scorer", "m.gguf"}));
    expectTheTopics();
    for (const LoopbackServer::Request& request : server.requests()) {
        ASSERT_EQ(request.path, "/v1/chat/completions");
    }
    QSettings().clear();
    EXPECT_THAT(refusal(find({"--scorer", "m.gguf"})), HasSubstr("have not chosen"));
    ok(find({"--scorer", "m.gguf", "--embedder", "m.gguf"}));
}

TEST_F(Traits, ARunThatIsKilledInEveryStageRepeatsOnlyTheCallsInFlight)
{
    std::atomic<int> stage = 0;
    std::atomic<int> seen = 0;
    std::atomic<bool> isHeld = false;
    const Words signs{"BEGIN COUNT", R"("input")", "BEGIN TRAITS", R"("echo")"};
    server.intercept([&](const LoopbackServer::Request& request) {
        if (stage < 4 && request.body.contains(signs[stage])
            && ++seen == (stage == 1 ? 1 : 20 * stage + 10)) {
            for (isHeld = true; isHeld;) {
                QThread::msleep(5);
            }
        }
        return answer(request);
    });
    const auto arguments = find({"--concurrency", "1"})
                           | std::views::transform(&QString::fromStdString)
                           | std::ranges::to<QStringList>();
    for (; stage < 4; ++stage, seen = 0) {
        QProcess run;
        run.start(builtProgram(PAIRMARK_CLI), arguments);
        while (!isHeld) {
            ASSERT_FALSE(run.waitForFinished(10)) << run.readAllStandardError().toStdString();
        }
        run.kill();
        run.waitForFinished();
        isHeld = false;
    }
    ok(find());
    expectTheTopics();
    std::multiset<std::string> bodies;
    for (const LoopbackServer::Request& request : server.requests()) {
        if (!request.body.contains("A test.")) {
            bodies.insert(request.body);
        }
    }
    EXPECT_EQ(bodies.size() - std::set(bodies.begin(), bodies.end()).size(), 4U);
}

TEST_F(Traits, ThePreferenceModelRanksNewItemsAndDropsFlatTraits)
{
    ok(find());
    ok({"traits", "p.pairmark", "add", "Has nothing."});
    EXPECT_THAT(refusal({"traits", "p.pairmark", "prefer"}), HasSubstr("import pairs"));
    std::string pairs = "chosen,rejected\n";
    for (int pair = 0; pair < 70; ++pair) {
        pairs += (pair % 2 == 0 ? "apple x" : "boat x") + std::to_string(pair) + ",cello y"
                 + std::to_string(pair) + "\n";
    }
    write("pairs.csv", pairs);
    ok({"import-pairs", "p.pairmark", "pairs.csv"});
    EXPECT_THAT(ok({"traits", "p.pairmark", "prefer"}),
                AllOf(testing::ContainsRegex("From the features +100%"),
                      HasSubstr("hardly vary: “Has nothing.”"), HasSubstr("Best of")));
    write("new/best.txt", "apple boat");
    ok({"import", "p.pairmark", "new"});
    ok({"traits", "p.pairmark", "prefer", "-o", "ranking.csv"});
    EXPECT_EQ(recordsIn(read("ranking.csv")).front().at("item"), "best");
}

TEST_F(Traits, ErasingAPersonTakesWhatWasProposedOfThem)
{
    ok(find());
    ASSERT_THAT(read("p.pairmark"), HasSubstr("Has zq107."));
    ok({"items", "p.pairmark", "erase", "7", "--yes"});
    EXPECT_THAT(read("p.pairmark"), Not(HasSubstr("zq107")));
    ok(find());
    expectTheTopics();
}

} // namespace
} // namespace pairmark::test
