#include "core/judge/Judging.h"
#include "core/judge/requests/Embeddings.h"
#include "core/store/Project.h"
#include "tests/support/BatchService.h"
#include "tests/support/Judging.h"

#include <QSettings>

#include <set>

namespace pairmark::test {
namespace {

class Privacy : public Judging {
protected:
    Privacy() { QSettings().remove(u"paidKeys"_s); }

    Json firstCallTo(const std::string& provider)
    {
        const int first = calls();
        ok(command("compare", {"--provider", provider, "--per-item", "2"}, provider));
        return Json::parse(server.requests().at(first).body);
    }

    /// Grouping embeds only when it has many citations.
    static std::string errorOfEmbeddingWith(const QString& model)
    {
        return errorOf([&] {
            Project project(u"p.pairmark"_s, Project::Access::Write);
            Monitor quiet;
            embed(openEmbedder(project, readJudgeSettings(project), model, {.key = u"k"_s}, quiet),
                  {u"Boats"_s});
        });
    }

    void listInOllama(const std::string& name)
    {
        server.interceptGets([=](const auto&) {
            const Json model{{"name", name}, {"remote_host", "https://ollama.com:443"}};
            return Response({200, Json{{"models", Json::array({model})}}.dump()});
        });
    }
};

TEST_F(Privacy, OpenRouterIsToldToUseNoServerThatCollectsData)
{
    EXPECT_EQ(stringAt(firstCallTo("openrouter"), "/provider/data_collection"), u"deny"_s);
    errorOfEmbeddingWith(u"e"_s);
    EXPECT_THAT(server.requests().back().body,
                AllOf(HasSubstr(R"("input")"), HasSubstr(R"("deny")")));
}

TEST_F(Privacy, WhoeverMightStoreACallIsToldNotTo)
{
    for (const char* provider : {"openai", "azure", "openai-compatible"}) {
        EXPECT_EQ(valueAt(firstCallTo(provider), "/store"), false) << provider;
    }
}

TEST_F(Privacy, OpenAiIsNeverAskedAgainWithoutThat)
{
    server.intercept([](const auto&) { return Response({400, R"({"error":"Bad store"})"}); });
    refusal(command("compare", {"--provider", "openai"}));
    for (const auto& request : server.requests()) {
        EXPECT_THAT(request.body, HasSubstr(R"("store":false)"));
    }
}

TEST_F(Privacy, ABatchIsDeletedOnceItsResultsAreSafeOrElseByTheNextRun)
{
    const BatchService service(server);
    std::set<std::string> deleted;
    std::atomic<bool> isAllowed = false;
    server.interceptDeletions([&](const auto& request) {
        if (isAllowed) {
            deleted.insert(request.path);
        }
        return Response({isAllowed ? 200 : 403, "{}"});
    });
    const Output output =
        cli(command("compare", {"--provider", "openai", "--batch", "--per-item", "2"}));
    EXPECT_EQ(output.code, 0);
    EXPECT_THAT(output.err, HasSubstr("not yet deleted"));
    EXPECT_EQ(comparisons("answered"), 12);

    isAllowed = true;
    ok(command("compare", {"--provider", "openai", "--per-item", "4"}));
    ok(command("compare", {"--provider", "anthropic", "--batch", "--per-item", "6"}));
    EXPECT_THAT(deleted, testing::ElementsAre("/v1/files/answers-0", "/v1/files/errors-0",
                                              "/v1/files/file-0", "/v1/messages/batches/batch-1"));
}

TEST_F(Privacy, GeminiGetsNothingUntilThatKeyIsSaidToBePaidFor)
{
    qputenv("PAIRMARK_API_KEY", "AQ.one");
    const Words compare = command("compare", {"--provider", "gemini", "--per-item", "2"});
    EXPECT_THAT(refusal(compare), AllOf(HasSubstr("may train"), HasSubstr("--paid-account")));
    EXPECT_EQ(calls(), 0);
    ok({"compare", "p.pairmark", "--paid-account"});
    ok({"compare", "p.pairmark", "--per-item", "4"});
    QSettings().sync();
    EXPECT_THAT(readFile(QSettings().fileName()).toStdString(), Not(HasSubstr("AQ.one")));

    qputenv("PAIRMARK_API_KEY", "AQ.other");
    EXPECT_THAT(refusal({"compare", "p.pairmark", "--per-item", "6"}), HasSubstr("may train"));
    EXPECT_EQ(calls(), 24);
}

TEST_F(Privacy, AnOllamaCloudModelIsADestinationOfItsOwnAndNotFree)
{
    listInOllama("big:120b-cloud");
    ok(command("compare", {"--provider", "ollama", "--per-item", "2"}, "small"));
    EXPECT_THAT(refusal({"compare", "p.pairmark", "--model", "big:120b-cloud"}),
                HasSubstr("ollama.com"));
    refusal({"compare", "p.pairmark", "--endpoint", server.endpoint()});
    EXPECT_THAT(errorOfEmbeddingWith(u"e:cloud"_s), HasSubstr("ollama.com"));
    EXPECT_EQ(calls(), 12);
    const Output output = cli(command("compare", {}, "big:120b-cloud"));
    EXPECT_THAT(output.err, AllOf(HasSubstr("ollama.com"), HasSubstr("price is unknown")));
    EXPECT_EQ(calls(), 24);
}

TEST_F(Privacy, OneUnderALocalSoundingNameGetsNothing)
{
    listInOllama("mine:latest");
    EXPECT_THAT(refusal(command("compare", {"--provider", "ollama", "--context", "9000"}, "mine")),
                HasSubstr("ollama.com"));
    EXPECT_EQ(calls(), 0);
}

} // namespace
} // namespace pairmark::test
