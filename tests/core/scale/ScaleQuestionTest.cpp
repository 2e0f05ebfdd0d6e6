#include "core/store/Query.h"
#include "core/store/Texts.h"
#include "tests/guarantees/Class.h"

namespace pairmark::test {
namespace {

class ScaleQuestions : public Class {
protected:
    /// Stands for a scale that was frozen under another version of the prompt than the present one.
    ScaleQuestions()
    {
        start();
        go({"freeze"});
        Project project(u"p.pairmark"_s, Project::Access::Write);
        Query stored(project, "SELECT instructions, schema, features FROM scales");
        stored.next();
        const auto reworded = [&](int column, const QString& from, const QString& to) {
            return readText(project, stored.get<TextId>(column)).replace(from, to);
        };
        const QStringList words{reworded(0, u"\n\n"_s, u"\n\nBe old-fashioned.\n"_s),
                                reworded(1, u"{\"type\":\"object\""_s,
                                         u"{\"title\":\"old schema\",\"type\":\"object\""_s),
                                reworded(2, u"all things considered"_s, u"in the old words"_s)};
        stored.next();
        project.database().execute("DROP TRIGGER scales_never_change");
        Query(project,
              "UPDATE scales SET prompt = 'ranking.v0', instructions = ?, schema = ?, "
              "features = ?",
              storeText(project, words[0]), storeText(project, words[1]),
              storeText(project, words[2]))
            .run();
        writeLetters("late", 1, 7);
        sent();
    }

    static auto isTheOldQuestion()
    {
        return AllOf(HasSubstr("Be old-fashioned."), HasSubstr("old schema"),
                     HasSubstr("in the old words"));
    }
};

TEST_F(ScaleQuestions, ALateItemIsAskedAboutInTheScalesOwnWords)
{
    go({"items", "erase", "101", "--yes"});
    go({"score", "late"});
    EXPECT_THAT(sent(), isTheOldQuestion());
    EXPECT_NE(table("scores").back().at("overall"), "");

    go({"settle", "102", "--more", "2"});
    EXPECT_THAT(sent(), AllOf(HasSubstr("all things considered"), Not(HasSubstr("old-fashioned"))));
}

TEST_F(ScaleQuestions, ABorrowedScaleBringsThem)
{
    ok({"score", "next.pairmark", "late", "--scale-from", "p.pairmark"});
    EXPECT_THAT(sent(), isTheOldQuestion());
}

} // namespace
} // namespace pairmark::test
