#include "tests/support/Fixtures.h"
#include "tests/support/Workspace.h"

#include <format>
#include <random>
#include <ranges>

namespace pairmark::test {
namespace {

std::string letterBy(const std::string& name, const std::string& skill,
                     const std::string& email = "")
{
    return name + "\n" + email + "\n\nDear Sir or Madam,\n\nI have spent many years on " + skill
           + ", and would bring " + skill + " to your bakery.\n\nYours faithfully,\n" + name;
}

std::string cvOf(const std::string& name, const std::string& skill, const std::string& email = "")
{
    return name + "\n" + email + "\nNationality: Peruvian\n\nExperience\nSeven years in charge of "
           + skill + " at a large shop.\n\nEducation\nA diploma in " + skill + ".";
}

class People : public Workspace {
protected:
    Words column(const std::string& name) { return columnOf(table("items"), name); }
    std::string seen(const std::string& item) { return ok({"items", "p.pairmark", "show", item}); }

    void importTwoPeople()
    {
        write("in/Ida Voß - Cover Letter.txt", letterBy("Ida Voß", "rye", "ida@example.org"));
        write("in/IdaVoß_Resume.txt", cvOf("IDA VOSS", "ovens", "ida@example.org"));
        write("in/Holm, René (CV).txt", cvOf("René Holm", "pastry"));
        write("in/rene_holm_letter_final2.txt", letterBy("René Holm", "cakes"));
        ok({"import", "p.pairmark", "in"});
    }
};

TEST_F(People, FilesBecomeOneNamedItemHoweverTheyAreNamed)
{
    write("in/1043/a.txt", letterBy("Tam Okoro", "buns"));
    write("in/1043/b.txt", cvOf("", "tills"));
    write("in/1043/reference.txt",
          "She is punctual, and has never burnt a loaf in all her time here.");
    write("in/CV Acme Bakeries.txt", cvOf("Lu Wen", "flour", "lw@example.org"));
    write("in/to Acme.txt", letterBy("Lu Wen", "yeast"));
    importTwoPeople();
    EXPECT_THAT(column("name"),
                testing::UnorderedElementsAre("Tam Okoro", "Lu Wen", "René Holm", "Ida Voß"));
    EXPECT_THAT(column("status"), testing::Each("ready"));
    EXPECT_THAT(seen("René Holm"), AllOf(testing::StartsWith("[Letter]\n\n[name]"),
                                         HasSubstr("cakes"), HasSubstr("[CV]"), HasSubstr("pastry"),
                                         Not(HasSubstr("Holm")), Not(HasSubstr("Peru"))));
    EXPECT_THAT(seen("Tam Okoro"), AllOf(HasSubstr("tills"), Not(HasSubstr("punctual"))));
    EXPECT_THAT(column("Other (part)"), testing::Contains(HasSubstr("punctual")));
    EXPECT_THAT(ok({"import", "p.pairmark", "in"}),
                HasSubstr("Added 0 items. Left 4 items unchanged."));
}

TEST_F(People, ATableOfTheSamePeopleAddsOnlyItsColumnsAndNewcomers)
{
    importTwoPeople();
    const Words texts = column("text");
    write("t.csv", "Application ID,Candidate ID,Name,Email,Cover letter,Résumé\n"
                   "A1,C1,Ida Voß,ida@example.org,,\""
                       + cvOf("IDA VOSS", "ovens", "ida@example.org")
                       + "\"\n"
                         "A2,C2,\"Holm, René\",,\""
                       + letterBy("René Holm", "cakes")
                       + "\",\n"
                         "A3,C3,Tam Okoro,,\""
                       + letterBy("Tam Okoro", "what Ida Voß taught me") + "\",\n");
    EXPECT_THAT(ok({"import", "p.pairmark", "t.csv"}),
                HasSubstr("Added 1 item. Left 2 items unchanged."));
    EXPECT_EQ(column("text")[0], texts[0]);
    EXPECT_EQ(column("status"), (Words{"ready", "ready", "missing part"}));
    EXPECT_THAT(seen("C3"), HasSubstr("what [name] taught me"));

    write("groups.csv", "Candidate ID,Group\nC1,a\nC2,b\nC3,c\n");
    ok({"items", "p.pairmark", "attach", "groups.csv"});
    EXPECT_EQ(column("Group"), (Words{"b", "a", "c"}));
}

TEST_F(People, NamesakesAreToldApartOrAskedAbout)
{
    write("in/Jo Park CV.txt", cvOf("Jo Park", "ovens", "jo1@example.org"));
    write("in/Jo Park CV (2).txt", cvOf("Jo Park", "tills", "jo2@example.org"));
    write("in/Jo Park cover letter.txt", letterBy("Jo Park", "buns", "jo2@example.org"));
    write("in/Jo Park cover letter (2).txt", letterBy("Jo Park", "rye", "jo1@example.org"));
    write("in/Al Reed CV.txt", cvOf("Al Reed", "flour"));
    write("in/Al Reed cover letter.txt", letterBy("Al Reed", "yeast"));
    write("in/Al Reed cover letter (2).txt",
          letterBy("Al Reed", "the long night shifts in winter"));
    write("in/Amy Lee CV.txt", cvOf("Amy Lee", "jam"));
    write("in/May Lee cover letter.txt", letterBy("May Lee", "tea"));
    ok({"import", "p.pairmark", "in"});
    EXPECT_EQ(table("items").size(), 7U);
    EXPECT_THAT(column("flags"), testing::Each(HasSubstr("maybe-same")));
    EXPECT_THAT(column("text"),
                AllOf(testing::Contains(AllOf(HasSubstr("rye"), HasSubstr("ovens"))),
                      testing::Contains(AllOf(HasSubstr("buns"), HasSubstr("tills")))));

    ok({"items", "p.pairmark", "split", "Jo Park", "Jo Park (2)"});
    ok({"items", "p.pairmark", "split", "Amy Lee", "May Lee"});
    ok({"items", "p.pairmark", "join", "Al Reed CV", "Al Reed cover letter"});
    ok({"items", "p.pairmark", "split", "Al Reed CV", "Al Reed cover letter (2)"});
    const std::vector<Record> settled = table("items");
    EXPECT_EQ(settled.size(), 6U);
    EXPECT_THAT(column("flags"), testing::Each(Not(HasSubstr("maybe-same"))));
    ok({"import", "p.pairmark", "in"});
    EXPECT_EQ(table("items"), settled);
}

TEST_F(People, ASplitIsRememberedAndCanBeUndone)
{
    importTwoPeople();
    const std::vector<Record> joined = table("items");
    ok({"items", "p.pairmark", "split", "René Holm"});
    ok({"undo", "p.pairmark"});
    EXPECT_EQ(table("items"), joined);
    ok({"redo", "p.pairmark"});
    ok({"import", "p.pairmark", "in"});
    EXPECT_EQ(column("flags"), (Words{"", "missing-part", "missing-part"}));
    EXPECT_THAT(refusal({"items", "p.pairmark", "split", "Holm, René (CV)"}),
                HasSubstr("only one part"));

    ok({"items", "p.pairmark", "erase", "Holm, René (CV)", "--yes"});
    EXPECT_THAT(read("p.pairmark"), AllOf(Not(HasSubstr("pastry")), HasSubstr("cakes")));
}

TEST_F(People, TheUserChoosesThePartsThatAreJudged)
{
    importTwoPeople();
    const std::string both = seen("Ida Voß");
    ok({"items", "p.pairmark", "parts", "cv"});
    EXPECT_THAT(seen("Ida Voß"),
                AllOf(HasSubstr("ovens"), Not(HasSubstr("rye")), Not(HasSubstr("[CV]"))));
    EXPECT_EQ(ok({"items", "p.pairmark", "parts"}),
              "Letter: not judged; 2 items have it.\nCV: judged; 2 items have it.\n");
    EXPECT_THAT(refusal({"items", "p.pairmark", "parts", "essay"}), HasSubstr("“Letter”, “CV”"));
    ok({"items", "p.pairmark", "parts", "Letter", "CV"});
    EXPECT_EQ(seen("Ida Voß"), both);
}

TEST_F(People, OtherWordsFromAnotherFileAreFlaggedUntilTheyReplaceTheFirst)
{
    importTwoPeople();
    write("later/Ida Voß cover letter.txt", letterBy("Ida Voß", "spelt", "ida@example.org"));
    ok({"import", "p.pairmark", "later"});
    EXPECT_THAT(seen("Ida Voß"), HasSubstr("rye"));
    EXPECT_EQ(column("flags"), (Words{"", "unread-attempt"}));
    ok({"import", "p.pairmark", "later", "--replace"});
    EXPECT_THAT(seen("Ida Voß"),
                AllOf(HasSubstr("spelt"), HasSubstr("ovens"), Not(HasSubstr("rye"))));
    EXPECT_EQ(column("flags"), (Words{"", ""}));
}

TEST_F(People, ErasureTakesEveryPartAndKeepsThemOutOfOtherSources)
{
    importTwoPeople();
    ok({"items", "p.pairmark", "parts", "Letter"});
    ok({"items", "p.pairmark", "erase", "Ida Voß", "--yes"});
    EXPECT_THAT(read("p.pairmark"),
                AllOf(Not(HasSubstr("ovens")), Not(HasSubstr("ida@")), Not(HasSubstr("Voß"))));
    write("t.csv", "Id,Name,Email,CV\nC1,Ida Voß,IDA@example.org,\"" + cvOf("", "scales") + "\"\n");
    ok({"import", "p.pairmark", "t.csv", "in"});
    EXPECT_EQ(column("name"), Words{"René Holm"});
}

TEST_F(People, ALateCvLeavesPaidAnswersAloneAndAJoinedItemIsErasedWithItsHeir)
{
    ok({"demo", "d"});
    QFile::rename(u"d/sample.pairmark"_s, u"p.pairmark"_s);
    const std::vector<Record> before = table("items");
    const std::string status = ok({"status", "p.pairmark", "--json"});
    write("in/" + before[0].at("name") + " CV.txt", cvOf(before[0].at("name"), "ovens"));
    ok({"import", "p.pairmark", "in"});
    EXPECT_EQ(column("text"), columnOf(before, "text"));
    EXPECT_THAT(column("CV (part)")[0], HasSubstr("ovens"));
    EXPECT_EQ(ok({"status", "p.pairmark", "--json"}), status);

    ok({"items", "p.pairmark", "join", before[0].at("item"), before[1].at("item")});
    EXPECT_EQ(column("status")[1], "left out");
    ok({"items", "p.pairmark", "erase", before[0].at("item"), "--yes"});
    EXPECT_EQ(table("items").size(), before.size() - 2);
}

TEST_F(People, AForwardedApplicationIsItsWritersAndNoAttachmentIsLost)
{
    const auto mail = [](const std::string& sender, const Files& attachments) {
        std::string text = "From: " + sender
                           + " <a@example.org>\nContent-Type: multipart/mixed; "
                             "boundary=x\n\n--x\n\nPlease see attached.\n";
        for (const auto& [name, contents] : attachments) {
            text += std::format("--x\nContent-Disposition: attachment; filename={}\n\n{}\n", name,
                                contents);
        }
        return text + "--x--\n";
    };
    write("in/1.eml", mail("Pat Agent", {{"cv.txt", cvOf("Tam Okoro", "tills")},
                                         {"a.txt", letterBy("Tam Okoro", "buns")}}));
    write("in/2.eml", mail("Pat Agent", {{"cv.txt", cvOf("Lu Wen", "flour")}}));
    write("in/3.eml",
          mail("Ida Voss",
               {{"cv.txt", cvOf("Ida Voss", "ovens")},
                {"a.txt", letterBy("Ida Voss", "rye")},
                {"b.txt", "My answers to your three questions are yes, no and on Tuesdays."}}));
    ok({"import", "p.pairmark", "in"});
    EXPECT_EQ(column("name"), (Words{"Tam Okoro", "Lu Wen", "Ida Voss"}));
    EXPECT_THAT(seen("Tam Okoro"),
                AllOf(HasSubstr("tills"), HasSubstr("buns"), Not(HasSubstr("attached"))));
    EXPECT_THAT(seen("Ida Voss"),
                AllOf(HasSubstr("ovens"), HasSubstr("rye"), HasSubstr("Tuesdays")));
    EXPECT_THAT(ok({"import", "p.pairmark", "in"}), HasSubstr("Left 3 items unchanged"));
}

TEST_F(People, NeitherAFileNorAnIdNorAFolderMakesTwoPeopleOne)
{
    write("in/cv.txt", cvOf("Lu Wen", "flour"));
    write("in/John A. Reed CV.txt", cvOf("John A. Reed", "jam"));
    write("in/John B. Reed cover letter.txt", letterBy("John B. Reed", "tea"));
    write("in/monday/cv.txt", cvOf("Maria Garcia", "salt"));
    write("in/monday/note.txt", letterBy("P. Garcia", "oil"));
    ok({"import", "p.pairmark", "in"});
    write("in/cv.txt", cvOf("Tam Okoro", "tills"));
    ok({"import", "p.pairmark", "in"});
    EXPECT_EQ(column("status"), Words(6, "missing part"));

    write("a.csv", "id,name,cv\n1,Ann Cole,\"" + cvOf("", "ice") + "\"\n");
    write("b.csv", "id,name,cv\n1,Ann Ford,\"" + cvOf("", "nuts") + "\"\n");
    ok({"import", "p.pairmark", "a.csv"});
    EXPECT_THAT(refusal({"import", "p.pairmark", "b.csv"}),
                HasSubstr("already belongs to another text"));
}

TEST_F(People, EssaysStayEssays)
{
    const std::string paragraph =
        "The mills changed how children spent their days, and the law was slow to follow. ";
    write("in/Ida Voss.txt", "Education\n" + paragraph + paragraph + paragraph + "\nEmployment\n"
                                 + paragraph + paragraph);
    write("in/Lu Wen - essay with references.txt", paragraph);
    write("in/Résumé de texte.txt", "Les usines ont changé la vie des enfants.");
    ok({"import", "p.pairmark", "in"});
    EXPECT_EQ(column("status"), Words(3, "ready"));
    EXPECT_EQ(ok({"items", "p.pairmark", "parts"}), "The items have no parts.\n");
}

TEST_F(People, SeveralColumnsOfAnswersAreJudgedTogether)
{
    write("t.csv",
          "Name,Why us,Why you\n"
          "Ida Voss,Because your bread is the best that I have eaten in this town or any other.,"
          "Because I can be up and working by three on every morning of the week.\n"
          "Ray Holm,Because the shop is so near to my house that I could walk to it in minutes.,"
          "Because nobody else whom I know can plait a loaf as quickly as I can.\n");
    EXPECT_THAT(refusal({"import", "p.pairmark", "t.csv"}), HasSubstr("several with commas"));
    ok({"import", "p.pairmark", "t.csv", "--text-column", "why us, why you"});
    EXPECT_THAT(seen("Ray Holm"), AllOf(HasSubstr("[Why us]\n\nBecause the shop"),
                                        HasSubstr("[Why you]\n\nBecause nobody")));
}

TEST_F(People, NoOrderOfImportsPutsTwoPeopleInOneItemOrLosesAPart)
{
    const Words names{"Jo Park", "Jo Parker", "Park Jo-Ann", "Ida Voss"};
    std::mt19937 random(7); // NOLINT(bugprone-random-generator-seed)
    for (int round = 0; round < 6; ++round) {
        Words files;
        for (int person = 0; person < 6; ++person) {
            const std::string& name = names[random() % names.size()];
            const std::string email = "p" + std::to_string(person) + "@example.org";
            const std::string folder = "r" + std::to_string(round) + "/";
            const std::string skill = "skill" + std::to_string(person);
            write(files.emplace_back(std::format("{}{} CV {}.txt", folder, name, random())),
                  cvOf(name, skill, email));
            write(
                files.emplace_back(std::format("{}{} cover letter {}.txt", folder, name, random())),
                letterBy(name, skill, email));
        }
        std::ranges::shuffle(files, random);
        const std::string project = std::format("{}.pairmark", round);
        for (const auto some : files | std::views::chunk(1 + round * 2)) {
            Words command{"import", project};
            command.append_range(some);
            ok(command);
        }
        const std::vector<Record> items = table("items", project);
        ASSERT_EQ(items.size(), 6U) << round;
        for (const Record& item : items) {
            const std::string skill =
                item.at("CV (part)").substr(item.at("CV (part)").find("skill"), 6);
            EXPECT_THAT(item.at("Letter (part)"), HasSubstr(skill));
        }
    }
}

} // namespace
} // namespace pairmark::test
