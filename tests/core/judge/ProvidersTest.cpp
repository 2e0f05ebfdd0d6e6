#include "core/judge/protocols/HttpClient.h"
#include "tests/support/Judging.h"

#include <QDateTime>
#include <QLocale>
#include <QTcpServer>

namespace pairmark::test {
namespace {

using Providers = Judging;

TEST_F(Providers, EachOneRunsFromItemsToARubricWithTheKeyInItsOwnHeader)
{
    qputenv("PAIRMARK_API_KEY", "k");
    const std::vector<Words> expectations{
        {"openai", "/v1/chat/completions", "authorization", "Bearer k"},
        {"azure", "/v1/chat/completions", "api-key", "k"},
        {"anthropic", "/v1/messages", "x-api-key", "k"},
        {"anthropic", "/v1/messages", "anthropic-version", "2023-06-01"},
        {"gemini", "/v1/chat/completions", "authorization", "Bearer k"},
        {"openrouter", "/v1/chat/completions", "authorization", "Bearer k"},
        {"ollama", "/api/chat", "x-api-key", ""},
        {"llama.cpp", "/v1/chat/completions", "authorization", "Bearer k"},
        {"lmstudio", "/v1/chat/completions", "authorization", "Bearer k"},
        {"vllm", "/v1/chat/completions", "authorization", "Bearer k"}};
    for (const Words& expected : expectations) {
        SCOPED_TRACE(expected[0]);
        const int first = calls();
        EXPECT_THAT(
            ok(command("run", {"--provider", expected[0], "--paid-account", "--per-item", "4"},
                       std::to_string(first))),
            HasSubstr("Leadership"));
        EXPECT_GE(calls(), first + 16);
        EXPECT_EQ(server.requests().at(first).path, expected[1]);
        EXPECT_EQ(server.requests().at(first).header(expected[2]), expected[3]);
    }
}

enum class Effect { Retried, FailsOne, SetsOneAside, StopsAll };

struct Shape {
    const char* provider;
    int status;
    const char* body;
    Effect effect;
    const char* cause = "";
};

using enum Effect;
const std::vector<Shape> shapes{
    {"openai", 429, R"({"error":{"code":"rate_limit_exceeded"}})", Retried},
    {"openai", 429, R"({"error":{"code":"slow_down"}})", Retried},
    {"openai", 503, R"({"error":{"code":"server_is_overloaded"}})", Retried},
    {"openai", 409, "", Retried},
    {"openai", 200, "<html>", Retried},
    {"openai", 401, R"({"error":{"message":"Incorrect key","code":null}})", StopsAll, "key"},
    {"openai", 429, R"({"error":{"type":"insufficient_quota"}})", StopsAll, "no credit"},
    {"openai", 429, R"({"error":{"code":"credit_balance_exhausted"}})", StopsAll, "no credit"},
    {"openai", 429, R"({"error":{"code":"organization_spend_limit_exceeded"}})", StopsAll,
     "no credit"},
    {"openai", 429, R"({"error":{"code":"project_spend_limit_exceeded"}})", StopsAll, "no credit"},
    {"openai", 429, R"({"error":{"code":"organization_usage_limit_exceeded"}})", StopsAll,
     "no credit"},
    {"openai", 400, R"({"error":{"code":"context_length_exceeded"}})", FailsOne, "too long"},
    {"openai", 200, R"({"choices":[{"message":{"content":null,"refusal":"No."}}]})", SetsOneAside,
     "refused"},
    {"openai", 200, R"({"choices":[{"message":{"content":""},"finish_reason":"length"}]})",
     FailsOne, "cut off"},
    {"azure", 200, R"({"choices":[{"finish_reason":"content_filter"}]})", SetsOneAside, "refused"},
    {"azure", 400, R"({"error":{"code":"content_filter"}})", SetsOneAside, "moderation"},
    {"anthropic", 429, R"({"type":"error","error":{"type":"rate_limit_error"}})", Retried},
    {"anthropic", 500, R"({"type":"error","error":{"type":"api_error"}})", Retried},
    {"anthropic", 529, R"({"type":"error","error":{"type":"overloaded_error"}})", Retried},
    {"anthropic", 401, R"({"type":"error","error":{"type":"authentication_error"}})", StopsAll,
     "key"},
    {"anthropic", 403, R"({"type":"error","error":{"type":"permission_error"}})", StopsAll, "key"},
    {"anthropic", 404, R"({"type":"error","error":{"type":"not_found_error"}})", StopsAll,
     "not found"},
    {"anthropic", 402, R"({"type":"error","error":{"type":"billing_error"}})", StopsAll,
     "no credit"},
    {"anthropic", 400,
     R"({"error":{"type":"invalid_request_error","message":"Your credit balance is too low"}})",
     StopsAll, "no credit"},
    {"anthropic", 400,
     R"({"error":{"type":"invalid_request_error","message":"You have reached your usage limits"}})",
     StopsAll, "no credit"},
    {"anthropic", 429,
     R"({"error":{"type":"rate_limit_error","details":{"error_code":"enforced_spend_limit_reached"}}})",
     StopsAll, "no credit"},
    {"anthropic", 400,
     R"({"error":{"type":"invalid_request_error","message":"prompt is too long: 9 > 8"}})",
     FailsOne, "too long"},
    {"anthropic", 200, R"({"content":[],"stop_reason":"refusal"})", SetsOneAside, "refused"},
    {"anthropic", 200, R"({"content":[],"stop_reason":"max_tokens"})", FailsOne, "cut off"},
    {"anthropic", 200, R"({"content":[],"stop_reason":"model_context_window_exceeded"})", FailsOne,
     "cut off"},
    {"gemini", 429, R"([{"error":{"code":429,"status":"RESOURCE_EXHAUSTED"}}])", Retried},
    {"gemini", 200, R"({"choices":[{"finish_reason":"content_filter: PROHIBITED_CONTENT"}]})",
     SetsOneAside, "refused"},
    {"openai", 403, "<html>Blocked by your school</html>", StopsAll, "filter"},
    {"openai", 407, "", StopsAll, "proxy"},
    {"openrouter", 404, R"({"error":{"message":"No endpoints found matching your data policy"}})",
     StopsAll, "keep or train"},
    {"gemini", 503, R"([{"error":{"code":503}}])", Retried},
    {"gemini", 400, R"([{"error":{"code":400,"details":[{"reason":"API_KEY_INVALID"}]}}])",
     StopsAll, "key"},
    {"gemini", 402, R"([{"error":{"code":402}}])", StopsAll, "no credit"},
    {"gemini", 429,
     R"([{"error":{"details":[{"violations":[{"quotaId":"GenerateRequestsPerDayPerProject"}]}]}}])",
     StopsAll, "quota"},
    {"openrouter", 408, R"({"error":{"code":408}})", Retried},
    {"openrouter", 524, R"({"error":{"code":524}})", Retried},
    {"openrouter", 402,
     R"({"error":{"code":402,"metadata":{"reason":"in_flight_budget_exhausted"}}})", Retried},
    {"openrouter", 200, R"({"error":{"code":502,"message":"Upstream"}})", Retried},
    {"openrouter", 200, R"({"choices":[{"message":{"content":"{"},"finish_reason":"error"}]})",
     Retried},
    {"openrouter", 402, R"({"error":{"code":402}})", StopsAll, "no credit"},
    {"openrouter", 200, R"({"error":{"code":401}})", StopsAll, "key"},
    {"openrouter", 403, R"({"error":{"code":403}})", SetsOneAside, "moderation"},
    {"ollama", 503, R"({"error":"server busy"})", Retried},
    {"ollama", 200, R"({"error":"the runner stopped"})", Retried},
    {"ollama", 404, R"({"error":"model not found, try pulling it"})", StopsAll, "try pulling it"},
    {"ollama", 500, R"({"error":"the input length exceeds the context length"})", FailsOne,
     "too long"},
    {"ollama", 200, R"({"message":{"content":"{"},"done_reason":"length"})", FailsOne, "cut off"},
    {"llama.cpp", 400, R"({"error":{"code":400,"type":"exceed_context_size_error","n_ctx":512}})",
     FailsOne, "too long"},
    {"vllm", 400,
     R"({"error":{"code":400,"message":"This model's maximum context length is 512"}})", FailsOne,
     "too long"},
    {"lmstudio", 400, R"({"error":"The context length is 512"})", FailsOne, "too long"},
};

TEST_F(Providers, EachErrorShapeIsRetriedOrFailsOneComparisonOrStopsTheRun)
{
    for (int index = 0; const Shape& shape : shapes) {
        SCOPED_TRACE(testing::Message()
                     << shape.provider << ' ' << shape.status << ' ' << shape.body);
        // The first comparison meets the error twice.
        const int first = calls();
        server.intercept([&, first](const auto& request) {
            const bool isHit =
                request.number < first + 2 && request.body == server.requests()[first].body;
            return isHit ? Response({shape.status, shape.body, {{"retry-after-ms", "1"}}})
                         : Response();
        });
        const Output output = cli(command("compare",
                                          {"--provider", shape.provider, "--paid-account",
                                           "--per-item", "2", "--concurrency", "1"},
                                          std::to_string(index++)));
        const std::map<Effect, std::pair<int, int>> expected{
            {Retried, {0, 12}}, {FailsOne, {3, 11}}, {SetsOneAside, {0, 11}}, {StopsAll, {1, 0}}};
        EXPECT_EQ(std::pair(output.code, comparisons("answered")), expected.at(shape.effect));
        EXPECT_THAT(QString::fromStdString(output.err).section(u'\n', -2).toStdString(),
                    HasSubstr(shape.cause));
    }
}

TEST_F(Providers, ReadsEveryFormOfRetryAfterAndObeysShouldRetry)
{
    using namespace std::chrono_literals;
    HttpClient client(
        {providers().front(), Endpoint(QString::fromStdString(server.endpoint())), {}});
    const auto faultWith = [&](int status, const std::map<std::string, std::string>& headers) {
        server.interceptGets([=](const auto&) { return Response({status, "{}", headers}); });
        return *client.faultOf(
            client.exchange({.url = client.account().endpoint.route(u"/x"_s)}, Monitor()));
    };
    const QString date = QLocale::c().toString(QDateTime::currentDateTimeUtc().addSecs(100),
                                               u"ddd, dd MMM yyyy hh:mm:ss 'GMT'"_s);
    EXPECT_EQ(faultWith(429, {{"retry-after-ms", "250"}, {"retry-after", "9"}}).retryAfter, 250ms);
    EXPECT_EQ(faultWith(429, {{"retry-after", "1.5"}}).retryAfter, 1500ms);
    EXPECT_NEAR(double(faultWith(429, {{"retry-after", date.toStdString()}}).retryAfter->count()),
                90'000, 10'001);
    EXPECT_EQ(faultWith(429, {{"retry-after", "soon"}}).retryAfter, std::nullopt);
    EXPECT_EQ(faultWith(500, {{"x-should-retry", "false"}}).kind, Fault::Kind::Rejected);
    EXPECT_EQ(faultWith(400, {{"x-should-retry", "true"}}).kind, Fault::Kind::Passing);
}

TEST_F(Providers, AConnectionThatHangsIsGivenUpButASlowAnswerIsNot)
{
    using namespace std::chrono_literals;
    const auto faultAt = [](const QString& url, std::chrono::milliseconds limit) {
        HttpClient client({providers().front(), Endpoint(url), {}});
        return client
            .exchange({.url = QUrl(url), .body = "{}", .connectionLimit = limit}, Monitor())
            .networkFault;
    };
    QTcpServer mute;
    ASSERT_TRUE(mute.listen(QHostAddress::LocalHost));
    EXPECT_THAT(faultAt(u"https://127.0.0.1:%1"_s.arg(mute.serverPort()), 100ms)
                    .value_or(Fault())
                    .cause.toStdString(),
                HasSubstr("firewall"));
    server.intercept([](const auto&) {
        std::this_thread::sleep_for(2500ms);
        return Response({200, "{}"});
    });
    EXPECT_FALSE(faultAt(QString::fromStdString(server.endpoint()), 2s));
}

TEST_F(Providers, AKeyGoesOverPlainHttpToAnotherMachineOnlyIfAllowed)
{
    // Making a client sends nothing.
    const Account account{providers().front(), Endpoint(u"http://gpu.invalid:8000/v1"_s), u"k"_s};
    EXPECT_THAT(errorOf([&] { const HttpClient client(account); }), HasSubstr("unencrypted"));
    allowPlainHttp(account.endpoint, true);
    EXPECT_EQ(errorOf([&] { const HttpClient client(account); }), "no error");
}

TEST_F(Providers, ListsModelsAndTestsTheJudgeWithARealComparison)
{
    server.interceptGets([](const auto& request) {
        return request.path == "/api/tags"
                   ? Response({200, R"({"models":[{"name":"b"},{"name":"a"}]})"})
                   : Response();
    });
    EXPECT_EQ(ok({"models", "--provider", "ollama", "--endpoint", server.endpoint()}), "a\nb\n");
    EXPECT_THAT(refusal({"models", "--endpoint", server.endpoint()}),
                HasSubstr("Cannot list the models"));

    const Words test{"test-judge", "--endpoint", server.endpoint(), "--model", "m"};
    server.intercept([](const auto&) {
        return Response(LoopbackServer::completion(R"({"criteria":[],"overall":"B"})"));
    });
    EXPECT_THAT(ok(test), HasSubstr("works"));
    EXPECT_THAT(server.requests().at(0).body,
                AllOf(HasSubstr("json_schema"), HasSubstr("BEGIN B")));
    server.intercept(
        [](const auto&) { return Response({400, R"({"error":{"message":"No schemas here."}})"}); });
    EXPECT_THAT(refusal(test), HasSubstr("No schemas here"));
}

TEST_F(Providers, APairTooLongForTheModelIsReportedBeforeAnythingIsSent)
{
    write("epic.txt", std::string(30'000, 'x'));
    ok({"import", "p.pairmark", "epic.txt"});
    server.interceptGets([](const auto&) {
        return Response({200, R"({"data":[{"id":"m","meta":{"n_ctx":4096}}]})"});
    });
    EXPECT_THAT(refusal(command("run")),
                AllOf(HasSubstr("4096 tokens is too short for 3 requests"), HasSubstr("epic")));
    EXPECT_EQ(calls(), 0);
    EXPECT_EQ(cli({"compare", "p.pairmark", "--skip-too-long"}).code, 3);
    EXPECT_EQ(calls(), 55);
    EXPECT_EQ(table("failures").size(), 10U);
}

TEST_F(Providers, ThePriceTableCanBeEdited)
{
    ok({"prices", "set", "house-model", "--input", "2", "--output", "10"});
    EXPECT_THAT(ok({"prices"}),
                AllOf(HasSubstr("house-model,2.000,2.000,10.000"), HasSubstr("gpt-6-luna")));
    EXPECT_THAT(cli(command("compare", {}, "house-model-2026-12-01")).err,
                AllOf(HasSubstr("about $0."), HasSubstr("takes roughly")));
    EXPECT_NEAR(status()["cost_usd"].get<double>(), 60 * 0.004, 1e-9);
}

} // namespace
} // namespace pairmark::test
