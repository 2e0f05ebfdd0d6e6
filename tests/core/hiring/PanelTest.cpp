#include "core/formats/Documents.h"
#include "core/hiring/Casework.h"
#include "tests/support/Posted.h"

#include <format>

namespace pairmark::test {
namespace {

TEST(Aliases, AreDistinctAndOutOfOrder)
{
    const auto numbers = std::views::iota(1, 30'000)
                         | std::views::transform([](int id) { return aliasNumberOf(ItemId(id)); });
    EXPECT_EQ(std::set(std::from_range, numbers).size(), numbers.size());
    EXPECT_FALSE(std::ranges::is_sorted(numbers | std::views::take(5)));
}

class Panel : public Posted<> {
protected:
    Panel() { runForPost(server.endpoint()); }

    LoopbackServer server;
};

TEST_F(Panel, NoGroupNameOrScoreReachesThePackTheShortlistsTableOrTheJudge)
{
    const Words order = ranking();
    decide(order.back(), "reject", "Withdrew");
    decide(order.front(), "hold", "Referred");
    decide(order[1], "hold", "Referred");
    ok({"items", "p.pairmark", "leave-out", order[1], "--reason", "Withdrew"});
    job({"swap-test", "--pairs", "10"});
    ok({"panel", "p.pairmark", "pack", "pack", "--top", "4"});
    ok({"shortlist", "p.pairmark", "--by", "sex", "-o", "list.csv"});

    const std::string pack =
        readDocument(readFile(u"pack/applications.pdf"_s), u"pdf"_s, {}).text.toStdString();
    const Words codes = columnOf(recordsIn(read("pack/rating-sheet.csv")), "code");
    EXPECT_EQ(codes.size(), 4U);
    EXPECT_THAT(codes, testing::Contains(testing::StartsWith(std::format(
                           "C{}-", aliasNumberOf(ItemId(std::stoi(order.front()) - 100))))));
    EXPECT_THAT(pack,
                AllOf(HasSubstr("Availability: "), HasSubstr(codes.back()), Not(HasSubstr("±"))));
    std::string blind = pack + read("pack/rating-sheet.csv");
    for (const LoopbackServer::Request& request : server.requests()) {
        blind += request.body;
    }
    for (const sample::Letter& letter : letters) {
        EXPECT_FALSE(blind.contains(letter.name.toStdString()));
    }
    for (const char* group : {"Xfemale", "Xmale"}) {
        EXPECT_FALSE(
            (blind + read("list.csv") + ok({"export", "p.pairmark", "decisions"})).contains(group));
    }
    EXPECT_THAT(refusal({"panel", "p.pairmark", "pack", "pack"}),
                HasSubstr("may have been filled in"));
}

TEST_F(Panel, SheetsComeBackAsPeopleSaveThemAndShowWhereTheyDiffer)
{
    const Words order = ranking();
    const auto codeOf = [&](const std::string& item) {
        ok({"panel", "p.pairmark", "pack", item, item});
        return recordsIn(read(item + "/rating-sheet.csv")).at(0).at("code");
    };
    const std::string weak = codeOf(order.front());
    const std::string strong = codeOf(order.back());
    const auto take = [&](const std::string& sheet, const std::string& member) {
        write("back.csv", sheet);
        return cli({"panel", "p.pairmark", "take", "back.csv", member}).err;
    };
    EXPECT_THAT(take("code,overall\n" + weak + ",6\n", "Ann"), HasSubstr("from 1 to 5"));
    EXPECT_THAT(take("code,overall\n" + weak + "0,3\n", "Ann"), HasSubstr("not the code"));
    EXPECT_THAT(take("code,overall,Charm\n" + weak + ",3,4\n", "Ann"), HasSubstr("“Charm”"));
    EXPECT_THAT(take("code,overall\n" + weak + ",\n", "Ann"), HasSubstr("no ratings"));
    take("code,overall\n" + weak + ",1\n", "Ann");
    take(std::format("My ratings\n\nCode;Overall\n{};5/5\n\n{};1,5\n", weak, strong), "ann");
    take(
        std::format("code,overall,teamwork,Motivation,note\n{},,2,3,Thin\n{},4,,,\n", weak, strong),
        "Bo");

    EXPECT_EQ(columnOf(table("ratings"), "member"), (Words{"Ann", "Ann", "Bo", "Bo", "Bo", "Bo"}));
    const std::string report = ok({"panel", "p.pairmark"});
    EXPECT_THAT(report, AllOf(testing::ContainsRegex(
                                  " 5 +2.5 +3.8 .*the members differ; the panel ranks them higher"),
                              testing::ContainsRegex("Ann: Of 1 pair .* order 0 alike"),
                              testing::ContainsRegex("Bo: Of 1 pair .* order 1 alike"),
                              HasSubstr("Thin"), Not(HasSubstr(nameOf(order.back())))));
}

} // namespace
} // namespace pairmark::test
