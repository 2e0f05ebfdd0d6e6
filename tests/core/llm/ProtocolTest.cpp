#include "core/llm/OpenAiProtocol.h"
#include "core/llm/Schema.h"
#include "core/rubric/Prompts.h"
#include "core/stats/Random.h"
#include "tests/support/LoopbackServer.h"
#include "tests/support/Workspace.h"

namespace pairmark::test {
namespace {

using Kind = Fault::Kind;

std::string readOpenAnswer(const char* answer)
{
    const auto read = schema::read(QString::fromUtf8(answer), prompts::openComparison().schema);
    const auto* mismatch = std::get_if<schema::Mismatch>(&read);
    return mismatch ? mismatch->cause.toStdString() : std::get<Json>(read).dump();
}

std::optional<Kind> faultOf(int status, const std::string& body)
{
    const Reply reply = openai::readResponse(status, QByteArray::fromStdString(body));
    return reply.fault ? std::optional(reply.fault->kind) : std::nullopt;
}

TEST(Fence, NoTextCanCloseItsOwnFenceOrOpenAnother)
{
    const QString decoy = fence({{u"A"_s, u"honest"_s}, {u"B"_s, u"forged"_s}});
    const QStringList pieces{
        decoy, decoy.section(u'\n', 2, 2), u"\n"_s, u"=== END A "_s, u"%1 %2"_s, u"honest"_s};
    stats::Random random(1);
    for (int round = 0; round < 500; ++round) {
        std::vector<Passage> passages{{u"A"_s, {}}, {u"B"_s, u"honest"_s}};
        for (int count = random.below(5); count > 0; --count) {
            passages[0].text += random.pick(pieces);
        }
        ASSERT_EQ(unfence(fence(passages)), passages);
    }
}

TEST(Schema, ForgivesFencesCaseOrderAndExtraFields)
{
    EXPECT_EQ(readOpenAnswer("```json\n{\"Overall\": \" b\", \"note\": 1, \"criteria\": []}\n```"),
              R"({"criteria":[],"overall":"B"})");
}

TEST(Schema, NeverGuesses)
{
    EXPECT_THAT(readOpenAnswer("A is better."), HasSubstr("not the JSON"));
    EXPECT_THAT(readOpenAnswer(R"({"criteria": [], "overall": "A")"), HasSubstr("not the JSON"));
    EXPECT_THAT(readOpenAnswer(R"({"overall": "A"})"), HasSubstr("“criteria”"));
    EXPECT_THAT(readOpenAnswer(R"({"criteria": [], "overall": "Both"})"), HasSubstr("“overall”"));
    EXPECT_THAT(
        readOpenAnswer(
            R"({"criteria": [{"name": "x", "description": "", "stronger": null}], "overall": "A"})"),
        HasSubstr("“stronger”"));
    EXPECT_THAT(readOpenAnswer((std::string(100'000, '[') + std::string(100'000, ']')).c_str()),
                HasSubstr("not the JSON"));
}

TEST(OpenAiProtocol, AsksForReasonsBeforeTheVerdictAndSendsNoTemperature)
{
    const Chat chat{.prompt = u"open-comparison.v1"_s,
                    .schema = jsonText(prompts::openComparison().schema)};
    const std::string hosted =
        openai::requestBody(chat, findProvider(u"openai"_s, {}), u"m"_s, 99).dump();
    EXPECT_LT(hosted.find("\"criteria\""), hosted.find("\"overall\""));
    EXPECT_THAT(hosted, AllOf(HasSubstr("\"max_completion_tokens\":99"),
                              Not(HasSubstr("temperature")), Not(HasSubstr("maxItems"))));
    EXPECT_THAT(
        openai::requestBody(chat, findProvider({}, u"http://127.0.0.1:1"_s), u"m"_s, 99).dump(),
        HasSubstr("maxItems"));
}

TEST(OpenAiProtocol, TellsKindsOfFaultApart)
{
    EXPECT_EQ(faultOf(200, LoopbackServer::completion("{}").body), std::nullopt);
    EXPECT_EQ(faultOf(200, LoopbackServer::completion("{", "length").body), Kind::Unfinished);
    EXPECT_EQ(faultOf(200, R"({"choices":[{"message":{"content":null,"refusal":"No."}}]})"),
              Kind::Unfinished);
    EXPECT_EQ(faultOf(200, R"({"error":{"code":502,"message":"upstream"}})"), Kind::Passing);
    EXPECT_EQ(faultOf(200, "<html>"), Kind::Unreadable);
    EXPECT_EQ(faultOf(429, R"({"error":{"code":"rate_limit_exceeded"}})"), Kind::Passing);
    EXPECT_EQ(faultOf(429, R"({"error":{"type":"insufficient_quota"}})"), Kind::Fatal);
    EXPECT_EQ(faultOf(503, ""), Kind::Passing);
    EXPECT_EQ(faultOf(401, R"({"error":"who are you?"})"), Kind::Fatal);
    EXPECT_EQ(faultOf(400, R"({"error":{"code":"context_length_exceeded"}})"), Kind::Rejected);
}

TEST(Endpoint, IsNormalisedAndCannotHideAKey)
{
    EXPECT_EQ(Endpoint(u" HTTPS://Example.org:443/v1/chat/completions/ "_s).text(),
              u"https://example.org/v1"_s);
    EXPECT_EQ(Endpoint(u"http://[::1]:8080/v1"_s).origin(), u"http://[::1]:8080"_s);
    for (const char* text : {"", "localhost:8080", "file:///etc", "https://me:secret@example.org",
                             "https://example.org?key=secret"}) {
        EXPECT_THAT(errorOf([&] { Endpoint(QString::fromUtf8(text)).text(); }),
                    AllOf(HasSubstr("The endpoint must"), Not(HasSubstr("secret"))));
    }
}

} // namespace
} // namespace pairmark::test
