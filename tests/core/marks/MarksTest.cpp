#include "core/marks/MarkScheme.h"
#include "core/stats/Random.h"
#include "tests/support/Scored.h"

#include <ranges>

namespace pairmark::test {
namespace {

TEST(MarkScheme, ReadsMarksAsPeopleTypeThem)
{
    const MarkScheme scheme({.max = 20, .step = 0.5, .letters = u"A = 90%; b=15,5, F=0"_s});
    for (const auto& [typed, points] : {std::pair(u"17"_s, 17.0),
                                        {u" 17,5"_s, 17.5},
                                        {u"85 %"_s, 17},
                                        {u"17/20"_s, 17},
                                        {u"a"_s, 19},
                                        {u"B"_s, 16.5}}) {
        EXPECT_EQ(scheme.read(typed), points) << typed.toStdString();
    }
    for (const QString& typed : {u"21"_s, u"-1"_s, u"17/25"_s, u"nan"_s, u"C"_s, u"%"_s}) {
        EXPECT_THAT(errorOf([&] { scheme.read(typed); }), HasSubstr("not a mark from 0 to 20"));
    }
    EXPECT_EQ(MarkScheme({.max = 2000}).read(u"1,500"_s), 1500);
    const MarkScheme german({.max = 20, .letters = u"1=18, 2=15, 3=0"_s});
    EXPECT_THAT(errorOf([&] { german.read(u"1"_s); }), HasSubstr("points or a letter"));
    EXPECT_EQ(german.read(u"#1"_s), 19);
    EXPECT_EQ(german.read(u"1/20"_s), 1);
    EXPECT_EQ(scheme.letterOf(17.5), u"b"_s);
    EXPECT_EQ(scheme.letterOf(18), u"A"_s);
    EXPECT_THAT(errorOf([] { MarkScheme({.letters = u"A=90, B=80"_s}); }),
                HasSubstr("No letter covers"));
    EXPECT_THAT(errorOf([] { MarkScheme({.step = 3}); }), HasSubstr("Steps of 3"));
    EXPECT_THAT(errorOf([] { MarkScheme({.letters = u"A 90"_s}); }), HasSubstr("not of the form"));
}

class Marked : public Scored<> {
protected:
    Marked() { importAndRun(server.endpoint()); }

    std::vector<double> pointsByRank()
    {
        std::map<std::string, double> points;
        for (const Record& row : table("marks")) {
            points[row.at("item")] = std::stod(row.at("mark"));
        }
        return ranking()
               | std::views::transform([&](const std::string& item) { return points[item]; })
               | std::ranges::to<std::vector>();
    }

    LoopbackServer server;
};

TEST_F(Marked, FollowTheTeachersExamplesAndStayInRange)
{
    EXPECT_THAT(marks({"scheme", "--out-of", "20"}),
                AllOf(HasSubstr("at least 3 more"), HasSubstr("Best to mark yourself")));
    EXPECT_THAT(refusal({"export", "p.pairmark", "marks"}), HasSubstr("no marks yet"));
    const Words order = ranking();
    EXPECT_THAT(marks({"give", order[4] + "=18", order[15] + "=10", order[25] + "=2"}),
                HasSubstr("do not rise"));
    EXPECT_EQ(markOf(order[0]).at("mark"), "");

    marks({"give", order[4] + "=2", order[25] + "=90%"});
    EXPECT_EQ(markOf(order[25]).at("source"), "example");
    EXPECT_EQ(pointsByRank().front(), 0);
    EXPECT_EQ(pointsByRank().back(), 20);
    EXPECT_THAT(refusal({"marks", "p.pairmark", "scheme", "--min", "5"}),
                HasSubstr("out of range"));
    EXPECT_THAT(refusal({"marks", "p.pairmark", "give", order[0] + "=5", order[1] + "=21"}),
                HasSubstr("not a mark"));
    EXPECT_EQ(markOf(order[0]).at("source"), "scores");
}

TEST_F(Marked, AnyDistributionIsMetAndRisesWithTheScores)
{
    marks({"scheme", "--letters", "A=90, B=80, C=70, D=60, F=0"});
    stats::Random random(1);
    for (int round = 0; round < 12; ++round) {
        std::array<int, 5> tenths{};
        for (int each = 0; each < 10; ++each) {
            ++tenths.at(random.below(5));
        }
        std::string rule;
        for (std::size_t letter = 0; letter < 5; ++letter) {
            rule += std::string(1, "ABCDF"[letter]) + "=" + std::to_string(10 * tenths.at(letter))
                    + "%,";
        }
        marks({"distribution", rule});
        for (std::size_t letter = 0; letter < 5; ++letter) {
            EXPECT_EQ(std::ranges::count(columnOf(table("marks"), "letter"),
                                         std::string(1, "ABCDF"[letter])),
                      3 * tenths.at(letter))
                << rule;
        }
        EXPECT_TRUE(std::ranges::is_sorted(pointsByRank())) << rule;
    }
    EXPECT_THAT(refusal({"marks", "p.pairmark", "distribution", "A=50,B=20"}),
                HasSubstr("add up to 70"));
}

TEST_F(Marked, ABoundaryMustBeReachedAndThoseNearItAreFlagged)
{
    const Words order = ranking();
    marks({"scheme", "--letters", "Pass=50, Fail=0"});
    marks({"boundaries", "pass=" + order[10]});
    EXPECT_EQ(markOf(order[10]).at("mark"), "50");
    EXPECT_EQ(markOf(order[9]).at("letter"), "Fail");
    EXPECT_EQ(markOf(order[9]).at("borderline"), "yes");
    EXPECT_EQ(markOf(order[29]).at("borderline"), "no");
    EXPECT_THAT(refusal({"marks", "p.pairmark", "boundaries", "80=500,50=550"}),
                HasSubstr("needs a higher score"));
    EXPECT_THAT(refusal({"marks", "p.pairmark", "boundaries", "Pass=50"}), HasSubstr("not points"));
}

TEST_F(Marked, ABoundaryIsAShownScoreUnlessItCouldBeAnItem)
{
    marks({"boundaries", "50=500"});
    for (const Record& row : table("scores")) {
        EXPECT_EQ(std::stod(markOf(row.at("item")).at("mark")) >= 50,
                  std::stod(row.at("overall")) >= 499.5);
    }
    write("510.txt", "An item with a number for its name.");
    ok({"import", "p.pairmark", "510.txt"});
    EXPECT_THAT(refusal({"marks", "p.pairmark", "boundaries", "50=510"}),
                HasSubstr("a score or an item"));
    marks({"boundaries", "50=510.0"});
}

TEST_F(Marked, FollowWeightsAndLateWorkMovesNoOtherMark)
{
    marks({"distribution", "80=20,60=50,40=30"});
    const auto unweighted = table("marks");
    ok({"features", "p.pairmark", "weigh", "Teamwork", "--weight", "1000"});
    EXPECT_NE(columnOf(table("marks"), "mark"), columnOf(unweighted, "mark"));
    ok({"freeze", "p.pairmark"});
    const auto before = table("marks");
    writeLetters("late", 6, 2);
    ok({"score", "p.pairmark", "late"});
    auto after = table("marks");
    EXPECT_NE(after.back().at("mark"), "");
    after.resize(before.size());
    EXPECT_EQ(after, before);
    EXPECT_THAT(ok({"report", "p.pairmark", "letter-001"}), HasSubstr("The 3 comparisons behind"));
}

TEST_F(Marked, FrozenMarksOutlastAResubmissionAnErasureAndNewLetters)
{
    const Words order = ranking();
    marks({"give", order[0] + "=30", order[10] + "=65", order[20] + "=60", order[29] + "=90"});
    ok({"freeze", "p.pairmark"});
    const std::string before = markOf(order[3]).at("mark");
    write("again.csv", "id,text\n" + order[0] + ",Another text altogether\n");
    ok({"import", "p.pairmark", "again.csv", "--replace"});
    EXPECT_EQ(markOf(order[0]).at("mark"), "");
    ok({"freeze", "p.pairmark", "--name", "v2"});
    const auto markOnFirstScale = [&] {
        const auto rows = recordsIn(ok({"export", "p.pairmark", "marks", "--scale", "v1"}));
        return rows
            .at(std::stoi(order[3]) - (std::stoi(order[3]) > std::stoi(order[10]) ? 102 : 101))
            .at("mark");
    };
    const std::string second = markOf(order[3]).at("mark");
    ok({"items", "p.pairmark", "erase", order[10], "--yes"});
    marks({"scheme", "--letters", "P=50,F=0"});
    marks({"give", order[20] + "=60"});
    EXPECT_EQ(markOnFirstScale(), before);
    EXPECT_EQ(markOf(order[3]).at("mark"), second);
}

TEST_F(Marked, AnOverrideNeedsAReasonChangesOneMarkAndStaysInTheLog)
{
    marks({"distribution", "80=50,40=50"});
    const auto before = table("marks");
    EXPECT_THAT(refusal({"marks", "p.pairmark", "override", "101", "7"}),
                HasSubstr("needs a reason"));
    marks({"override", "101", "7", "--reason", "=Copied"});
    auto after = table("marks");
    EXPECT_EQ(after[0].at("mark"), "7");
    after[0] = before[0];
    EXPECT_EQ(after, before);
    marks({"withdraw", "101", "--reason", "It was not"});
    EXPECT_EQ(table("marks"), before);
    EXPECT_EQ(columnOf(table("overrides"), "reason"), (Words{"=Copied", "It was not"}));
    EXPECT_THAT(ok({"export", "p.pairmark", "overrides"}), HasSubstr("'=Copied"));
}

TEST_F(Marked, OwnVerdictsCountAsAnotherJudgesAndDisagreementsComeFirst)
{
    const Words order = ranking();
    const auto before = table("scores");
    marks({"distribution", "80=50,40=50"});
    EXPECT_THAT(ok({"review", "p.pairmark", "next"}),
                AllOf(HasSubstr("=== A: "), HasSubstr("[name]")));
    ok({"review", "p.pairmark", "judge", order[28], order[1], "B"});
    ok({"review", "p.pairmark", "judge", order[1], order[28], "B"});
    EXPECT_THAT(ok({"review", "p.pairmark", "judge", order[2], order[27], "a"}),
                HasSubstr("1 of your 2 verdict"));
    EXPECT_EQ(table("scores")[0].at("judge"), "gpt-6-luna + reviewer");
    // Only a verdict that was in doubt tells the fit anything.
    ok({"review", "p.pairmark", "judge", order[14], order[15], "B"});
    EXPECT_NE(columnOf(table("scores"), "overall"), columnOf(before, "overall"));
    ok({"review", "p.pairmark", "undo"});
    const std::string queue = ok({"review", "p.pairmark"});
    EXPECT_LT(queue.find("You preferred it"), queue.find("across a boundary"));

    // The user is not a model: a run keeps their verdicts, and a scale does not ask them.
    ok({"run", "p.pairmark"});
    ok({"freeze", "p.pairmark"});
    writeLetters("late", 1, 2);
    ok({"score", "p.pairmark", "late"});
    ok({"review", "p.pairmark", "undo"});
    EXPECT_THAT(ok({"review", "p.pairmark"}), HasSubstr("1 of your 1 verdict"));
}

TEST_F(Marked, OneOwnVerdictDoesNotDisplaceAnAveragedOverallScore)
{
    ok({"import", "q.pairmark", "in.csv"});
    ok({"features", "q.pairmark", "add", "Teamwork", "--description", "Gets on."});
    ok({"run", "q.pairmark", "--task", "Letters", "--endpoint", server.endpoint(), "--model", "m",
        "--discovery", "off"});
    ok({"review", "q.pairmark", "judge", "101", "102", "A"});
    EXPECT_EQ(columnOf(table("scores", "q.pairmark"), "overall"),
              columnOf(table("scores", "q.pairmark"), "Teamwork"));
}

} // namespace
} // namespace pairmark::test
