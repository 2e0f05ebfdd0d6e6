#include "core/rubric/verdicts/Verdicts.h"
#include "core/store/Project.h"
#include "tests/support/Workspace.h"

namespace pairmark::test {
namespace {

using VerdictImport = Workspace;

const std::string verdicts = "first,second,overall,Open,Forced\na,b,A,A,B\nb,c,B,,A\nc,a,?,?,A\n";

TEST_F(VerdictImport, RoundTripsAndTellsOpenColumnsFromForcedOnes)
{
    write("v.csv", "Judged by "
                   "hand\n\nSecond;First;Overall;Open;Forced;Remarks;\nb;a;a;a;b;ok;\nc;b;b;;A;;"
                   "\na;c;;?;A;;\n");
    EXPECT_EQ(ok({"import-verdicts", "p.pairmark", "v.csv"}), "Added 3 comparisons.\n");
    EXPECT_EQ(ok({"export", "p.pairmark", "verdicts"}), verdicts);

    using enum stats::Verdict;
    Project project(u"p.pairmark"_s, Project::Access::Read);
    EXPECT_EQ(deriveVerdicts(project).evidence.verdicts,
              (std::vector<std::vector<stats::Verdict>>{{ForcedFirst, ForcedSecond, NotAsked},
                                                        {CitedFirst, NotCited, NotAsked},
                                                        {ForcedSecond, ForcedFirst, ForcedFirst}}));
}

TEST_F(VerdictImport, NoVerdictCountsTwice)
{
    write("v.csv", verdicts);
    write("copy.csv", verdicts);
    ok({"import-verdicts", "p.pairmark", "v.csv"});
    EXPECT_THAT(ok({"import-verdicts", "p.pairmark", "copy.csv"}), HasSubstr("already has"));
    write("v.csv", verdicts + "a,c,A,A,A\n");
    EXPECT_THAT(ok({"import-verdicts", "p.pairmark", "v.csv"}), HasSubstr("Replaced"));
    EXPECT_EQ(table("verdicts").size(), 4U);

    write("more.csv", "first,second,open\na,d,B\n");
    ok({"import-verdicts", "p.pairmark", "more.csv"});
    EXPECT_EQ(table("verdicts").at(4), (Record{{"first", "a"},
                                               {"second", "d"},
                                               {"overall", "?"},
                                               {"Open", "B"},
                                               {"Forced", "?"},
                                               {"asked by name", "yes"}}));
}

TEST_F(VerdictImport, TextsCanFollowLater)
{
    write("v.csv", verdicts);
    write("a.txt", "The text of a.");
    ok({"import-verdicts", "p.pairmark", "v.csv"});
    ok({"import", "p.pairmark", "a.txt"});
    EXPECT_EQ(columnOf(table("items"), "status"), (Words{"ready", "no text", "no text"}));
    EXPECT_EQ(table("verdicts").size(), 3U);
}

TEST_F(VerdictImport, BadInputNamesItsCause)
{
    const std::map<std::string, std::string> causes{
        {"one,two,x\na,b,A\n", "no column “first”"},
        {"first,second\na,b\n", "no column of verdicts"},
        {"first,second,x\na,c,A\na,b,both\n", "row 3: “both” under “x” is not A, B, =, ? or empty"},
        {"first,second,x\na,a,A\n", "row 2: “first” and “second” must name two different items"},
        {"first,second,x,X\na,b,A,B\n", "two columns called"},
    };
    for (const auto& [contents, cause] : causes) {
        write("v.csv", contents);
        EXPECT_THAT(refusal({"import-verdicts", "p.pairmark", "v.csv"}), HasSubstr(cause));
    }
    EXPECT_FALSE(exists("p.pairmark"));
}

} // namespace
} // namespace pairmark::test
