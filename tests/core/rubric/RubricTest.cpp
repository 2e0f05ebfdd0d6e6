#include "core/rubric/features/Grouping.h"
#include "core/rubric/plans/ComparisonPlan.h"
#include "core/rubric/verdicts/Answers.h"
#include "core/rubric/verdicts/Comparisons.h"
#include "core/store/Project.h"
#include "tests/support/ScriptedJudge.h"
#include "tests/support/Workspace.h"

namespace pairmark::test {
namespace {

/// Runs scripted comparisons of three items. A citation such as "spelling+" names a wording and its
/// winner, and a wording belongs to the feature named by its first letter, unless that is "x". "&"
/// joins two wordings, "!" reverses one, and "y" is for youth.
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
        const Settings settings{.task = u"t"_s, .perItem = perItem};
        const History history = readHistory(project, settings, pipeline.judge());
        adoptPlan(pipeline, history, plainPlan(history, settings), settings);
        pipeline.answer({}, readUnansweredComparisons(project));
        absorbAnswers(project);
    }

    void group()
    {
        Project project(u"p.pairmark"_s, Project::Access::Write);
        groupCitations(
            ScriptedJudge::pipeline(project, monitor,
                                    [this](const Chat& chat) { return sortByInitial(chat); }),
            {u"t"_s});
    }

    Reply sortByInitial(const Chat& chat)
    {
        ++groupingCalls;
        const std::vector<Passage> passages = unfence(chat.user);
        Json proposals = Json::array();
        Json assignments = Json::object();
        for (const QString& line : passages.at(2).text.split(u'\n')) {
            Json& chosen = assignments[line.section(u'.', 0, 0).toStdString()] = Json::array();
            for (const QString& part : line.section(u". "_s, -1).section(u':', 0, 0).split(u'&')) {
                const bool isReversed = part.startsWith(u'!');
                const QString initial = part.mid(isReversed ? 1 : 0, 1).toUpper();
                if (initial != u"X") {
                    proposals.push_back({{"name", initial},
                                         {"description", "d"},
                                         {"low", "l"},
                                         {"high", "h"},
                                         {"protected", initial == u"Y" ? "age" : "none"}});
                }
                if (passages.at(1).text.contains(initial + u':')) {
                    chosen.push_back(isReversed ? u"not "_s + initial : initial);
                }
            }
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

TEST_F(Rubric, ACompoundCitationCountsForBothAndAnOppositeOneAgainst)
{
    compare({u"spelling&grammar+"_s, u"!style+"_s, u"style+ !style-"_s});
    group();
    EXPECT_EQ(verdictsOn("S"), (Words{"A", "B", "A"}));
    EXPECT_EQ(verdictsOn("G"), (Words{"A", "", ""}));
    EXPECT_THAT(ok({"features", "p.pairmark", "show", "S"}),
                AllOf(HasSubstr("Low: l\nHigh: h"), HasSubstr("!style (reversed)")));
}

TEST_F(Rubric, EveryEditCanBeUndoneAndRedoneInOrder)
{
    compare({u"style+ syntax- grammar+"_s, u"syntax+ xylophone-"_s, u"grammar- style-"_s});
    group();
    write("r.csv", "Criterion,Weight\nThesis,60%\nSources,40%\n");
    const auto state = [&] {
        return ok({"export", "p.pairmark", "verdicts"}) + ok({"export", "p.pairmark", "rubric"})
               + ok({"export", "p.pairmark", "citations"});
    };
    const std::vector<Words> edits{{"keep", "S", "G"},
                                   {"split", "S", "Syntax", "syntax"},
                                   {"move", "xylophone", "--to", "G", "--reversed"},
                                   {"rename", "G", "Grammar", "--low", "Slips"},
                                   {"weigh", "S", "--weight", "3"},
                                   {"merge", "S", "Grammar"},
                                   {"unmerge", "S"},
                                   {"add", "Wit"},
                                   {"import", "r.csv"},
                                   {"unweigh"},
                                   {"drop", "S"}};
    Words states{state()};
    for (Words edit : edits) {
        edit.insert(edit.begin(), {"features", "p.pairmark"});
        ok(edit);
        states.push_back(state());
        EXPECT_NE(states.back(), states[states.size() - 2]) << edit[2];
    }
    EXPECT_EQ(verdictsOn("Syntax"), (Words{"B", "A", ""}));
    EXPECT_EQ(verdictsOn("Grammar"), (Words{"A", "A", "B"}));
    for (std::size_t step = edits.size(); step-- > 0;) {
        ok({"features", "p.pairmark", "undo"});
        EXPECT_EQ(state(), states[step]) << step;
    }
    EXPECT_THAT(refusal({"features", "p.pairmark", "undo"}), HasSubstr("cannot be taken back"));
    for (std::size_t step = 1; step <= edits.size(); ++step) {
        ok({"features", "p.pairmark", "redo"});
        EXPECT_EQ(state(), states[step]) << step;
    }
}

TEST_F(Rubric, ACitationThatTheUserTookOutStaysOut)
{
    compare({u"style+ syntax+"_s, u"style-"_s, {}});
    group();
    ok({"features", "p.pairmark", "move", "syntax"});
    compare({u"voice+ syntax+"_s, u"voice-"_s, {}});
    group();
    EXPECT_EQ(verdictsOn("S"), (Words{"A", "B", "", "", "", ""}));
}

TEST_F(Rubric, AFeatureAboutWhoTheWriterIsStaysOutUntilItIsKept)
{
    compare({u"youth+ style+"_s, u"youth- style-"_s, u"youth+"_s});
    group();
    ok({"features", "p.pairmark", "add", "Native speaker"});
    const std::string shown = ok({"fit", "p.pairmark", "--min-reliability", "0"});
    EXPECT_THAT(shown, AllOf(HasSubstr("kept out: may reflect age"),
                             HasSubstr("kept out: may reflect origin"), HasSubstr("their mean")));
    EXPECT_EQ(columnOf(table("rubric"), "kept"), (Words{"no", "yes", "no"}));
    EXPECT_THAT(refusal({"features", "p.pairmark", "merge", "S", "Y"}),
                HasSubstr("who a writer is"));
    ok({"features", "p.pairmark", "keep", "Y"});
    EXPECT_EQ(table("rubric")[0].at("kept"), "yes");
}

} // namespace
} // namespace pairmark::test
