#include "core/rubric/scores/Results.h"
#include "core/store/Project.h"
#include "core/store/Query.h"
#include "tests/support/Judging.h"

#include <QRegularExpression>

#include <set>

namespace pairmark::test {
namespace {

using testing::Contains;
using testing::Each;

class RankingTable : public Workspace {
protected:
    const std::string clean = "shown,overall,Wit\n"
                              "a | b | c | d,c > a >> b = d,?\n"
                              "d | c | a,c >> a > d,a = c > d\n";

    std::string imported(const std::string& csv)
    {
        QFile::remove(u"p.pairmark"_s);
        write("r.csv", csv);
        ok({"import-verdicts", "p.pairmark", "r.csv"});
        return ok({"export", "p.pairmark", "rankings"});
    }
};

TEST_F(RankingTable, ComesBackAsItWasHoweverItWasTyped)
{
    const std::string expected =
        "shown,overall,Wit\na | b | c | d,c > a >> b = d,?\nd | c | a,c >> a > d,c = a > d\n";
    EXPECT_EQ(imported(clean), expected);
    EXPECT_EQ(imported("My rankings\n\nRound;SHOWN;Overall;Wit\n1;a|b|c|d;C>a>>d=b;\n\n2; d |c| a "
                       ";c >>a> d;a=c>d\n"),
              expected);
    EXPECT_THAT(ok({"import-verdicts", "p.pairmark", "r.csv"}), HasSubstr("already has"));
    EXPECT_THAT(imported("shown,overall\nx=1 | x | x > y,x > y > x >> x=1\n"),
                HasSubstr("x > y > x >> x=1"));
}

TEST_F(RankingTable, RemarksAreLeftOutAndAnIdMayHoldABarOrDifferInCase)
{
    EXPECT_EQ(imported("shown,overall,Notes,Spare\n7|0 | b | c,c > 7|0 > b,b = late,\n"),
              "shown,overall\n7|0 | b | c,c > 7|0 > b\n");
    write("texts.csv", "id,text\nb,One essay.\nc,Another essay.\n");
    ok({"import", "p.pairmark", "texts.csv"});
    write("more.csv", "shown,overall\nB|c|z,z>b>c\n");
    EXPECT_THAT(cli({"import-verdicts", "p.pairmark", "more.csv"}).err,
                HasSubstr("mistyped: “z”."));
    EXPECT_EQ(table("items").size(), 4U);
}

TEST_F(RankingTable, BadInputNamesItsCause)
{
    for (const auto& [row, cause] :
         {std::pair("a | b | c,a > b", "“a > b” under “overall” does not name each"),
          {"a | b | c,a > b > b", "does not name each"},
          {"a | b | c,a > b > z", "does not name each"},
          {"a | b | c,a < b < c", "does not name each"},
          {"a | a | c,a > c", "from 2 to 12 different items"},
          {"a|b|c|d|e|f|g|h|i|j|k|l|m,a > b", "from 2 to 12 different items"}}) {
        write("r.csv", std::string("shown,overall\na | b,a > b\n") + row + '\n');
        EXPECT_THAT(refusal({"import-verdicts", "p.pairmark", "r.csv"}),
                    AllOf(HasSubstr("row 3"), HasSubstr(cause)));
        EXPECT_FALSE(exists("p.pairmark"));
    }
}

TEST_F(RankingTable, OneRoundIsScoredWithAWarningAndGivesNoRankAcrossItsGroups)
{
    imported("shown,overall\na|b|c|d|e|f,a>b>c>>d>e>f\ng|h|i|j|k,k>>j>i>h>g\n");
    const Output fit = cli({"fit", "p.pairmark"});
    EXPECT_THAT(fit.out + fit.err, HasSubstr("No item has been ranked twice"));
    EXPECT_THAT(table("scores").back().at("flags"), HasSubstr("unlinked"));
}

TEST_F(RankingTable, ErasingOnePersonLeavesTheOrderOfTheOthers)
{
    imported(clean);
    ok({"items", "p.pairmark", "erase", "a", "--yes"});
    EXPECT_EQ(ok({"export", "p.pairmark", "rankings"}),
              "shown,overall,Wit\nb | c | d,c >> b = d,?\n");
    EXPECT_THAT(table("verdicts").at(0),
                Contains(std::pair<const std::string, std::string>("overall", "B")));
}

TEST_F(RankingTable, ATieDrawsTwoItemsTogether)
{
    const auto gapWith = [&](const std::string& verdict) {
        imported(
            "first,second,overall\na,c,A\nc,d,A\nd,b,A\na,d,A\nc,b,A\ne,f,=\ne,c,A\nf,d,B\na,b,"
            + verdict + "\nb,a," + verdict + '\n');
        const auto scores = recordsIn(ok({"export", "p.pairmark", "scores", "--long"}));
        return std::stod(scores.at(0).at("score")) - std::stod(scores.at(3).at("score"));
    };
    EXPECT_LT(gapWith("="), 0.6 * gapWith("?"));
    EXPECT_EQ(table("verdicts").at(5).at("overall"), "=");
}

class Rankings : public Judging {
protected:
    /// How many items each ranking shows.
    std::set<long> sizes()
    {
        std::set<long> all;
        for (const Record& row : table("rankings")) {
            all.insert(1 + std::ranges::count(row.at("shown"), '|'));
        }
        return all;
    }

    void growTo(int letters)
    {
        writeLetters("in", letters);
        ok({"import", "p.pairmark", "in"});
    }
};

TEST_F(Rankings, ADefaultRunStopsDiscoveringAndComparingEarly)
{
    growTo(48);
    ok(command("run"));
    EXPECT_EQ(table("verdicts").size(), 24U);
    EXPECT_EQ(status()["readings"], 3 * 48);
    EXPECT_EQ(sizes(), std::set{6L});
    EXPECT_THAT(ok({"status", "p.pairmark"}), HasSubstr("Readings: 144"));
}

TEST_F(Rankings, DiscoveryGoesOnWhileMuchIsNew)
{
    growTo(48);
    server.intercept([](const auto& request) -> Response {
        if (request.number >= 8) {
            return std::nullopt;
        }
        const Json stray{{"name", "Oddity " + std::to_string(request.number)},
                         {"description", "New."},
                         {"stronger", "A"}};
        return LoopbackServer::completion(
            Json{{"criteria", {stray, stray}}, {"overall", "A"}}.dump());
    });
    ok(command("run", {"--concurrency", "1"}));
    EXPECT_THAT(table("verdicts").size(), testing::AnyOf(36U, 48U));
}

TEST_F(Rankings, ShrinkToFitTheModelsContext)
{
    server.interceptGets([](const auto&) {
        return Response({200, R"({"data":[{"id":"m","meta":{"n_ctx":4096}}]})"});
    });
    ok(command("run"));
    EXPECT_THAT(sizes(), AllOf(Not(testing::IsEmpty()), Each(testing::Le(4))));
}

TEST_F(Rankings, ShrinkForAJudgeThatCannotGiveThemAndNothingIsLeftFailed)
{
    growTo(30);
    server.intercept([](const auto& request) -> Response {
        Response answer = LoopbackServer::judge(request.path, request.body);
        if (request.body.contains("=== BEGIN C ")) { // It names one text twice.
            answer->body = QString::fromStdString(answer->body)
                               .replace(QRegularExpression(uR"(\bC\b)"_s), u"A"_s)
                               .toStdString();
        }
        return answer;
    });
    const Output run = cli(command("run"));
    EXPECT_EQ(run.code, 0);
    EXPECT_THAT(run.err, AllOf(HasSubstr("shown 4 at a time"), HasSubstr("shown 2 at a time")));
    EXPECT_EQ(comparisons("failed") + comparisons("pending"), 0);
    EXPECT_THAT(sizes(), testing::IsEmpty());
    EXPECT_THAT(run.out, HasSubstr("16 of 17 features kept"));
}

TEST_F(Rankings, GiveWayToPairsForAJudgeThatGoesByPlace)
{
    growTo(30);
    server.intercept([](const auto& request) {
        return request.body.contains("=== BEGIN C ")
                   ? Response(LoopbackServer::rankedByPlace(request.body))
                   : Response();
    });
    ok(command("run"));
    EXPECT_THAT(columnOf(table("verdicts"), "asked by name"), Contains("yes"));
}

TEST_F(Rankings, TheLastReadingsGoToThoseAtTheShortlistsCut)
{
    growTo(120);
    ok(command("run"));
    const auto close = [&] {
        ok({"shortlist", "p.pairmark", "--top", "20", "-o", "s.csv"});
        auto rows = recordsIn(read("s.csv"));
        std::erase_if(rows, [](const Record& row) { return row.at("close") == "no"; });
        return columnOf(rows, "item");
    };
    const Words before = close();
    const int readings = status()["readings"];
    ok({"run", "p.pairmark", "--top", "20"});
    EXPECT_LT(close().size(), before.size());
    EXPECT_LT(status()["readings"], readings + 120);
    const int settled = calls();
    ok({"run", "p.pairmark"});
    EXPECT_EQ(calls(), settled);
    EXPECT_THAT(ok({"shortlist", "p.pairmark"}), HasSubstr("top 20"));
}

TEST_F(Rankings, MarksInDoubtAreWorthMoreReadingsButHoldNothingUp)
{
    growTo(40);
    ok(command("run"));
    ok({"marks", "p.pairmark", "distribution", "80=50%,40=50%"});
    const auto borderline = [&] {
        return std::ranges::count(columnOf(table("marks"), "borderline"), "yes");
    };
    const auto before = borderline();
    EXPECT_THAT(ok({"status", "p.pairmark"}), HasSubstr("then freeze"));
    ok({"run", "p.pairmark"});
    EXPECT_LT(borderline(), before);
}

TEST_F(Rankings, TheProjectsOwnAreNeverCountedTwice)
{
    growTo(36);
    ok(command("run"));
    ok({"export", "p.pairmark", "rankings", "-o", "before.csv"});
    for (const Words& change : {Words{"improve", "p.pairmark", "Teamwork"},
                                {"items", "p.pairmark", "leave-out", "letter-002"},
                                {"items", "p.pairmark", "erase", "letter-003", "--yes"}}) {
        ok(change);
        const std::string now = ok({"export", "p.pairmark", "rankings"});
        write("now.csv", now);
        write("part.csv", now.substr(0, now.find('\n', now.find('\n') + 1)));
        for (const char* file : {"before.csv", "now.csv", "part.csv"}) {
            EXPECT_THAT(ok({"import-verdicts", "p.pairmark", file}), HasSubstr("already has"))
                << file << " after " << change[2];
        }
    }
}

TEST_F(Rankings, AnAveragedOverallScoreIsNotCalledUntested)
{
    growTo(36);
    ok(command("run"));
    ok({"features", "p.pairmark", "drop", "Teamwork"});
    EXPECT_THAT(ok({"fit", "p.pairmark"}), Not(HasSubstr("ranked twice")));
}

TEST_F(Rankings, ASmallPilesIndependentFeaturesAreNotJoinedByChance)
{
    EXPECT_THAT(cli(command("run")).err, Not(HasSubstr("Joined")));
}

/// The judge proposes "Teamwork" twice, under two names.
class Grain : public Rankings {
protected:
    Grain()
    {
        growTo(60);
        server.intercept([](const auto& request) -> Response {
            if (request.body.contains("one row of it")) {
                return LoopbackServer::completion(
                    R"({"name": "Working together", "description": "Both.", "low": "", "high": ""})");
            }
            const Response usual = LoopbackServer::judge(request.path, request.body);
            Json answer = Json::parse(
                stringAt(Json::parse(usual->body), "/choices/0/message/content").toStdString());
            if (answer.contains("features")) {
                for (Json twin : Json(answer["features"])) {
                    if (std::exchange(twin["name"], "Team spirit") == "Teamwork") {
                        answer["features"].push_back(twin);
                    }
                }
            } else if (answer.contains("1")) {
                for (Json& meanings : answer) {
                    meanings =
                        meanings.size() == 1 && meanings[0].get<std::string>().starts_with("Team")
                            ? Json{"Teamwork", "Team spirit"}
                            : meanings;
                }
            }
            return LoopbackServer::completion(answer.dump());
        });
    }

    Words features() { return columnOf(table("rubric"), "feature"); }
};

TEST_F(Grain, FeaturesThatScoreAlikeAreJoinedAndStayApartOnceUnmerged)
{
    EXPECT_THAT(cli(command("run")).err,
                HasSubstr("as “Working together”, because their scores agree"));
    EXPECT_THAT(features(), AllOf(Contains("Working together"), Not(Contains("Teamwork")),
                                  testing::SizeIs(17)));
    const int before = calls();
    ok({"features", "p.pairmark", "unmerge", "Working together"});
    ok({"run", "p.pairmark"});
    EXPECT_THAT(features(), AllOf(Contains("Teamwork"), Contains("Team spirit"),
                                  Not(Contains("Working together"))));
    EXPECT_EQ(calls(), before);
}

TEST_F(Grain, NeitherThePapersPlanNorAnAddedFeatureIsJoined)
{
    ok(command("run", {"--plan", "plain"}));
    EXPECT_THAT(features(), AllOf(Contains("Teamwork"), Contains("Team spirit")));
    ok({"features", "p.pairmark", "add", "Team leadership", "--description",
        "Has taken responsibility for other people's work and development."});
    ok({"run", "p.pairmark", "--plan", "smart", "--per-item", "14"});
    EXPECT_THAT(features(), AllOf(Contains("Leadership"), Contains("Team leadership")));
}

TEST(ShownScale, KeepsEveryScoreFrom0To1000WhateverTheirSpread)
{
    for (const double spread : {0.3, 12.0}) {
        Results results{.overall = {.scores = {{-spread, 0}, {spread, 0}}}};
        EXPECT_EQ(scoreText(ShownScale::standardFor(results).of({spread, spread})), u"600 ± 196"_s);
        results.overall.scores.resize(200, {0, 0});
        const ShownScale narrowed = ShownScale::standardFor(results);
        EXPECT_EQ(scoreText(narrowed.of({-spread}).value), u"10"_s);
        EXPECT_EQ(narrowed.of({3 * spread}).value, 1000);
    }
    EXPECT_EQ(scoreText(ShownScale().of({-12, 1})), u"-100 ± 98"_s);
    EXPECT_EQ(scoreText(stats::Estimate()), u"not scored"_s);
}

TEST_F(Rankings, BoundariesInTheOldPointsGiveTheSameMarks)
{
    growTo(30);
    ok(command("run"));
    ok({"marks", "p.pairmark", "boundaries", "80=550,40=450"});
    {
        Project project(u"p.pairmark"_s, Project::Access::Write);
        Query(project, "UPDATE marking SET rule = '80=700; 40=400', is_per_logit = 1").run();
    }
    const auto expectOldMeaning = [&] {
        const auto marks = table("marks");
        auto logits = recordsIn(ok({"export", "p.pairmark", "scores", "--long"}));
        std::erase_if(logits, [](const Record& row) { return row.at("feature") != "overall"; });
        for (const auto& [mark, logit] : std::views::zip(marks, logits)) {
            const double score = 500 + 50 * std::stod(logit.at("score"));
            EXPECT_EQ(std::stod(mark.at("mark")) >= 80, score >= 699.5) << score;
            EXPECT_EQ(std::stod(mark.at("mark")) >= 40, score >= 399.5) << score;
        }
    };
    expectOldMeaning();
    ok({"marks", "p.pairmark", "scheme", "--letters", "A=80, B=40, F=0"});
    ok({"freeze", "p.pairmark"});
    expectOldMeaning();
}

} // namespace
} // namespace pairmark::test
