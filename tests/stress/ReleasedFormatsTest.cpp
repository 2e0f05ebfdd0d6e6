#include "tests/support/Judging.h"

#include <QDir>

namespace pairmark::test {
namespace {

/// A folder of tests/released.
// NOLINTNEXTLINE(misc-multiple-inheritance): GoogleTest asks for both.
class ReleasedFormat : public Workspace, public testing::WithParamInterface<const char*> {
protected:
    ReleasedFormat() { write("p.pairmark", stored("project.pairmark")); }

    static std::string stored(const std::string& name)
    {
        return read(builtProgram("released/").toStdString() + GetParam() + "/" + name);
    }
};

TEST_P(ReleasedFormat, OpensWhole)
{
    for (const std::string name :
         {"citations", "items", "marks", "overrides", "rubric", "scores", "verdicts"}) {
        const std::vector<Record> then = recordsIn(stored(name + ".csv"));
        // A later release may add columns.
        for (const auto& [column, cell] : then.at(0)) {
            EXPECT_EQ(columnOf(table(name), column), columnOf(then, column))
                << name << ' ' << column;
        }
    }
    const Json status = Json::parse(ok({"status", "p.pairmark", "--json"}));
    const Json then = Json::parse(stored("status.json"));
    for (const auto& [key, value] : then.items()) {
        EXPECT_EQ(status[key], value) << key;
    }
    EXPECT_EQ(ok({"feedback", "p.pairmark", "show", "s1-3"}), stored("feedback.txt"));
    EXPECT_THAT(ok({"traits", "p.pairmark"}), HasSubstr("Names the employer."));
    EXPECT_THAT(ok({"why", "p.pairmark", "s2-0"}), HasSubstr(" of 20"));
}

TEST_P(ReleasedFormat, CanBeWorkedOn)
{
    const Words frozen = columnOf(table("scores"), "overall");
    EXPECT_THAT(ok({"undo", "p.pairmark"}), HasSubstr("change the marking"));
    writeLetters("late", 1, 7);
    ok({"score", "p.pairmark", "late"});
    Words now = columnOf(table("scores"), "overall");
    EXPECT_NE(now.back(), "");
    now.pop_back();
    EXPECT_EQ(now, frozen);
}

INSTANTIATE_TEST_SUITE_P(Each, ReleasedFormat, testing::Values("format-1"));

} // namespace
} // namespace pairmark::test
