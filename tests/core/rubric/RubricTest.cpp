#include "core/project/Comparisons.h"
#include "core/project/Project.h"
#include "core/rubric/Answers.h"
#include "core/rubric/ComparisonPlan.h"
#include "core/rubric/Grouping.h"
#include "tests/support/ScriptedJudge.h"
#include "tests/support/Workspace.h"

namespace pairmark::test {
namespace {

/// Runs scripted comparisons of three items. A citation such as "spelling+" names a wording and its
/// winner, and a wording belongs to the feature named by its first letter, unless that is "x".
class Rubric : public Workspace {
protected:
    Rubric()
    {
        write("t.csv", "id,text\na,One\nb,Two\nc,Three\n");
        ok({"import", "p.pairmark", "t.csv"});
    }

    void compare(const QStringList& citations)
    {
        Project project(u"p.pairmark"_s, Project::Access::Write);
        qsizetype next = 0;
        const Pipeline pipeline = ScriptedJudge::pipeline(project, monitor, [&](const Chat&) {
            Json criteria = Json::array();
            for (const QString& cited : citations[next++].split(u' ', Qt::SkipEmptyParts)) {
                criteria.push_back({{"name", cited.chopped(1)},
                                    {"description", "d"},
                                    {"stronger", cited.endsWith(u'+') ? "A" : "B"}});
            }
            return Reply{.content = jsonText({{"criteria", criteria}, {"overall", "A"}})};
        });
        perItem += 2;
        adoptPlan(pipeline,
                  planComparisons(project, {.task = u"t"_s, .perItem = perItem}, pipeline.judge()),
                  u"t"_s);
        pipeline.answer({}, readUnansweredComparisons(project));
        absorbAnswers(project);
    }

    void group()
    {
        Project project(u"p.pairmark"_s, Project::Access::Write);
        groupCitations(
            ScriptedJudge::pipeline(project, monitor,
                                    [this](const Chat& chat) { return sortByInitial(chat); }),
            u"t"_s);
    }

    Reply sortByInitial(const Chat& chat)
    {
        ++groupingCalls;
        const std::vector<Passage> passages = unfence(chat.user);
        Json proposals = Json::array();
        Json assignments = Json::object();
        for (const QString& line : passages.at(2).text.split(u'\n')) {
            const QString initial = line.section(u". "_s, -1).left(1).toUpper();
            if (initial != u"X") {
                proposals.push_back({{"name", initial}, {"description", "d"}});
            }
            assignments[line.section(u'.', 0, 0).toStdString()] =
                passages.at(1).text.contains(initial + u':') ? initial : u"(none)"_s;
        }
        return {.content =
                    jsonText(chat.prompt.startsWith(u"propose") ? Json{{"features", proposals}}
                                                                : assignments)};
    }

    Words verdictsOn(const std::string& feature) { return columnOf(table("verdicts"), feature); }

    Monitor monitor;
    int perItem = 0;
    int groupingCalls = 0;
};

TEST_F(Rubric, OneCallGivesOneVerdictAndAConflictIsNotSilence)
{
    compare({u"style+ Style+ spelling-"_s, u"style+ spelling- grammar-"_s, u"xylophone+"_s});
    group();
    EXPECT_EQ(verdictsOn("S"), (Words{"A", "?", ""}));
    EXPECT_EQ(verdictsOn("G"), (Words{"", "B", ""}));
}

TEST_F(Rubric, UngroupedCitationsDoNotCountAsSilence)
{
    compare({u"style+"_s, u"style-"_s, {}});
    group();
    compare({u"syntax+"_s, u"style-"_s, {}});
    EXPECT_EQ(verdictsOn("S"), (Words{"A", "B", "", "?", "B", ""}));
    group();
    EXPECT_EQ(verdictsOn("S"), (Words{"A", "B", "", "A", "B", ""}));
}

TEST_F(Rubric, LaterCitationsCanAddAFeatureAndGroupingAgainIsFree)
{
    compare({u"style+ xylophone+"_s, u"style- xenon+"_s, {}});
    group();
    compare({u"voice+"_s, u"vocabulary-"_s, {}});
    group();
    EXPECT_EQ(verdictsOn("V"), (Words{"", "", "", "A", "B", ""}));
    const int calls = groupingCalls;
    group();
    EXPECT_EQ(groupingCalls, calls);
}

TEST_F(Rubric, AMergeCombinesVerdictsAndCanBeUndone)
{
    compare({u"style+ grammar+"_s, u"style+ grammar-"_s, u"grammar-"_s});
    group();
    const std::string before = ok({"export", "p.pairmark", "verdicts"});
    ok({"features", "p.pairmark", "merge", "s", "g"});
    EXPECT_EQ(verdictsOn("S"), (Words{"A", "?", "B"}));
    EXPECT_EQ(columnOf(table("rubric"), "feature"), Words{"S"});
    ok({"features", "p.pairmark", "unmerge", "S"});
    EXPECT_EQ(ok({"export", "p.pairmark", "verdicts"}), before);
}

} // namespace
} // namespace pairmark::test
