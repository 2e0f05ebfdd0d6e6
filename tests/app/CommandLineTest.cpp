#include "tests/support/Workspace.h"

namespace pairmark::test {
namespace {

using testing::StartsWith;

class CommandLine : public Workspace {
protected:
    void runSmallSample()
    {
        writeLetters("in", 30);
        ok({"import", "p.pairmark", "in"});
        ok({"run", "p.pairmark", "--task", "Cover letters", "--provider", "simulated", "--per-item",
            "16"});
    }

    Record feature(const std::string& name)
    {
        const auto rubric = table("rubric");
        const auto found =
            std::ranges::find(rubric, name, [](const Record& row) { return row.at("feature"); });
        return found == rubric.end() ? Record() : *found;
    }
};

TEST_F(CommandLine, DemoWritesItsFilesSaysThatItIsSimulatedAndCanBeRepeated)
{
    const std::string printed = ok({"demo", "out/demo"});
    EXPECT_THAT(printed, AllOf(HasSubstr("16 of 17 features kept"), HasSubstr("simulated judge")));
    EXPECT_THAT(read("out/demo/rubric.csv"),
                StartsWith("feature,description,reliability,times_cited,kept"));
    EXPECT_EQ(columnOf(recordsIn(read("out/demo/scores.csv")), "judge"), Words(200, "simulated"));
    EXPECT_THAT(
        ok({"status", "out/demo/sample.pairmark", "--json"}),
        StartsWith(
            R"({"items":200,"comparisons":{"answered":111,"pending":0,"failed":0},"cost_usd":0.0)"));
    EXPECT_EQ(ok({"demo", "out/demo"}), printed);
}

TEST_F(CommandLine, DemoLeavesSomeoneElsesProjectAlone)
{
    write("a.txt", "Mine.");
    ok({"import", "sample.pairmark", "a.txt"});
    EXPECT_THAT(refusal({"demo", "."}), HasSubstr("other work"));
    EXPECT_EQ(table("items", "sample.pairmark").size(), 1U);
}

TEST_F(CommandLine, TheLongAndWideScoresAgree)
{
    runSmallSample();
    EXPECT_THAT(ok({"export", "p.pairmark", "scores"}), StartsWith("item,name,overall,"));
    const Record wide = table("scores").at(0);
    const auto rows = recordsIn(ok({"export", "p.pairmark", "scores", "--long"}));
    EXPECT_EQ(std::ssize(rows),
              30 * (1 + std::ranges::count(columnOf(table("rubric"), "kept"), "yes")));
    const double perLogit = (std::stod(wide.at("overall")) - 500) / std::stod(rows[0].at("score"));
    for (const Record& row : {rows[0], rows[1], rows[2]}) {
        EXPECT_NEAR(500 + perLogit * std::stod(row.at("score")),
                    std::stod(wide.at(row.at("feature"))), 0.6);
        EXPECT_NEAR(perLogit * std::stod(row.at("se")),
                    std::stod(wide.at(row.at("feature") + " se")), 0.2);
        EXPECT_NEAR(std::stod(row.at("high")) - std::stod(row.at("low")),
                    3.92 * std::stod(row.at("se")), 0.001);
    }
}

TEST_F(CommandLine, ExportedVerdictsGiveTheSameScoresElsewhere)
{
    runSmallSample();
    for (const std::string name : {"verdicts", "rankings"}) {
        ok({"export", "p.pairmark", name, "-o", name + ".csv"});
        ok({"import-verdicts", "q.pairmark", name + ".csv"});
    }
    const auto original = table("scores");
    for (const Record& copy : table("scores", "q.pairmark")) {
        const auto same = std::ranges::find(original, copy.at("item"),
                                            [](const Record& row) { return row.at("item"); });
        EXPECT_NEAR(std::stod(copy.at("overall")), std::stod(same->at("overall")), 5);
    }
}

TEST_F(CommandLine, FeaturesCanBeDroppedKeptAndRenamed)
{
    runSmallSample();
    ok({"features", "p.pairmark", "drop", "leadership", "Teamwork"});
    EXPECT_EQ(feature("Leadership").at("kept"), "no");
    EXPECT_FALSE(table("scores").at(0).contains("Teamwork"));

    ok({"fit", "p.pairmark", "--min-reliability", "1"});
    ok({"features", "p.pairmark", "keep", "Teamwork"});
    ok({"features", "p.pairmark", "rename", "Teamwork", "=Team, \"work\"", "--description",
        "Müller"});
    EXPECT_THAT(ok({"features", "p.pairmark"}), HasSubstr("1 of 17 features kept"));
    ok({"export", "p.pairmark", "rubric", "-o", "r.csv"});
    EXPECT_THAT(read("r.csv"),
                AllOf(StartsWith("\xEF\xBB\xBF"), HasSubstr("\"'=Team, \"\"work\"\"\",Müller,")));

    EXPECT_THAT(refusal({"features", "p.pairmark", "drop", "Nothing"}),
                HasSubstr("no feature called “Nothing”"));
    EXPECT_THAT(refusal({"features", "p.pairmark", "rename", "Initiative", "leadership"}),
                HasSubstr("already is a feature"));
    EXPECT_THAT(refusal({"features", "p.pairmark", "add", "Overall"}),
                HasSubstr("cannot be called"));
}

TEST_F(CommandLine, AnAddedFeatureIsUnscoredUntilTheNextRunAsksAboutIt)
{
    runSmallSample();
    ok({"features", "p.pairmark", "add", "Track record"});
    EXPECT_EQ(table("scores").at(0).at("Track record"), "");
    ok({"run", "p.pairmark", "--target-reliability", "1"});
    EXPECT_EQ(feature("Track record").at("times_cited"), "80");
    EXPECT_GT(std::stod(feature("Track record").at("reliability")), 0.6);
}

TEST_F(CommandLine, ALateItemIsListedUnscoredNeverZero)
{
    runSmallSample();
    write("late.txt", "Late.");
    ok({"import", "p.pairmark", "late.txt"});
    const Output output = cli({"export", "p.pairmark", "scores"});
    EXPECT_EQ(recordsIn(output.out).back().at("overall"), "");
    EXPECT_THAT(output.err, HasSubstr("No scores here for 1 item"));
}

TEST_F(CommandLine, WithoutAnOverallWinnerTheOverallScoreIsTheFeaturesMean)
{
    write("v.csv", "first,second,x,y\na,b,A,A\nb,a,B,B\nb,c,A,B\nc,a,B,B\n");
    ok({"import-verdicts", "p.pairmark", "v.csv"});
    ok({"features", "p.pairmark", "keep", "x", "y"});
    const Record a = table("scores").at(0);
    EXPECT_NEAR(std::stod(a.at("overall")), (std::stod(a.at("x")) + std::stod(a.at("y"))) / 2,
                0.11);
}

TEST_F(CommandLine, MistakesGetOneSentence)
{
    write("a.txt", "Alone.");
    ok({"import", "p.pairmark", "a.txt"});
    const std::map<Words, std::string> causes{
        {{"run", "p.pairmark", "--task", "t"},
         "at least two different texts that can be judged, and the project has 1"},
        {{"fit", "p.pairmark"}, "nothing to score yet"},
        {{"export", "p.pairmark", "scores"}, "nothing to score yet"},
        {{"export", "p.pairmark", "grades"}, "must be one of"},
        {{"export", "p.pairmark", "items", "-o", "./p.pairmark"}, "is a project's name"},
        {{"export", "p.pairmark", "items", "-o", "no/such.csv"}, "Cannot write"},
        {{"fit", "p.pairmark", "--estimator", "paper", "--lambda", "0"}, "Lambda must be between"},
        {{"fit", "p.pairmark", "--lambda", "1"}, "add --estimator paper"},
        {{"score", "p.pairmark", "a.txt"}, "freeze the scores first"},
        {{"fit", "p.pairmark", "--min-reliability", "half"}, "needs a number such as 0.5"},
        {{"compare", "p.pairmark", "--provider", "acme"}, "no provider “acme”"},
        {{"status"}, "PROJECT is required"},
    };
    for (const auto& [arguments, cause] : causes) {
        const Output output = cli(arguments);
        EXPECT_NE(output.code, 0);
        EXPECT_THAT(output.err, HasSubstr(cause));
        EXPECT_EQ(std::ranges::count(output.err, '\n'), 1) << output.err;
        EXPECT_EQ(output.out, "");
    }
    EXPECT_EQ(table("items").size(), 1U);
}

TEST_F(CommandLine, EveryCommandExplainsItself)
{
    for (const std::string command :
         {"demo", "import", "import-verdicts", "compare", "group", "fit", "run", "features",
          "freeze", "score", "versus", "export", "status", "models", "test-judge", "prices",
          "requests", "download-model"}) {
        EXPECT_THAT(ok({"--help"}), HasSubstr("  " + command + " "));
        EXPECT_THAT(ok({command, "--help"}), HasSubstr("Usage: pairmark-cli " + command));
    }
}

} // namespace
} // namespace pairmark::test
