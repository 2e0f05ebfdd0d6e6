
#include "tests/support/Judging.h"

#include "core/sample/Letters.h"

#include <QSettings>

namespace pairmark::test {
namespace {

TEST_F(Judging, StepByStepWithRememberedSettingsAsksOnlyForWhatIsMissing)
{
    const Output first = cli(command("compare", {"--per-item", "4"}));
    EXPECT_THAT(first.err, AllOf(HasSubstr("48 readings, each of one text, in 24 comparisons"),
                                 HasSubstr(server.endpoint()), HasSubstr("price is unknown")));
    ok({"compare", "p.pairmark"});
    EXPECT_EQ(calls(), 24);
    ok({"compare", "p.pairmark", "--per-item", "10"});
    EXPECT_EQ(calls(), 60);
    EXPECT_EQ(server.requests()[0].path, "/v1/chat/completions");

    const Output grouping = cli({"group", "p.pairmark"});
    EXPECT_EQ(grouping.code, 0) << grouping.err;
    EXPECT_THAT(grouping.err, AllOf(HasSubstr("Wordings to group"), HasSubstr(server.endpoint())));
    EXPECT_THAT(ok({"fit", "p.pairmark"}), HasSubstr("Leadership"));
    const int total = calls();
    ok({"run", "p.pairmark"});
    EXPECT_EQ(calls(), total);
    EXPECT_TRUE(status()["cost_usd"].is_null());
}

TEST_F(Judging, NoNameOrFileNameIsSent)
{
    ok(command("run"));
    for (const auto& request : server.requests()) {
        for (const sample::Letter& letter : sample::writeLetters(12)) {
            ASSERT_THAT(request.body, Not(AnyOf(HasSubstr(letter.name.toStdString()),
                                                HasSubstr(letter.identifier.toStdString()))));
        }
    }
}

TEST_F(Judging, ACancelledRunResumes)
{
    server.intercept([this](const auto& request) {
        interrupted = interrupted || request.number == 20;
        return Response();
    });
    EXPECT_EQ(cli(command("run", {"--concurrency", "1"})).code, 130);
    EXPECT_GE(comparisons("answered"), 20);
    EXPECT_EQ(std::ssize(table("verdicts")), comparisons("answered"));
    server.intercept({});
    interrupted = false;
    ok({"compare", "p.pairmark"});
    EXPECT_EQ(comparisons("answered"), 60);
    EXPECT_EQ(calls(), 60);
}

TEST_F(Judging, AnUnreachableEndpointLosesNothing)
{
    server.stop();
    EXPECT_THAT(refusal(command("run")), HasSubstr("cannot reach http://127.0.0.1:"));
    const LoopbackServer other;
    ok({"compare", "p.pairmark", "--endpoint", other.endpoint()});
    EXPECT_EQ(comparisons("answered"), 60);
}

TEST_F(Judging, AWrongKeyStopsTheRunAndIsWrittenNowhere)
{
    qputenv("PAIRMARK_API_KEY", "sk-very-secret");
    server.intercept([](const auto& request) {
        return Response(
            {401, R"({"error":{"message":"Bad: )" + request.header("authorization") + "\"}}"});
    });
    const Output output = cli(command("run"));
    EXPECT_THAT(output.err, AllOf(HasSubstr("the key is missing or was not accepted"),
                                  Not(HasSubstr("secret"))));
    EXPECT_EQ(server.requests().at(0).header("authorization"), "Bearer sk-very-secret");
    EXPECT_LE(calls(), 16);
    EXPECT_THAT(read("p.pairmark") + read(QSettings().fileName().toStdString()),
                Not(HasSubstr("very-secret")));
}

TEST_F(Judging, AMalformedAnswerIsAFailureAndNeverAVerdict)
{
    server.intercept([](const auto& request) {
        return request.number < 6 ? Response(LoopbackServer::completion(R"({"criteria": []})"))
                                  : Response();
    });
    const Output output = cli(command("run", {"--concurrency", "1"}));
    EXPECT_EQ(output.code, 3);
    EXPECT_THAT(output.out, HasSubstr("features kept"));
    EXPECT_THAT(output.err,
                HasSubstr("1 comparison got no usable answer (the answer has no valid “overall”)"));
    EXPECT_EQ(comparisons("failed"), 1);
    EXPECT_EQ(table("verdicts").size(), 23U);
    EXPECT_EQ(columnOf(table("failures"), "cause"), Words{"the answer has no valid “overall”"});
    ok({"run", "p.pairmark"});
    EXPECT_EQ(comparisons("failed"), 0);
}

TEST_F(Judging, ABusyServerIsWaitedFor)
{
    server.intercept([](const auto& request) {
        return request.number % 5 == 0 ? Response({429, "{}", {{"Retry-After", "0.01"}}})
                                       : Response();
    });
    ok(command("compare"));
    EXPECT_EQ(comparisons("answered"), 60);
}

TEST_F(Judging, ARedirectIsNotFollowed)
{
    const LoopbackServer elsewhere;
    server.intercept([&](const auto&) {
        return Response({307, "", {{"Location", elsewhere.endpoint() + "/chat/completions"}}});
    });
    EXPECT_THAT(refusal(command("compare")), HasSubstr("HTTP 307"));
    EXPECT_TRUE(elsewhere.requests().empty());
}

TEST_F(Judging, SomeoneElsesProjectSendsNothingUntilItsEndpointIsConfirmed)
{
    ok(command("compare", {"--per-item", "2"}));
    QSettings().clear(); // Now this is another user.
    EXPECT_THAT(refusal({"run", "p.pairmark", "--per-item", "4"}),
                HasSubstr("which you have not chosen"));
    EXPECT_THAT(refusal({"group", "p.pairmark", "--model", "m"}),
                HasSubstr("which you have not chosen"));
    EXPECT_EQ(calls(), 12);
    ok({"run", "p.pairmark", "--endpoint", server.endpoint()});
}

TEST_F(Judging, AnotherModelOrTextNeverMixesWithOldAnswers)
{
    ok(command("compare", {"--per-item", "4"}));
    EXPECT_THAT(cli({"compare", "p.pairmark", "--model", "other"}).err,
                HasSubstr("24 answers for an earlier model"));
    EXPECT_EQ(calls(), 48);
    EXPECT_EQ(table("verdicts").size(), 24U);
    ok({"compare", "p.pairmark", "--model", "m"});
    EXPECT_EQ(calls(), 48);

    write("in/letter-001.txt", sample::writeLetters(1, 9)[0].text.toStdString());
    ok({"import", "p.pairmark", "in"});
    EXPECT_EQ(comparisons("answered"), 20);
    EXPECT_EQ(table("scores").at(0).at("overall"), "");
    ok({"compare", "p.pairmark"});
    EXPECT_NE(table("scores").at(0).at("overall"), "");
}

TEST_F(Judging, AskingForLessWithdrawsWhatWasOnlyPlanned)
{
    ok({"features", "p.pairmark", "add", "Mine"});
    ok(command("compare", {"--per-item", "20", "--offline"}));
    EXPECT_EQ(comparisons("pending"), 240);
    ok({"compare", "p.pairmark", "--per-item", "2", "--offline"});
    EXPECT_EQ(comparisons("pending"), 24);
    ok({"features", "p.pairmark", "drop", "Mine"});
    ok({"compare", "p.pairmark"});
    EXPECT_EQ(calls(), 12);
}

TEST_F(Judging, APriceEnteredLaterCoversEarlierAnswersToo)
{
    ok(command("compare", {"--per-item", "4"}, "priced-late"));
    ok({"prices", "set", "priced-late", "--input", "10", "--output", "50"});
    EXPECT_NEAR(status()["cost_usd"].get<double>(), 24 * 0.02, 1e-9);
    EXPECT_THAT(refusal({"compare", "p.pairmark", "--per-item", "10", "--max-cost", "0.5"}),
                HasSubstr("Stopped at $0.48"));
    EXPECT_EQ(calls(), 24);
}

TEST_F(Judging, ImportingTheProjectsOwnVerdictsAddsNothing)
{
    ok(command("run"));
    ok({"export", "p.pairmark", "verdicts", "-o", "v.csv"});
    EXPECT_THAT(ok({"import-verdicts", "p.pairmark", "v.csv"}), HasSubstr("already has"));
}

TEST_F(Judging, TheCostCapNeedsAPriceAndHolds)
{
    EXPECT_THAT(refusal(command("compare", {"--max-cost", "0.5"})),
                HasSubstr("price of “m” is unknown"));
    EXPECT_EQ(calls(), 0);
    EXPECT_EQ(cli({"compare", "p.pairmark", "--model", "gpt-6-astra"}).code, 3);
    EXPECT_NEAR(status()["cost_usd"].get<double>(), calls() * 0.02, 1e-9);
    EXPECT_LE(status()["cost_usd"].get<double>(), 0.5);
    ok({"compare", "p.pairmark", "--no-max-cost"});
    EXPECT_EQ(calls(), 60);
}

} // namespace
} // namespace pairmark::test
