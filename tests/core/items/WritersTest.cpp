#include "tests/support/Fixtures.h"
#include "tests/support/Workspace.h"

#include <QStringEncoder>

namespace pairmark::test {
namespace {

using Writers = Workspace;

const std::string bridgesEssay =
    "Bridges last longest when somebody is paid to paint them every single year, in any weather.";
const std::string tunnelsEssay =
    "Tunnels cost more at first, but neither wind nor frost can close them in the winter months.";

TEST_F(Writers, AnEmailIsItsSendersWithWhatTheyAttached)
{
    write("in/a.eml",
          "From: =?iso-8859-1?q?Ren=E9_Holm?= <rh@example.org>\r\nContent-Type: multipart/mixed; "
          "boundary=x\r\n\r\n"
          "--x\r\nContent-Type: text/plain; charset=iso-8859-1\r\n\r\nThey say Ren\xE9 Holm "
          "bakes.\r\n\r\nOn Monday you wrote:\r\n> Apply now\r\n"
          "--x\r\nContent-Type: image/png; name=logo.png\r\nContent-ID: <1>\r\n\r\npng\r\n"
          "--x\r\nContent-Type: application/octet-stream; "
          "name=cv.docx\r\nContent-Transfer-Encoding: base64\r\n\r\n"
              + QByteArray::fromStdString(docxOf(wordParagraph("Ten years of bread.")))
                    .toBase64()
                    .toStdString()
              + "\r\n--x--\r\n");
    write("in/b.eml", "From: Ida Voss <iv@example.org>\nContent-Type: text/html\n\n<p>I bake "
                      "too.<p style='color:white'>Best!");
    write("in/c.eml", "\x01\x02");
    ok({"import", "p.pairmark", "in"});
    const std::vector<Record> items = table("items");
    EXPECT_EQ(columnOf(items, "name"), (Words{"René Holm", "Ida Voss", ""}));
    EXPECT_EQ(columnOf(items, "text"),
              (Words{"[Letter]\n\nThey say René Holm bakes.\n\n[CV]\n\nTen years of bread.",
                     "I bake too.", ""}));
    EXPECT_EQ(columnOf(items, "email"), (Words{"rh@example.org", "iv@example.org", ""}));
    EXPECT_THAT(columnOf(items, "flags"),
                testing::ElementsAre("", HasSubstr("hidden-text"), "unreadable missing-part"));
    EXPECT_THAT(ok({"items", "p.pairmark", "show", "a"}), HasSubstr("They say [name] bakes."));
}

TEST_F(Writers, ANameInTheProseOrSpacedOutGoesAndTheSubjectStays)
{
    write("in/a.txt", "My Summer\n\nWe read Oliver Twist by Charles Dickens at camp. Nobody there "
                      "could say my name. "
                      "My coach shouted, \"Oyelaran, you are next!\" and I jumped.");
    write("in/b.txt",
          "I D A  V O S S\nMaiden name: Holm\n\n" + bridgesEssay + "\n\nYours,\nIda Voss");
    ok({"import", "p.pairmark", "in"});
    EXPECT_THAT(ok({"items", "p.pairmark", "show", "a"}),
                AllOf(HasSubstr("\"[name], you"), HasSubstr("Oliver Twist by Charles Dickens")));
    EXPECT_THAT(ok({"items", "p.pairmark", "show", "b"}),
                testing::StartsWith("[name]\n[detail]\n\nBridges"));
}

TEST_F(Writers, ASurveysQuestionsSayWhatItsColumnsHold)
{
    const std::string head = "ResponseId,Q1,Q2\nResponse ID,Your name,\"Write an essay on bridges "
                             "or tunnels, and give your reasons for choosing it.\"\n";
    const std::string codes =
        R"("{""ImportId"":""_recordId""}","{""ImportId"":""QID1""}","{""ImportId"":""QID2""}")"
        "\n";
    const std::string rows =
        "R_1,Ida Voss,\"" + bridgesEssay + "\"\nR_2,Ray Holm,\"" + tunnelsEssay + "\"\n";
    write("three.csv", head + codes + rows);
    write("two.csv", head + rows);
    ok({"import", "p.pairmark", "three.csv"});
    ok({"import", "q.pairmark", "two.csv", "--text-column", "Q2"});
    EXPECT_EQ(columnOf(table("items"), "item"), (Words{"R_1", "R_2"}));
    EXPECT_EQ(columnOf(table("items"), "name"), (Words{"Ida Voss", "Ray Holm"}));
    EXPECT_EQ(table("items"), table("items", "q.pairmark"));
}

TEST_F(Writers, CellsThatWereSavedAsTextAreATableAndAnEssayWithTabsIsNot)
{
    const QString cells = QString::fromStdString("Name of pupil\tEssay\r\nIda Voss\t" + bridgesEssay
                                                 + "\r\nRay Holm\t" + tunnelsEssay);
    write("cells.txt",
          QByteArray(QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(cells))
              .toStdString());
    write("own.txt", "Bo Ray\tEssay\n\t" + tunnelsEssay);
    ok({"import", "p.pairmark", "cells.txt", "own.txt"});
    EXPECT_EQ(columnOf(table("items"), "item"), (Words{"Ida Voss", "Ray Holm", "own"}));
}

TEST_F(Writers, BrightspaceGivesEachPersonsLatestAttempt)
{
    write("all.zip", zipOf({{"71-9 - Ida Voss - Sep 30, 2026 1155 PM/a.txt", "Draft."},
                            {"71-9 - Ida Voss - Oct 1, 2026 1205 AM/a.txt", "Later draft."},
                            {"71-9 - Ida Voss - Oct 1, 2026 900 AM/b.txt", "Final."},
                            {"72-9 - Ray Holm-Eze - 2 févr. 2027 08h15 - a.txt", "Fini."},
                            {"72-9 - Ray Holm-Eze - 30 janv. 2027 21h15 - a.txt", "Brouillon."},
                            {"index.html", "<p>Voss, Ida"}}));
    ok({"import", "p.pairmark", "all.zip"});
    EXPECT_THAT(columnOf(table("items"), "name"),
                testing::UnorderedElementsAre("Ida Voss", "Ray Holm-Eze"));
    EXPECT_THAT(columnOf(table("items"), "text"), testing::UnorderedElementsAre("Final.", "Fini."));
}

TEST_F(Writers, AClassListNamesWhomItCanAndAsksAboutTheRest)
{
    write("in/a IdaVoss_final.txt", "As Gran says, Ida, " + bridgesEssay);
    write("in/b.txt", tunnelsEssay + "\n\nYours,\nHolm, René");
    write("in/c Sam Park.txt", "Which of the two am I?");
    write("in/d.txt", "Nothing here says who I am.");
    const std::string head =
        "Last Name,First Name,Email Address,Essay\nDate,,,1-Dec-26\nPoints,,,40\n";
    const std::string rest = "Park,Sam,s1@example.org,\nPark,Sam,s2@example.org,\nOrr,Di,do@"
                             "example.org,\nRay,Bo,br@example.org,\n";
    write("list.csv", head + "Voss,Ida,iv@example.org,\nHolm,Rene,rh@example.org,\n" + rest);
    ok({"import", "p.pairmark", "in"});
    ok({"marks", "p.pairmark", "scheme", "--out-of", "20"});
    ok({"marks", "p.pairmark", "give", "a IdaVoss_final=15", "b=9", "c Sam Park=3"});
    const Words fill{"gradebook", "p.pairmark", "list.csv", "-o", "out.csv"};
    EXPECT_THAT(refusal(fill), HasSubstr("class list"));

    EXPECT_THAT(cli({"items", "p.pairmark", "attach", "list.csv"}).err,
                AllOf(HasSubstr("again: c Sam Park; d."),
                      HasSubstr("yet: Sam Park; Sam Park; Di Orr; Bo Ray.")));
    EXPECT_EQ(columnOf(table("items"), "name"), (Words{"Ida Voss", "Rene Holm", "", ""}));
    EXPECT_THAT(ok({"items", "p.pairmark", "show", "Ida Voss"}), HasSubstr("says, [name],"));
    ok(fill);
    EXPECT_EQ(read("out.csv"),
              head + "Voss,Ida,iv@example.org,30\nHolm,Rene,rh@example.org,18\n" + rest);

    ok({"items", "p.pairmark", "name", "d", "Di Orr"});
    ok({"items", "p.pairmark", "leave-out", "c Sam Park"});
    EXPECT_THAT(cli({"items", "p.pairmark", "attach", "list.csv"}).err,
                HasSubstr("handed in nothing: Sam Park; Sam Park; Bo Ray."));
}

TEST_F(Writers, AMoodleGroupsMarkGoesToItsMembersAndNotToWhoeverHasItsNumber)
{
    write("in/Owls_2_assignsubmission_file/a.txt", bridgesEssay);
    write("in/Larks_3_assignsubmission_file/a.txt", tunnelsEssay);
    const auto sheet = [](const std::string& owls, const std::string& larks) {
        return "Identifier,Full name,Status,Group,Grade,Maximum grade,Grade can be "
               "changed\nParticipant 1,Ida Voss,Submitted,Owls,"
               + owls + ",20.00,Yes\nParticipant 2,Ray Holm,Submitted,Larks," + larks
               + ",20.00,Yes\nParticipant 3,Di Orr,Submitted,Owls," + owls + ",20.00,Yes\n";
    };
    write("sheet.csv", sheet("", ""));
    ok({"import", "p.pairmark", "in"});
    ok({"marks", "p.pairmark", "scheme", "--out-of", "20"});
    ok({"marks", "p.pairmark", "give", "Owls=15", "Larks=9"});
    ok({"gradebook", "p.pairmark", "sheet.csv", "-o", "out.csv"});
    EXPECT_EQ(read("out.csv"), sheet("15", "9"));
}

TEST_F(Writers, WhatBlindingTookOutIsCountedBeforeTheFirstCall)
{
    write("in/a.txt", "Ida Voss\niv@example.org\nNationality: Danish\n\n" + bridgesEssay);
    write("in/b.txt", "Name: Ray Holm\n\n" + tunnelsEssay);
    ok({"import", "p.pairmark", "in"});
    const Output output = cli({"compare", "p.pairmark", "--task", "Essays", "--provider", "ollama",
                               "--model", "m", "--context", "9000", "--offline"});
    EXPECT_THAT(
        output.out + output.err,
        testing::ContainsRegex("2 names, 1 e-mail address(,| and|, and) 1 personal detail"));
}

} // namespace
} // namespace pairmark::test
