#include "core/judge/Schema.h"
#include "core/judge/protocols/Endpoint.h"
#include "core/judge/requests/Chat.h"
#include "core/rubric/Prompts.h"
#include "core/stats/Random.h"
#include "tests/support/Workspace.h"

namespace pairmark::test {
namespace {

std::string readOpenAnswer(const char* answer)
{
    const auto read = schema::read(QString::fromUtf8(answer), prompts::openComparison().schema);
    const auto* mismatch = std::get_if<schema::Mismatch>(&read);
    return mismatch ? mismatch->cause.toStdString() : std::get<Json>(read).dump();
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
