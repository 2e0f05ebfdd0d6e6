#include "tests/support/Workspace.h"

#include <QRegularExpression>
#include <QStringEncoder>

namespace pairmark::test {
namespace {

/// Ann Lee has 15.5 out of 20, Bo Ray 9, Cy Fox 20, and Di Orr no mark.
class Gradebook : public Workspace {
protected:
    Gradebook()
    {
        write("in.csv",
              "id,name,text\n0071,Ann Lee,One\n72,Bo Ray,Two\n73,Cy Fox,Three\n74,Di Orr,Four\n");
        write("v.csv", "first,second,overall\n0071,72,A\n73,0071,A\n");
        ok({"import", "p.pairmark", "in.csv", "--text-column", "text"});
        ok({"import-verdicts", "p.pairmark", "v.csv"});
        ok({"marks", "p.pairmark", "scheme", "--out-of", "20", "--step", "0.5"});
        ok({"marks", "p.pairmark", "give", "0071=15.5", "72=9", "73=20"});
    }

    /// In the pattern, {a|b} is a before the marks go in and b afterwards.
    void expectFilled(const QString& pattern, Words options = {}, const char* encoding = "UTF-8")
    {
        const auto bytesWith = [&](const QString& side) {
            const QString text =
                QString(pattern).replace(QRegularExpression(uR"(\{(.*?)\|(.*?)\})"_s), side);
            return QByteArray(QStringEncoder(encoding)(text)).toStdString();
        };
        write("book.csv", bytesWith(u"\\1"_s));
        options.insert(options.begin(), {"gradebook", "p.pairmark", "book.csv", "-o", "out.csv"});
        preview = ok(options);
        EXPECT_EQ(read("out.csv"), bytesWith(u"\\2"_s));
    }

    std::string preview;
};

TEST_F(Gradebook, Canvas)
{
    const QString book =
        u"\uFEFFStudent,ID,SIS User ID,SIS Login ID,Section,Quiz (11),Essay (12),Final Score\r\n"
        ",,,,,,Manual Posting,\r\n"
        "    Points Possible,,,,,5.00,40.00,(read only)\r\n"
        "\"Lee, Ann\",71,,al,\"=A, 1\",4,{|31},80\r\n"
        "\"Ray, Bo\",72,,br,A,,EX,\r\n\r\n"
        "\"Fox, Cy\",73,,cf,A,,%1,\r\n"
        "\"Orr, Di\",74,,do,A,, 12 ,\r\n"
        "\"Student, Test\",99,,,A,,3,"_s;
    expectFilled(book.arg(u"7"), {"--column", "essay"});
    EXPECT_THAT(preview, AllOf(HasSubstr("1 grade to fill in"), HasSubstr("converted"),
                               HasSubstr("another grade")));
    expectFilled(book.arg(u"{7|40}"), {"--column", "Essay (12)", "--replace"});
    EXPECT_THAT(refusal({"gradebook", "p.pairmark", "book.csv"}),
                HasSubstr("“Quiz (11)”, “Essay (12)”"));
    EXPECT_THAT(
        refusal({"gradebook", "p.pairmark", "book.csv", "--column", "Quiz", "-o", "./book.csv"}),
        HasSubstr("another name"));
}

TEST_F(Gradebook, ABlackboardColumnOfPercentagesGetsPercentages)
{
    expectFilled(
        u"Last Name,First Name,Username,\"Essay [Total Pts: 40 Percentage] %1\"\nLee,Ann,71,{|77.5}\n"_s
            .arg(u"|5"));
}

TEST_F(Gradebook, AMoodleWorksheetInAnyLanguageWithAMarkingWorkflow)
{
    expectFilled(u"Identyfikator,Imię i nazwisko,Stan,Ocena,Maksimum,Etap,Można zmienić\n"
                 "Uczestnik71,Ann Lee,Przesłano,{|31},40.00,W toku,Tak\n"
                 "Uczestnik72,Bo Ray,Przesłano,,40.00,W toku,Nie\n"
                 "Uczestnik73,Tom Other,Przesłano,,40.00,W toku,Tak\n"_s);
    EXPECT_THAT(preview, HasSubstr("locked"));
}

TEST_F(Gradebook, CanvasWithSemicolonsAndAnotherEncoding)
{
    expectFilled(
        u"Student;ID;Section;Rédaction (12)\nPoints Possible;;;20,00\nLée, Ann;71;A;{|15,5}\nRay, Bo;72;A{|;9}\n"_s,
        {"--encoding", "ISO-8859-1"}, "ISO-8859-1");
    EXPECT_THAT(refusal({"gradebook", "p.pairmark", "book.csv"}), HasSubstr("encoding"));
}

TEST_F(Gradebook, NamesChooseBetweenIdColumnsAndThousandsAreThousands)
{
    expectFilled(u"Student,ID,SIS User ID,Essay (1)\nTom Lee,71,5,\nAnn Lee,9001,71,{|775}\n"
                 "Points Possible,,,\"1,000.00\"\n"_s);
    expectFilled(u"Kennung,Vollständiger Name,Bewertung,Bestwertung,Änderbar\nTeilnehmer/in71,Ann "
                 u"Lee,,20,Nein\n"
                 "Teilnehmer/in72,Zed Ray,,20,Ja\nTeilnehmer/in73,Cy Fox,{|20},20,Ja\n"_s);
}

TEST_F(Gradebook, MoodleWorksheet)
{
    expectFilled(u"\uFEFFIdentifier,\"Full name\",Status,Grade,\"Maximum Grade\",\"Grade can be "
                 u"changed\",\"Last modified (grade)\",\"Feedback comments\"\n"
                 "\"Participant 71\",\"Ann Lee\",Submitted,{|77.5},100.00,Yes,-,\"Two\nlines, "
                 "\"\"quoted\"\"\"\n"
                 "\"Participant 72\",\"Bo Ray\",Submitted,,100.00,No,-,\n"
                 "\"Participant 73\",\"Someone Else\",Submitted,,100.00,Yes,-,\n"_s);
    EXPECT_THAT(preview, AllOf(HasSubstr("locked"), HasSubstr("is by Cy Fox")));
    expectFilled(
        u"Identifiant,\"Nom complet\",Note,\"Note maximale\"\nParticipant71,Ann Lee,{|\"15,5\"},\"20,00\"\n"_s);
}

TEST_F(Gradebook, MoodleGradebook)
{
    expectFilled(u"\"First name\",\"Last name\",\"ID number\",\"Email address\",\"Assignment: "
                 u"Essay (Real)\",\"Course total (Real)\"\n"
                 "Ann,Lee,0071,a@example.org,{-|77.5},-\nDi,Orr,74,d@example.org,-,-\n"_s,
                 {"--out-of", "100"});
    EXPECT_THAT(preview, AllOf(HasSubstr("converted"), HasSubstr("no row in the gradebook")));
    EXPECT_THAT(refusal({"gradebook", "p.pairmark", "book.csv"}),
                HasSubstr("does not say what the assignment is out of"));
}

TEST_F(Gradebook, BlackboardInUtf16)
{
    expectFilled(u"\uFEFF\"Last Name\"\t\"First Name\"\t\"Username\"\t\"Total [Total Pts: up to 45 "
                 u"Score] |1\"\t\"Essay [Total Pts: 10 Score] |409581\"\r\n"
                 "\"Lee\"\t\"Ann\"\t\"0071\"\t\"\"\t\"{Needs Grading|7.75}\"\r\n"
                 "\"Ray\"\t\"Bo\"\t\"72\"\t\"\"\t\"{|4.5}\"\r\n"_s,
                 {}, "UTF-16LE");
}

TEST_F(Gradebook, Brightspace)
{
    expectFilled(u"OrgDefinedId,Username,Essay Points Grade <Numeric MaxPoints:20 "
                 u"Weight:10>,End-of-Line Indicator\r\n"
                 "#0071,#al,{|15.5},#\r\n#73,#cf,20,#\r\n"_s);
    EXPECT_THAT(refusal({"gradebook", "p.pairmark", "book.csv", "--out-of", "100"}),
                HasSubstr("says that the assignment is out of 20"));
}

TEST_F(Gradebook, IsRefusedWhenItIsNotClearWhoIsWho)
{
    const auto refusalOf = [&](const std::string& book, const std::string& project = "p.pairmark") {
        write("book.csv", book);
        return refusal({"gradebook", project, "book.csv", "-o", "out.csv"});
    };
    EXPECT_THAT(refusalOf("Student,ID,Essay (1)\nAnn Lee,5,\n"),
                HasSubstr("never matched by name"));
    EXPECT_THAT(refusalOf("Student,ID,Essay (1)\nAnn Lee,71,\nAnn Lee,071,\n"),
                HasSubstr("two students"));
    EXPECT_THAT(refusalOf("Student,ID,Essay (1)\n\"Ann Lee,71,\n"), HasSubstr("not a gradebook"));
    EXPECT_THAT(refusalOf(""), HasSubstr("not a gradebook"));

    // Moodle's participant 72 is not its user 72.
    write("moodle/Bo Ray_72_assignsubmission_file/a.txt", "Two");
    ok({"import", "q.pairmark", "moodle"});
    ok({"import-verdicts", "q.pairmark", "v.csv"});
    ok({"marks", "q.pairmark", "give", "72=9"});
    EXPECT_THAT(refusalOf("ID number,Essay (Real)\n72,-\n", "q.pairmark"),
                HasSubstr("grading worksheet"));
    EXPECT_FALSE(exists("out.csv"));
}

} // namespace
} // namespace pairmark::test
