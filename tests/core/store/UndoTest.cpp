#include "tests/support/LoopbackServer.h"
#include "tests/support/Scored.h"

namespace pairmark::test {
namespace {

class Undo : public Scored<> {
protected:
    Undo() { importAndRun(server.endpoint()); }

    LoopbackServer server;
};

TEST_F(Undo, RestoresFrozenMarksExactly)
{
    const Words order = ranking();
    ok({"freeze", "p.pairmark"});
    for (const auto& [rank, mark] : {std::pair(2, "40"), {15, "63"}, {28, "91"}}) {
        marks({"give", order[rank] + "=" + mark});
    }
    const auto before = table("marks");
    marks({"give", order[20] + "=50"});
    marks({"distribution", "80=50,40=50"});
    const auto after = table("marks");

    EXPECT_EQ(ok({"undo", "p.pairmark"}), "Undone: change the marking.\n");
    ok({"undo", "p.pairmark"});
    EXPECT_EQ(table("marks"), before);
    ok({"redo", "p.pairmark"});
    ok({"redo", "p.pairmark"});
    EXPECT_EQ(table("marks"), after);
    EXPECT_THAT(refusal({"redo", "p.pairmark"}), HasSubstr("no such change"));
}

TEST_F(Undo, NeverLeavesAMarkOutOfRange)
{
    marks({"scheme", "--out-of", "200"});
    marks({"override", "101", "150", "--reason", "Read again"});
    EXPECT_THAT(refusal({"undo", "p.pairmark"}), HasSubstr("cannot be taken back"));
    EXPECT_EQ(markOf("101").at("percent"), "75.0");
}

TEST_F(Undo, BringsNothingOfAnErasedItemBack)
{
    ok({"features", "p.pairmark", "drop", "Teamwork"});
    marks({"give", "101=70"});
    marks({"give", "101=75"});
    ok({"items", "p.pairmark", "erase", "101", "--yes"});
    EXPECT_THAT(refusal({"undo", "p.pairmark"}), HasSubstr("cannot be taken back"));
}

TEST_F(Undo, ANewRangeNeverReinterpretsMarks)
{
    marks({"give", "101=18"});
    EXPECT_THAT(refusal({"marks", "p.pairmark", "scheme", "--out-of", "60"}),
                HasSubstr("out of 100"));
    marks({"scheme", "--out-of", "20"});
    EXPECT_EQ(markOf("101").at("mark"), "18");
    marks({"scheme", "--out-of", "100"});
    EXPECT_EQ(markOf("101").at("mark"), "90");
    ok({"undo", "p.pairmark"});
    ok({"undo", "p.pairmark"});
    ok({"undo", "p.pairmark"});
    marks({"scheme", "--out-of", "50"});
}

} // namespace
} // namespace pairmark::test
