#include "tests/support/Workspace.h"

namespace pairmark::test {
namespace {

using Shell = Workspace;

TEST_F(Shell, CompletionOffersCommandsOptionsAndChoicesAndLeavesFilesToTheShell)
{
    EXPECT_THAT(ok({"describe-next", "ex"}), HasSubstr("\nexport\n"));
    EXPECT_EQ(ok({"describe-next", "export", ""}), "\n");
    EXPECT_THAT(ok({"describe-next", "export", "-o", "x.csv", "p.pairmark", ""}),
                HasSubstr("\nscores\n"));
    EXPECT_THAT(ok({"describe-next", "features", "p.pairmark", ""}), HasSubstr("\ndrop\n"));
    EXPECT_THAT(ok({"describe-next", "features", "p.pairmark", "weigh", "--"}),
                HasSubstr("--weight"));
    EXPECT_EQ(ok({"describe-next", "run", "p.pairmark", "--plan", ""}), "smart\nplain\n");
}

TEST_F(Shell, TheManualPageHasEveryCommandWithItsOptions)
{
    EXPECT_THAT(ok({"describe-all"}),
                AllOf(HasSubstr(".SS \\&features PROJECT drop FEATURE\n"),
                      HasSubstr("\\-\\-max\\-cost"), HasSubstr("why PROJECT ITEM [FEATURE]")));
}

} // namespace
} // namespace pairmark::test
