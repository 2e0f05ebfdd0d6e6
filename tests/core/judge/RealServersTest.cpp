#include "tests/support/BatchService.h"
#include "tests/support/Judging.h"

#include <QRegularExpression>

namespace pairmark::test {
namespace {

/// What real servers do, by their own documents and their users' reports.
class RealServers : public Judging {
protected:
    const std::string verdict = R"({"criteria":[],"overall":"A"})";

    Output compare(const std::string& provider, const std::string& model, Words more = {})
    {
        more.append_range(Words{"--provider", provider, "--per-item", "2", "--concurrency", "1"});
        return cli(command("compare", more, model));
    }

    Json lastCall() const { return Json::parse(server.requests().back().body); }

    /// The server turns down each call that holds one of the words, and answers the rest.
    void turnDown(const Words& words, const std::string& message, int status = 400)
    {
        server.intercept([=, this](const auto& request) {
            return std::ranges::any_of(
                       words, [&](const std::string& word) { return request.body.contains(word); })
                       ? Response({status, Json{{"error", {{"message", message}}}}.dump()})
                       : LoopbackServer::completion(verdict);
        });
    }
};

TEST_F(RealServers, AnthropicGetsNoEmptyBlock)
{
    ok({"traits", "p.pairmark", "add", "The text is polite."});
    std::string grades = "id,grade\n";
    writeLetters("in", 24);
    ok({"import", "p.pairmark", "in"});
    for (int grade = 0; const std::string& item : columnOf(table("items"), "item")) {
        grades += item + ',' + std::to_string(++grade) + '\n';
    }
    write("grades.csv", grades);
    ok({"items", "p.pairmark", "attach", "grades.csv"});
    cli({"traits", "p.pairmark", "prefer", "grade", "--provider", "anthropic", "--endpoint",
         server.endpoint(), "--model", "m"});
    EXPECT_THAT(server.requests().at(0).body,
                AllOf(HasSubstr("BEGIN TRAITS"), Not(HasSubstr(R"("text":"")"))));
}

TEST_F(RealServers, AModelIsAskedForTheLeastThinkingAndGetsRoomForIt)
{
    compare("openai", "gpt-6-luna");
    EXPECT_EQ(lastCall()["reasoning_effort"], "none");
    EXPECT_EQ(lastCall()["max_completion_tokens"], 4096);
    compare("openai", "gpt-6.1-sol");
    EXPECT_EQ(lastCall()["reasoning_effort"], "low");
    EXPECT_EQ(lastCall()["max_completion_tokens"], 4096 + 8192);
    compare("anthropic", "claude-haiku-5-5");
    EXPECT_EQ(lastCall()["thinking"]["type"], "disabled");
    compare("ollama", "qwen3");
    EXPECT_EQ(lastCall()["think"], false);
    compare("vllm", "Qwen3-8B");
    EXPECT_EQ(lastCall()["chat_template_kwargs"]["enable_thinking"], false);
    compare("anthropic", "claude-sonnet-5-6", {"--thinking", "High"});
    EXPECT_EQ(lastCall()["output_config"]["effort"], "high");
    EXPECT_EQ(lastCall()["max_tokens"], 4096 + 32'768);
    EXPECT_THAT(refusal(command("compare", {"--thinking", "lots"})),
                HasSubstr("least, low, medium, high"));
}

TEST_F(RealServers, TheEstimateCountsThinkingAndAFinerTokenizer)
{
    const auto tokensFor = [&](const std::string& model) {
        static const QRegularExpression count(uR"(about ([\d,]+) tokens)"_s);
        return count.match(QString::fromStdString(compare("openai", model, {"--offline"}).err))
            .captured(1)
            .remove(u',')
            .toDouble();
    };
    const double plain = tokensFor("gpt-6-luna");
    EXPECT_EQ(tokensFor("gpt-6.1-sol"), plain + 12 * 500);
    EXPECT_NEAR(tokensFor("claude-haiku-5-5"), 1.3 * plain, 30);
}

TEST_F(RealServers, AnOptionThatTheServerLacksIsGivenUpOnce)
{
    struct Case {
        Words words;
        std::string message;
        std::string then;
        int status = 400;
    };
    for (const auto& [words, message, then, status] : std::vector<Case>{
             {{R"(:"none")", R"(:"minimal")"},
              "Unsupported value for reasoning_effort",
              R"("max_tokens":12288)"},
             {{"reasoning_effort"},
              "No endpoints found that can handle the requested parameters",
              R"("max_tokens":4096)",
              404},
             {{"json_schema"}, "This response_format type is unavailable now", "json_object"},
             {{"response_format"},
              "Extra inputs are not permitted: response_format",
              "messages",
              422},
             {{R"("max_tokens")"}, "Use 'max_completion_tokens' instead", "max_completion_tokens"},
             {{R"("store")"}, "Unknown name 'store'", "json_schema"}}) {
        const int before = calls();
        turnDown(words, message, status);
        EXPECT_EQ(compare("openai-compatible", "m" + std::to_string(before)).code, 0) << message;
        EXPECT_THAT(server.requests().back().body, HasSubstr(then));
        EXPECT_LE(calls() - before, 12 + 3) << message;
    }
}

TEST_F(RealServers, AKeyForSeveralWorkspacesIsExplainedAndThenWorks)
{
    server.intercept([](const auto& request) {
        const bool isWhole = request.header("anthropic-workspace-id") == "wrkspc_01"
                             && request.header("x-api-key") == "sk-ant-1";
        return isWhole
                   ? Response()
                   : Response(
                         {400, R"({"error":{"message":"anthropic-workspace-id is required"}})"});
    });
    qputenv("PAIRMARK_API_KEY", "sk-ant-1");
    EXPECT_THAT(compare("anthropic", "m").err, HasSubstr("put a space and the workspace's id"));
    EXPECT_EQ(calls(), 1);
    qputenv("PAIRMARK_API_KEY", "sk-ant-1 wrkspc_01");
    EXPECT_EQ(compare("anthropic", "m").code, 0);
    EXPECT_EQ(comparisons("answered"), 12);
}

TEST_F(RealServers, GeminisRefusalSetsOneComparisonAside)
{
    server.intercept([this](const auto& request) {
        return request.body == server.requests()[0].body
                   ? Response(
                         {200,
                          R"({"choices":[{"finish_reason":"content_filter: PROHIBITED_CONTENT"}]})"})
                   : Response();
    });
    EXPECT_EQ(compare("openai-compatible", "m").code, 0);
    EXPECT_THAT(table("failures").at(0).at("cause"), HasSubstr("refused"));
}

TEST_F(RealServers, ARegionalHostIsAskedAsItsProviderIs)
{
    // A request file shows it without anything being sent.
    for (const char* host :
         {"eu.api.openai.com", "a.services.ai.azure.com", "a.cognitiveservices.azure.com"}) {
        ok({"compare", "p.pairmark", "--offline", "--task", "Letters", "--model", "m", "--endpoint",
            std::string("https://") + host + "/v1"});
        ok({"requests", "export", "p.pairmark", "-o", "r.jsonl"});
        EXPECT_TRUE(read("r.jsonl").contains("max_completion_tokens")) << host;
    }
}

TEST_F(RealServers, AValidAnswerCountsWhereverItIsPut)
{
    const Json thoughts{{"type", "thinking"}, {"thinking", R"({"criteria":[],"overall":"B"})"}};
    const Json chunks{thoughts,
                      {{"type", "text"}, {"text", verdict.substr(0, 9)}},
                      {{"type", "text"}, {"text", verdict.substr(9)}}};
    for (const auto& [message, answered] : std::vector<std::pair<Json, int>>{
             {{{"content", "<think>Hm.</think>Here it is: " + verdict}}, 12},
             {{{"content", ""}, {"reasoning_content", verdict}}, 12},
             {{{"content", verdict}, {"reasoning", thoughts["thinking"]}}, 12},
             {{{"content", chunks}}, 12},
             {{{"content", nullptr}, {"reasoning_content", verdict + " But wait"}}, 0},
             {{{"content", verdict + thoughts["thinking"].get<std::string>()}}, 0}}) {
        server.intercept([&](const auto&) {
            return Response({200, Json{{"choices", Json::array({{{"message", message}}})}}.dump()});
        });
        compare("lmstudio", "m" + std::to_string(calls()));
        EXPECT_EQ(comparisons("answered"), answered) << message;
        if (answered > 0) {
            EXPECT_THAT(columnOf(table("verdicts"), "overall"), testing::Each("A"));
        }
    }
}

TEST_F(RealServers, BatchesShrinkToWhatTheAccountMayQueue)
{
    BatchService service(server);
    service.maxQueued = 20;
    ok(command("compare", {"--provider", "openai", "--batch"}));
    EXPECT_EQ(comparisons("answered"), 60);
    EXPECT_LE(std::ranges::count_if(service.sizes(), [](int size) { return size > 20; }), 2);
    service.maxQueued = 0;
    EXPECT_THAT(refusal({"compare", "p.pairmark", "--batch", "--per-item", "14"}),
                HasSubstr("queue for batches is full"));
    EXPECT_EQ(comparisons("failed"), 0);
}

TEST_F(RealServers, ThePricesAreThePublishedOnes)
{
    EXPECT_THAT(ok({"prices"}), AllOf(HasSubstr("claude-sonnet-5-5,2.000,0.100,10.000"),
                                      HasSubstr("claude-sonnet-5-6,2.000,0.100,10.000"),
                                      HasSubstr("gemini-3.5-flash-lite,0.300,0.030,2.500"),
                                      Not(HasSubstr("gpt-5-mini"))));
}

} // namespace
} // namespace pairmark::test
