#include "tests/support/Workspace.h"

#include <QFile>

namespace pairmark::test {
namespace {

using Import = Workspace;

TEST_F(Import, ReadsFoldersInNaturalOrderAndNamesWhatItSkips)
{
    write("in/essay10.txt", "Ten words.");
    write("in/essay2.MD", "\xEF\xBB\xBF# Two\r\n\r\nlines");
    write("in/late/essay2.txt", "Another.");
    write("in/empty.txt", " \n");
    write("in/photo.png", "\x89PNG");
    write("in/.DS_Store", "litter");
    const Output output = cli({"import", "p.pairmark", "in"});
    EXPECT_EQ(output.out, "Added 4 items.\n");
    EXPECT_THAT(output.err,
                AllOf(HasSubstr("empty.txt is empty"), HasSubstr("photo.png is not a kind"),
                      Not(HasSubstr("DS_Store"))));
    const auto items = table("items");
    EXPECT_EQ(columnOf(items, "item"), (Words{"empty", "essay2", "essay10", "late/essay2"}));
    EXPECT_EQ(items[1].at("text"), "Two\n\nlines");
    EXPECT_EQ(items[2].at("words"), "2");
}

TEST_F(Import, ATableGivesTheSameItemsHoweverItWasSaved)
{
    const Words forms{
        "id,name,text\n007,Zoë,\"One, two;\nthree\"\n1.99E+11,Al,Four\n",
        "\xEF\xBB\xBFID;Name;TEXT\r\n007;Zoë;\"One, two;\r\nthree\"\r\n1.99E+11;Al;Four\r\n",
        "sep=;\nid;name;text\n007;Zoë;\"One, two;\nthree\"\n1.99E+11;Al;Four",
        "Class 4B essays,,\n,,\n id , name , text \n\n007,Zoë,\"One, "
        "two;\nthree\"\n,,\n1.99E+11,Al,Four\n\n",
        "Essay\nStudent ID\tFull name\tEssay\t\n007\tZoë\t\"One, "
        "two;\nthree\"\t\n1.99E+11\tAl\tFour\t\n",
    };
    for (int index = 0; const std::string& form : forms) {
        SCOPED_TRACE(form);
        const std::string project = std::to_string(index++) + ".pairmark";
        write("t.csv", form);
        ok({"import", project, "t.csv"});
        EXPECT_EQ(ok({"export", project, "items"}),
                  "item,name,status,words,text,flags\n007,Zoë,ready,3,\"One, "
                  "two;\nthree\",short\n1.99E+11,Al,ready,1,Four,short\n");
    }
}

TEST_F(Import, FindsTheOnlyColumnOfProseAndOtherwiseNamesTheCandidates)
{
    const std::string prose(80, 'x');
    write("one.csv",
          "who,wrote,prompt\na,A" + prose + "," + prose + "\nb,B" + prose + "," + prose + "\n");
    ok({"import", "p.pairmark", "one.csv"});
    EXPECT_EQ(columnOf(table("items"), "text"), (Words{"A" + prose, "B" + prose}));

    write("two.csv",
          "who,draft,final\na,A" + prose + ",C" + prose + "\nb,B" + prose + ",D" + prose + "\n");
    EXPECT_THAT(refusal({"import", "q.pairmark", "two.csv"}), HasSubstr("“draft”, “final”"));
    ok({"import", "q.pairmark", "two.csv", "--text-column", "Final", "--id-column", "who"});
    EXPECT_EQ(columnOf(table("items", "q.pairmark"), "item"), (Words{"a", "b"}));
}

TEST_F(Import, BadInputNamesItsCauseAndCreatesNothing)
{
    const std::map<std::string, std::string> causes{
        {"", "t.csv is empty"},
        {"id,text\n", "no rows below its header"},
        {"id,text\n1,a\n1,b\n", "row 3: row 2 has the id “1” too"},
        {"id,text\n1,a\n,b\n", "row 3: “id” is empty"},
        {"id,text\n1,a\n2,b, and c\n", "row 3: there are more cells"},
        {"id,text\n1,\"a\n2,b\n", "row 2: a quoted cell is not closed"},
        {"id,text\n1,caf\xE9\n", "is not UTF-8 text"},
        {"id,text,Text\n1,a,b\n", "“text”, “Text”"},
    };
    for (const auto& [contents, cause] : causes) {
        write("t.csv", contents);
        EXPECT_THAT(refusal({"import", "p.pairmark", "t.csv"}), HasSubstr(cause));
    }
    EXPECT_THAT(refusal({"import", "p.pairmark", "nowhere"}), HasSubstr("nowhere does not exist"));
    write("huge.txt", "x");
    QFile::resize(u"huge.txt"_s, 30'000'000);
    EXPECT_THAT(refusal({"import", "p.pairmark", "huge.txt"}), HasSubstr("limit of 20 MB"));
    EXPECT_FALSE(exists("p.pairmark"));
}

TEST_F(Import, TakesTheEncodingFromTheUserOrAByteOrderMark)
{
    write("a.txt", "caf\xE9 \x93quoted\x94");
    write("b.txt", std::string("\xFF\xFEh\0\xE9\0", 6));
    ok({"import", "p.pairmark", "a.txt", "b.txt", "--encoding", "windows-1252"});
    EXPECT_EQ(columnOf(table("items"), "text"), (Words{"café “quoted”", "hé"}));
}

TEST_F(Import, AgainAddsNothingAndAnEditedFileUpdatesItsItem)
{
    write("in/a.txt", "First.");
    write("in/b.txt", "Second.");
    ok({"import", "p.pairmark", "in"});
    EXPECT_EQ(ok({"import", "p.pairmark", "in", "in/a.txt"}),
              "Added 0 items. Left 2 items unchanged.\n");
    write("in/a.txt", "First, revised.");
    EXPECT_THAT(ok({"import", "p.pairmark", "in"}), HasSubstr("Updated 1 item"));
    EXPECT_EQ(columnOf(table("items"), "text"), (Words{"First, revised.", "Second."}));
}

TEST_F(Import, NeverLetsOnePersonsTextReplaceAnothers)
{
    write("ann/essay.txt", "Ann's.");
    write("bob/essay.txt", "Bob's.");
    write("cheat/essay.txt", "Bob's.");
    for (int time = 0; time < 2; ++time) {
        ok({"import", "p.pairmark", "ann", "bob", "cheat"});
        EXPECT_EQ(columnOf(table("items"), "item"), (Words{"essay", "essay (2)", "essay (3)"}));
    }

    write("4a.csv", "id,text\n1,From 4A\n");
    write("4b.csv", "id,text\n2,New\n1,From 4B\n");
    ok({"import", "q.pairmark", "4a.csv"});
    EXPECT_THAT(refusal({"import", "q.pairmark", "4b.csv"}),
                HasSubstr("“1” already belongs to another text"));
    EXPECT_EQ(columnOf(table("items", "q.pairmark"), "text"), Words{"From 4A"});
    ok({"import", "q.pairmark", "4b.csv", "--replace"});
    EXPECT_EQ(columnOf(table("items", "q.pairmark"), "text"), (Words{"From 4B", "New"}));
}

TEST_F(Import, RowsWithoutIdsKeepTheirItemsWhenTheyShift)
{
    write("t.csv", "text\nOne\nTwo\n");
    ok({"import", "p.pairmark", "t.csv"});
    write("t.csv", "text\nZero\nOne\nTwo\n");
    EXPECT_EQ(ok({"import", "p.pairmark", "t.csv"}), "Added 1 item. Left 2 items unchanged.\n");
    EXPECT_EQ(columnOf(table("items"), "text"), (Words{"One", "Two", "Zero"}));
}

TEST_F(Import, RowsWithoutIdsAreKnownByTheirWritersNames)
{
    write("t.csv", "What is your full name?,Essay\nAnn Lee,Onlin.\nBob Ray,Home.\nCy Dee,Gone.\n");
    ok({"import", "p.pairmark", "t.csv"});
    write("t.csv", "What is your full name?,Essay\nAl New,Bus.\nAnn Lee,Online.\nBob Ray,Home.\n");
    EXPECT_THAT(cli({"import", "p.pairmark", "t.csv"}).err, HasSubstr("keeps 1 earlier item"));
    EXPECT_EQ(columnOf(table("items"), "name"), (Words{"Ann Lee", "Bob Ray", "Cy Dee", "Al New"}));
    EXPECT_EQ(table("items")[0].at("text"), "Online.");
}

TEST_F(Import, ARowWithoutTextIsListed)
{
    write("t.csv", "id,name,text\n1,Ann,Words\n2,Bob,\n");
    ok({"import", "p.pairmark", "t.csv"});
    EXPECT_EQ(columnOf(table("items"), "status"), (Words{"ready", "no text"}));
}

TEST_F(Workspace, ARowOfDataIsNotTakenForTheHeader)
{
    const std::string prose =
        "Dogs are better pets than cats are, for a good many reasons that I will now give.";
    write("t.csv",
          "no,kind,writing\n1,essay,\"" + prose + "\"\n2,essay,\"" + prose + " Truly.\"\n");
    ok({"import", "p.pairmark", "t.csv"});
    EXPECT_EQ(columnOf(table("items"), "text"), (Words{prose, prose + " Truly."}));
}

} // namespace
} // namespace pairmark::test
