#include "core/judge/protocols/Protocol.h"

#include "core/judge/Prices.h"
#include "core/judge/protocols/Faults.h"
#include "core/rubric/Prompts.h"
#include "tests/support/Workspace.h"

namespace pairmark::test {
namespace {

const Provider& preset(const char* id)
{
    return providerNamed(QString::fromUtf8(id));
}

std::string bodyFor(const char* provider, const char* model = "m")
{
    const Chat chat{.prompt = u"open-comparison.v1"_s,
                    .user = u"sharedown"_s,
                    .schema = jsonText(prompts::openComparison().schema),
                    .sharedLength = 6};
    return protocolOf(preset(provider))
        .requestBody(chat, {preset(provider), QString::fromUtf8(model), 99, 8192})
        .dump();
}

Reply replyOf(const char* provider, const char* body)
{
    return protocolOf(preset(provider)).readResponse(200, Json::parse(body), preset(provider));
}

TEST(Protocols, EveryProviderIsAskedForReasonsFirstAndGetsNoTemperature)
{
    for (const Provider& provider : providers()) {
        const std::string body = bodyFor(qPrintable(provider.id));
        EXPECT_LT(body.find("\"criteria\""), body.find("\"overall\""));
        EXPECT_THAT(body, Not(HasSubstr("temperature")));
        EXPECT_EQ(body.contains("maxItems"),
                  provider.isFree || provider.id == u"openai-compatible");
    }
}

TEST(Protocols, EachProviderGetsWhatItNeeds)
{
    EXPECT_THAT(bodyFor("openai", "gpt-5-mini"),
                AllOf(HasSubstr(R"("max_completion_tokens":99)"), Not(HasSubstr("prompt_cache"))));
    EXPECT_THAT(
        bodyFor("openai", "gpt-6-luna"),
        HasSubstr(
            R"("text":"shared","prompt_cache_breakpoint":{"mode":"explicit"}},{"type":"text","text":"own"})"));
    EXPECT_THAT(bodyFor("anthropic"),
                AllOf(HasSubstr(R"("text":"shared","cache_control")"),
                      HasSubstr(R"("max_tokens":99)"), HasSubstr("output_config")));
    EXPECT_THAT(bodyFor("openrouter"),
                AllOf(HasSubstr(R"("require_parameters":true)"),
                      HasSubstr(R"("context-compression","enabled":false)")));
    EXPECT_THAT(
        bodyFor("ollama"),
        HasSubstr(R"("stream":false,"truncate":false,"shift":false,"options":{"num_ctx":8192)"));
    EXPECT_THAT(bodyFor("LM Studio"), HasSubstr(R"("max_tokens":99)"));
}

TEST(Protocols, AWellKnownEndpointFindsItsProvider)
{
    const std::map<std::string, std::string> expected{
        {"https://api.anthropic.com/v1", "anthropic"},
        {"https://school.openai.azure.com/openai/v1", "azure"},
        {"https://eu.api.openai.com/v1", "openai"},
        {"https://school.services.ai.azure.com/openai/v1", "azure"},
        {"https://school.cognitiveservices.azure.com/openai/v1", "azure"},
        {"http://localhost:11434/v1", "ollama"},
        {"https://api.openai.com.example.org/v1", "openai-compatible"},
        {"http://127.0.0.1:8080/v1", "openai-compatible"}};
    for (const auto& [endpoint, id] : expected) {
        EXPECT_EQ(providerAt(QString::fromStdString(endpoint)).id.toStdString(), id);
    }
}

TEST(Protocols, BothFormsOfAGeminiKeyAreKeptFromItsRivals)
{
    for (const QString& key : {u"AIzaSy123"_s, u"AQ.Ab8RN6"_s}) {
        EXPECT_EQ(issuerOf(key), &preset("gemini"));
        EXPECT_TRUE(isRivalsKey(key, preset("openai").endpoint));
    }
}

TEST(Protocols, EachModelsLeastThinkingIsKnownUnderAnyOfItsNames)
{
    using enum Thinking;
    for (const auto& [model, least] :
         std::map<QString, std::optional<Thinking>>{{u"gpt-6-luna"_s, None},
                                                    {u"openai/gpt-6.1-terra"_s, None},
                                                    {u"gpt-6.1-sol"_s, Low},
                                                    {u"gpt-5-mini"_s, Minimal},
                                                    {u"gpt-4.1"_s, std::nullopt},
                                                    {u"gpt-oss:20b"_s, Low},
                                                    {u"claude-haiku-5-5"_s, None},
                                                    {u"claude-haiku-4-5-20251001"_s, None},
                                                    {u"claude-sonnet-5"_s, None},
                                                    {u"claude-sonnet-5-5"_s, Minimal},
                                                    {u"anthropic/claude-sonnet-5.6"_s, Low},
                                                    {u"claude-opus-5-6"_s, Low},
                                                    {u"models/gemini-3.5-flash-lite"_s, Minimal},
                                                    {u"gemini-3.8-flash"_s, Low}}) {
        EXPECT_EQ(factsAbout(model).leastThinking, least) << model.toStdString();
    }
}

TEST(Protocols, CountTokensEachInTheirOwnWay)
{
    const Price price{.input = 10, .cachedInput = 1, .cacheWrite = 12.5, .output = 50};
    const double expected = (100 * 10 + 600 * 1 + 300 * 12.5 + 200 * 50) / 1e6;
    EXPECT_DOUBLE_EQ(
        price.costUsd(*replyOf("openai", R"({"usage":{"prompt_tokens":1000,"completion_tokens":200,
        "prompt_tokens_details":{"cached_tokens":600,"cache_write_tokens":300}}})")
                           .usage),
        expected);
    EXPECT_DOUBLE_EQ(
        price.costUsd(*replyOf("anthropic", R"({"usage":{"input_tokens":100,"output_tokens":200,
        "cache_read_input_tokens":600,"cache_creation_input_tokens":300}})")
                           .usage),
        expected);
    EXPECT_EQ(
        replyOf(
            "gemini",
            R"({"usage":{"prompt_tokens":10,"completion_tokens":5,"total_tokens":90,"prompt_tokens_details":null}})")
            .usage->outputTokens,
        80);
    EXPECT_EQ(replyOf("openrouter", R"({"usage":{"prompt_tokens":10,"cost":0.25}})").usage->costUsd,
              0.25);
}

TEST(Protocols, ReadEveryListOfModels)
{
    for (const char* body :
         {R"({"data":[{"id":"m","meta":{"n_ctx":4096}}]})",
          R"({"data":[{"id":"m","max_model_len":4096}]})",
          R"({"data":[{"id":"m","name":"A Model","context_length":4096}]})",
          R"({"data":[{"id":"m","max_input_tokens":4096}]})",
          R"({"models":[{"key":"m","loaded_instances":[{"config":{"context_length":4096}}]}]})"}) {
        const ModelInfo model = readModels(Json::parse(body)).at(0);
        EXPECT_EQ(model.id, u"m"_s);
        EXPECT_EQ(model.contextTokens, 4096);
    }
    EXPECT_EQ(readModels(Json::parse(R"({"models":[{"name":"m:8b"}]})")).at(0).id, u"m:8b"_s);
}

TEST(Protocols, ATokenCountGivesAwayAPromptThatWasCut)
{
    const Chat twoLongEssays{.user = u"word "_s.repeated(5000)};
    for (const char* provider : {"ollama", "lmstudio"}) {
        EXPECT_TRUE(truncationIn(twoLongEssays, {.inputTokens = 2050}, preset(provider)));
        EXPECT_FALSE(truncationIn(twoLongEssays, {.inputTokens = 5000}, preset(provider)));
    }
}

} // namespace
} // namespace pairmark::test
