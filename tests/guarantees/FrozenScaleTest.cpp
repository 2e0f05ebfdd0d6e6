#include "tests/guarantees/Class.h"

namespace pairmark::test {
namespace {

class SteadyScale : public Class {
protected:
    SteadyScale() { start(); }
};

TEST_F(SteadyScale, ALateItemKeepsItsEvidenceInANewVersion)
{
    const std::string weakest = ranking().front();
    go({"freeze"});
    write("late.txt", letter(9));
    go({"score", "late.txt"});
    const Record before = rowOf("scores", "late");
    go({"review", "judge", "late", weakest, "A"});
    EXPECT_THAT(attempt({"freeze"}).err,
                AllOf(HasSubstr("the verdicts have changed"), Not(HasSubstr("judge has changed"))));
    sent();
    go({"freeze", "--name", "v2"});
    const Record after = rowOf("scores", "late");
    EXPECT_NEAR(std::stod(after.at("overall")), std::stod(before.at("overall")),
                std::stod(before.at("overall se")) / 2);
    EXPECT_LT(std::stod(after.at("overall se")), 1.1 * std::stod(before.at("overall se")));
    EXPECT_EQ(sent(), "");
}

TEST_F(SteadyScale, OneVerdictOfYourOwnIsNotAScore)
{
    write("new.txt", letter(9));
    go({"import", "new.txt"});
    go({"review", "judge", "new", "101", "A"});
    go({"freeze"});
    EXPECT_EQ(rowOf("scores", "new").at("overall"), "");
}

TEST_F(SteadyScale, BorrowingThatFailsLeavesTheProjectAsItWas)
{
    writeLetters("other", 12, 4);
    ok({"import", "q.pairmark", "other"});
    ok({"run", "q.pairmark", "--task", "Other letters", "--endpoint", server.endpoint(), "--model",
        "gpt-6-luna"});
    ok({"freeze", "q.pairmark", "--name", "Autumn"});
    giveExamples(ranking());
    const auto state = [&] { return std::tuple(table("scores"), table("marks"), table("items")); };
    const auto before = state();

    refusal(about({"score", "missing", "--scale-from", "q.pairmark"}));
    refusal(about({"score", "other", "--scale-from", "q.pairmark", "--model", "another"}));
    server.intercept([](const auto&) { return Response({401, "{}"}); });
    refusal(about({"score", "--scale-from", "q.pairmark", "--model", "gpt-6-luna"}));
    EXPECT_EQ(state(), before);

    server.intercept({});
    go({"score", "--scale-from", "q.pairmark"});
    EXPECT_THAT(columnOf(table("scores"), "scale"), testing::Each("Autumn"));
    EXPECT_THAT(columnOf(table("scores"), "flags"), testing::Each(Not(HasSubstr("late"))));
    EXPECT_THAT(go({"report"}), Not(HasSubstr("Other letters")));
}

TEST_F(SteadyScale, BorrowingKeepsTheProjectsOwnTask)
{
    go({"freeze"});
    writeLetters("next", 4, 3);
    ok({"import", "q.pairmark", "next"});
    cli({"compare", "q.pairmark", "--task", "This year's letters"});
    ok({"score", "q.pairmark", "--scale-from", "p.pairmark"});
    EXPECT_THAT(ok({"report", "q.pairmark"}), HasSubstr("This year's letters"));
}

TEST_F(SteadyScale, EveryReportHasOneSource)
{
    go({"freeze"});
    const auto frozen = [&](Words scale) {
        std::string tables;
        for (const char* name : {"verdicts", "citations", "rubric"}) {
            scale.insert(scale.begin(), {"export", name});
            tables += go(scale);
            scale.erase(scale.begin(), scale.begin() + 2);
        }
        return tables;
    };
    const std::string before = frozen({});
    const std::vector<Record> verdicts = table("verdicts");
    go({"run", "--plan", "plain", "--per-item", "14"});
    go({"features", "merge", "Teamwork", "Leadership"});

    EXPECT_EQ(frozen({}), before);
    EXPECT_NE(frozen({"--live"}), before);
    go({"shortlist", "--audit", "audit"});
    EXPECT_EQ(recordsIn(read("audit/verdicts.csv")), verdicts);
    EXPECT_THAT(go({"audit"}), HasSubstr("live verdicts and rubric, not of the frozen scale “v1”"));
    go({"freeze", "--name", "v2"});
    EXPECT_EQ(frozen({"--scale", "v1"}), before);
}

TEST_F(SteadyScale, NewEvidenceIsShownBesideTheScaleBeforeItIsAdopted)
{
    go({"freeze"});
    const std::vector<Record> before = table("scores");
    EXPECT_THAT(said({"settle", "101", "102"}),
                AllOf(HasSubstr("“v2” beside “v1”"), HasSubstr(" → "), HasSubstr("--name v2")));
    EXPECT_THAT(said({"review", "judge", "101", "102", "A"}),
                HasSubstr("once you freeze a new version"));
    EXPECT_THAT(attempt({"freeze"}).err, HasSubstr("“v2” beside “v1”"));
    EXPECT_EQ(table("scores"), before);
    go({"freeze", "--name", "v2"});
    EXPECT_LT(std::stod(rowOf("scores", "101").at("overall se")),
              std::stod(before[0].at("overall se")));
}

TEST_F(SteadyScale, AnItemThatIsLeftOutHasNoRank)
{
    const std::string best = ranking().back();
    go({"freeze"});
    go({"items", "leave-out", best});
    EXPECT_EQ(rowOf("scores", best).at("best rank"), "");
    EXPECT_FALSE(std::ranges::contains(columnOf(table("scores"), "worst rank"), "30"));
}

TEST_F(SteadyScale, NeitherHalfARunNorAnEmptyRubricCanBeFrozen)
{
    go({"compare", "--per-item", "20", "--offline"});
    EXPECT_THAT(refusal(about({"freeze"})), HasSubstr("still lack an answer"));
    go({"run", "--plan", "plain"});
    go({"fit", "--min-reliability", "1"});
    EXPECT_THAT(refusal(about({"freeze"})), HasSubstr("No feature is in the rubric"));
}

TEST_F(SteadyScale, AnswersFromAModelWithALongerNameAreRefused)
{
    go({"compare", "--per-item", "20", "--offline"});
    ok({"requests", "export", "p.pairmark", "-o", "requests.jsonl"});
    const auto answersFrom = [&](const char* model) {
        std::string lines;
        for (const QString& line : QString::fromStdString(answerRequestFile(read("requests.jsonl")))
                                       .split(u'\n', Qt::SkipEmptyParts)) {
            Json answer = Json::parse(line.toStdString());
            answer["response"]["body"]["model"] = model;
            lines += answer.dump() + "\n";
        }
        write("answers.jsonl", lines);
        return cli({"requests", "import", "p.pairmark", "answers.jsonl"}).code;
    };
    for (const char* other :
         {"gpt-6-luna-mini", "gpt-6-luna-mini-2026-03-01", "gpt-6-luna.5", "old-gpt-6-luna"}) {
        EXPECT_NE(answersFrom(other), 0) << other;
    }
    EXPECT_EQ(answersFrom("openai/gpt-6-luna-2026-03-01"), 0);
}

} // namespace
} // namespace pairmark::test
