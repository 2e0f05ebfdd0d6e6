#include "core/base/Json.h"
#include "tests/support/Posted.h"

namespace pairmark::test {
namespace {

class Job : public Posted<> {
protected:
    Words kept()
    {
        auto rubric = table("rubric");
        std::erase_if(rubric, [](const Record& row) { return row.at("kept") == "no"; });
        Words names = columnOf(rubric, "feature");
        std::ranges::sort(names);
        return names;
    }

    Record claimOf(const std::string& item)
    {
        const auto all = table("must-haves");
        return *std::ranges::find(all, item, [](const Record& row) { return row.at("item"); });
    }

    LoopbackServer server;
};

TEST_F(Job, NothingCountsUntilSomebodyApprovesItAndTheRecordSaysWho)
{
    importAndPropose(server.endpoint());
    EXPECT_THAT(job({}), testing::ContainsRegex("Availability +must-have +waits for approval"));
    EXPECT_EQ(server.requests().size(), 1U);
    EXPECT_TRUE(table("must-haves").empty());

    job({"approve", "teamwork", "AVAILABILITY", "--by", "Pat"});
    ok({"run", "p.pairmark"});
    EXPECT_EQ(kept(), Words{"Teamwork"});
    // The judge's overall verdicts may rest on anything.
    for (const Record& row : table("scores")) {
        EXPECT_EQ(row.at("overall"), row.at("Teamwork"));
    }

    const auto rubric = table("rubric");
    const std::string found = std::ranges::find_if(rubric, [](const Record& row) {
                                  return row.at("kept") == "no" && row.at("times_cited") != "0";
                              })->at("feature");
    ok({"features", "p.pairmark", "keep", found, "--by", "Sam"});
    EXPECT_THAT(kept(), testing::UnorderedElementsAre("Teamwork", found));
    ok({"run", "p.pairmark"});
    ok({"freeze", "p.pairmark"});
    job({"drop", found});

    ok({"shortlist", "p.pairmark", "--audit", "audit"});
    std::map<std::string, std::string> approvers;
    for (const Record& row : recordsIn(read("audit/approvals.csv"))) {
        EXPECT_EQ(row.at("approved_by").empty(), !row.at("time").ends_with('Z'));
        if (!row.at("approved_by").empty()) {
            approvers[row.at("name")] = row.at("approved_by");
        }
    }
    EXPECT_EQ(approvers, (Record{{"Availability", "Pat"}, {"Teamwork", "Pat"}, {found, "Sam"}}));
    EXPECT_THAT(read("audit/prompts.txt"),
                AllOf(HasSubstr(postDescription), HasSubstr("ranking.v1, to gpt-6-luna")));
}

TEST_F(Job, TheMeanOfTwoCriteriaIsNeverFarSurerOrLessSureThanTheyAre)
{
    runForPost(server.endpoint());
    for (const Record& row : table("scores")) {
        const auto errorOn = [&](const std::string& name) {
            return std::stod(row.at(name + " se"));
        };
        const double independent = std::hypot(errorOn("Teamwork"), errorOn("Motivation")) / 2;
        EXPECT_GT(errorOn("overall"), 0.6 * independent);
        EXPECT_LE(errorOn("overall"), (errorOn("Teamwork") + errorOn("Motivation")) / 2 + 0.1);
    }
}

TEST_F(Job, NoRewordingMergeOrBorrowingSlipsPastAnApproval)
{
    runForPost(server.endpoint());
    ok({"features", "p.pairmark", "rename", "Teamwork", "Age"});
    EXPECT_EQ(kept(), Words{"Motivation"});
    ok({"undo", "p.pairmark"});
    ok({"features", "p.pairmark", "rename", "Teamwork", "Polish", "--description", "Writes well."});
    EXPECT_THAT(job({}), Not(testing::ContainsRegex("Polish +criterion +approved by Pat")));
    EXPECT_THAT(cli({"run", "p.pairmark"}).err, HasSubstr("30 texts to read"));
    ok({"features", "p.pairmark", "merge", "Motivation", "Polish"});
    ok({"shortlist", "p.pairmark", "--audit", "audit"});
    EXPECT_THAT(read("audit/approvals.csv"), HasSubstr("It includes “Polish”"));

    ok({"demo", "demo"});
    ok({"freeze", "demo/sample.pairmark"});
    ok({"import", "q.pairmark", "in.csv"});
    ok({"job", "q.pairmark", "describe", "job.txt"});
    EXPECT_THAT(refusal({"score", "q.pairmark", "--scale-from", "demo/sample.pairmark"}),
                HasSubstr("Nobody approved"));
}

TEST_F(Job, ADescriptionTakesOutWhatWasKeptWithoutApprovalAndCanBeUndone)
{
    importAndRun(server.endpoint());
    ok({"features", "p.pairmark", "keep", "Teamwork"});
    const Words before = kept();
    write("job.txt", postDescription);
    job({"describe", "job.txt"});
    EXPECT_EQ(kept(), Words());
    const std::size_t calls = server.requests().size();
    ok({"run", "p.pairmark"});
    EXPECT_EQ(server.requests().size(), calls);
    ok({"undo", "p.pairmark"});
    EXPECT_EQ(kept(), before);
}

TEST_F(Job, AnAnswerEitherWayNeedsATrueQuotation)
{
    importAndPropose(server.endpoint());
    job({"approve"});
    std::atomic<int> calls = 0;
    server.intercept([&](const LoopbackServer::Request& request) -> Response {
        if (!request.body.contains("BEGIN MUST_HAVES")) {
            return std::nullopt;
        }
        const std::array<Json, 5> claims{{{{"quote", "I hold every diploma"}, {"answer", "met"}},
                                          {{"quote", ""}, {"answer", "Met"}},
                                          {{"quote", "I hold none"}, {"answer", "not met"}},
                                          {{"quote", "dear"}, {"answer", "met"}},
                                          {{"quote", "Dear"}, {"answer", "not stated"}}}};
        return LoopbackServer::completion(Json{{"must_have_1", claims.at(calls++ % 5)},
                                               {"criterion_1", "made up"},
                                               {"criterion_2", ""}}
                                              .dump());
    });
    EXPECT_THAT(cli({"run", "p.pairmark", "--discovery", "off"}).err,
                HasSubstr("30 texts to read one by one"));
    ok({"run", "p.pairmark"});
    EXPECT_EQ(calls, 30);
    const auto claims = table("must-haves");
    for (const Record& row : claims) {
        EXPECT_EQ(row.at("quotation"), row.at("answer") == "met" ? "Dear" : "");
    }
    EXPECT_THAT(columnOf(claims, "answer"),
                AllOf(testing::Contains("to check").Times(testing::Ge(18)),
                      testing::Contains("not stated").Times(6), Not(testing::Contains("not met"))));
    EXPECT_THAT(ok({"shortlist", "p.pairmark", "--explain", "101"}), Not(HasSubstr("made up")));
}

TEST_F(Job, MustHavesFilterButNeverRejectAndAPersonsAnswerOutranksTheJudges)
{
    runForPost(server.endpoint());
    const auto listed = [&](const Words& options) {
        Words arguments{"shortlist", "p.pairmark", "--top", "5", "-o", "list.csv"};
        arguments.append_range(options);
        ok(arguments);
        auto rows = recordsIn(read("list.csv"));
        EXPECT_EQ(columnOf(rows, "decision"), Words(30));
        std::erase_if(rows, [](const Record& row) { return row.at("listed") == "no"; });
        return rows;
    };
    const std::string best = ranking().back();
    const std::string judged = claimOf(best).at("answer");
    job({"correct", best, "availability", "Not-Stated", "--by", "Sam"});
    EXPECT_EQ(listed({}).front().at("item"), best);
    EXPECT_THAT(columnOf(listed({"--must-haves"}), "Availability (must-have)"),
                AllOf(testing::SizeIs(5), testing::Each("met")));
    EXPECT_NE(listed({"--must-haves"}).front().at("item"), best);

    job({"correct", best, "availability", judged == "met" ? "not met" : "met", "--by", "Sam"});
    job({"require", "Licence", "Holds one."});
    ok({"run", "p.pairmark"});
    EXPECT_EQ(claimOf(best).at("corrected_by"), "Sam");
    job({"correct", best, "availability", judged});
    EXPECT_EQ(claimOf(best).at("corrected_by"), "");
    EXPECT_THAT(refusal({"job", "p.pairmark", "correct", best, "Teamwork", "met"}),
                HasSubstr("No approved must-have"));
    EXPECT_THAT(refusal({"job", "p.pairmark", "require", "teamwork", "x"}), HasSubstr("already"));
}

TEST_F(Job, NewApplicantsAreReadAndCountInTheChancesAndCloseCallsAreSettledUnnamed)
{
    runForPost(server.endpoint());
    const std::size_t calls = server.requests().size();
    ok({"settle", "p.pairmark", "--top", "8"});
    EXPECT_GT(server.requests().size(), calls);
    ok({"freeze", "p.pairmark"});
    writeLetters("late", 10, 2);
    ok({"score", "p.pairmark", "late"});
    EXPECT_THAT(columnOf(table("must-haves"), "answer"),
                AllOf(testing::SizeIs(40), Not(testing::Contains("to check"))));
    ok({"shortlist", "p.pairmark", "-o", "list.csv"});
    double all = 0;
    double late = 0;
    for (const Record& row : recordsIn(read("list.csv"))) {
        all += std::stod(row.at("chance"));
        late += row.at("item").starts_with("letter") ? std::stod(row.at("chance")) : 0;
    }
    EXPECT_NEAR(all, 10, 0.05);
    EXPECT_GT(late, 0.5);
}

} // namespace
} // namespace pairmark::test
