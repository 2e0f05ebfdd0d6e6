#include "core/items/blinding/Blinding.h"

#include "tests/support/Workspace.h"

namespace pairmark::test {
namespace {

std::string blind(const char* text, const char* name = "")
{
    return blinded(QString::fromUtf8(text), {QString::fromUtf8(name)}).toStdString();
}

TEST(Blinding, RemovesContactDetails)
{
    EXPECT_EQ(blind("Write to a.b+c@mail.example.org, or see https://www.linkedin.com/in/a-b."),
              "Write to [email], or see [link].");
    EXPECT_EQ(blind("+44 20 7946 0000 or (202) 555-0100 or 202.555.0100 or 07700 900123."),
              "[phone] or [phone] or [phone] or [phone].");
}

TEST(Blinding, KeepsOrdinaryNumbers)
{
    const char* text =
        "From 2019-2023 we saved £1,046,000 (0.75%), on 01-02-2024, for 100 200 3000 units.";
    EXPECT_EQ(blind(text), text);
}

TEST(Blinding, RemovesTheNameFromTheTableOrTheSignOff)
{
    EXPECT_EQ(blind("I am Zoë Müller, or ZOË MÜLLER.", "Müller, Zoë"), "I am [name], or [name].");
    EXPECT_EQ(blind("Ana de Silva\n\nHire me.\n\nKind regards,\nAna de Silva"),
              "[name]\n\nHire me.\n\nKind regards,\n[name]");
    EXPECT_EQ(blind("Name: Sam Lee\nDogs are best."), "Name: [name]\nDogs are best.");
}

TEST(Blinding, FindsTheNameInOrdinaryHeadingsAndSignOffs)
{
    const std::map<std::string, std::string> cases{
        {"Name: Will Young   Date: 3/4/2026\nDogs.", "Name: [name]   Date: 3/4/2026\nDogs."},
        {"Ann Lee\nMrs. Ortiz\nEnglish 9\n\nDogs.", "[name]\nMrs. [name]\nEnglish 9\n\nDogs."},
        {"Why Dogs Win\nby Ann Lee\n\nDogs.", "Why Dogs Win\nby [name]\n\nDogs."},
        {"Hi. My name is Ann Lee and I bake.", "Hi. My name is [name] and I bake."},
        {"Hire me.\nThank you for your consideration,\nPriya Raman",
         "Hire me.\nThank you for your consideration,\n[name]"},
        {"Hire me.\nThanks so much!\n- Sam Okafor", "Hire me.\nThanks so much!\n- [name]"},
        {"Hire me.\nsincerely,\nsam", "Hire me.\nsincerely,\n[name]"},
        {"# Tom Becker\nHire me.\n**Best regards,**  \n**Tom Becker**",
         "# [name]\nHire me.\n**Best regards,**  \n**[name]**"},
        {"Hire me.\nYours,\nAl Price | al@example.com | 555-0142 | alprice.dev",
         "Hire me.\nYours,\n[name] | [email] | [phone] | [link]"},
        {"Hire me.\nSincerely,\n\n\nDr. Ludo van der Berg (he/him)",
         "Hire me.\nSincerely,\n\n\nDr. [name] [detail]"},
        {"Hallo.\nMit freundlichen Grüßen\nJürgen Müller\nTel. 030/1234567",
         "Hallo.\nMit freundlichen Grüßen\n[name]\nTel. [phone]"},
        {"JOSÉ O'BRIEN\n\nHire me.\nRegards, José O’Brien, PhD",
         "[name]\n\nHire me.\nRegards, [name], PhD"},
        {"Jamal Wright\nEnglish 10\n\nJamal says so.", "[name]\nEnglish 10\n\n[name] says so."},
        {"Liam Fitzgerald, Period 4\nDogs.", "[name], Period 4\nDogs."},
        {"Sleep and Memory\nTariq Hassan\nDepartment of Psychology\nDogs.",
         "Sleep and Memory\n[name]\nDepartment of Psychology\nDogs."},
        {"Frankenstein\nby Mary Shelley\nA report by Ava Dunn\nShelley shocks, and Shelley moves.",
         "Frankenstein\nby Mary Shelley\nA report by [name]\nShelley shocks, and Shelley moves."},
        {"Priya Raghunathan\nHire me.\nBest,\nPriya R.", "[name]\nHire me.\nBest,\n[name] R."},
        {"Hire me.\nSincerely,\n/s/ Robert “Bob” Kaminski", "Hire me.\nSincerely,\n/s/ [name]"},
        {"I hope to hear from you.\nDana Whitlock", "I hope to hear from you.\n[name]"},
        {"Mob: 98450 12345\nSkype: a.vdberg\n(11) 91234-5678",
         "Mob: [phone]\nSkype: [link]\n[phone]"},
        {"Will Baker | Chef\nHire me.\nYours,\nW. B.\nWill Baker (he/him)\n(202) 555-0100",
         "[name] | Chef\nHire me.\nYours,\nW. B.\n[name] [detail]\n[phone]"},
        {"Ring 5125550198 or 512–555–0197, or see @jose_ob.",
         "Ring [phone] or [phone], or see [link]."}};
    for (const auto& [text, expected] : cases) {
        EXPECT_EQ(blind(text.c_str()), expected);
    }
}

TEST(Blinding, FindsNamesOfEveryShapeInAHeadOrATail)
{
    const std::map<std::string, std::string> cases{
        {"I bake bread for a living.\nYours,\nJoão da Costa e Lima",
         "I bake bread for a living.\nYours,\n[name]"},
        {"I can start on Monday. Kind regards Dawn Tiler",
         "I can start on Monday. Kind regards [name]"},
        {"I value old houses.\nRegards\nAnn Mason FRICS",
         "I value old houses.\nRegards\n[name] FRICS"},
        {"Hello, I'm Kwame, and I am Ghanaian.", "Hello, I'm [name], and I am Ghanaian."},
        {"From the bench of Imre Szalai\n\nI mend clocks.",
         "From the bench of [name]\n\nI mend clocks."},
        {"This is all my own work, and nobody helped me with any part of it at all. Imre Szalai",
         "This is all my own work, and nobody helped me with any part of it at all. [name]"},
        {"tunde adebayo\nperiod 2\n\nDogs are best.", "[name]\nperiod 2\n\nDogs are best."},
        {"Suharti\ns@example.org\n\nI bake bread.", "[name]\n[email]\n\nI bake bread."},
        {"Sleep and Memory\n\nNadia Rahimi and Olu Fashola\nDepartment of Psychology\n\nWe sleep "
         "too little.",
         "Sleep and Memory\n\n[name] and [name]\nDepartment of Psychology\n\nWe sleep too little."},
        {"Ines Carvalho\ni@example.org\ninescarvalho\n\nI bake bread.",
         "[name]\n[email]\n[link]\n\nI bake bread."}};
    for (const auto& [text, expected] : cases) {
        EXPECT_EQ(blind(text.c_str()), expected);
    }
}

TEST(Blinding, RemovesLabelledPersonalDetailsAndLeavesTheirSubjects)
{
    for (const char* line :
         {"Date of birth: 2 May 1990", "Age: 41", "Gender: Male", "Pronouns: they/them",
          "Religion: Sikh", "Nationalité : belge", "Situation familiale : mariée",
          "Estado civil: soltero", "Edad: 29 años", "Geburtsdatum: 01.02.1985",
          "Staatsangehörigkeit\tdeutsch"}) {
        EXPECT_EQ(blind((std::string(line) + "\nI bake bread.").c_str()), "[detail]\nI bake bread.")
            << line;
    }
    for (const char* text : {"Religion: A Force for Good?", "Gender is no reason to pay less.",
                             "Born in 1903, Orwell was sent to Eton."}) {
        EXPECT_EQ(blind(text), text);
    }
}

TEST(Blinding, KnowsAForeignPhoneNumberFromAFigure)
{
    EXPECT_EQ(blind("Try 06 12 34 56 78, 0412 345 678 or 0049 30 901820."),
              "Try [phone], [phone] or [phone].");
    const char* figures = "Of 8045311447 people, 120 500 000 live there (ISBN 978-0-14-103613-7).";
    EXPECT_EQ(blind(figures), figures);
}

TEST(Blinding, LeavesTitlesGreetingsAndProseAlone)
{
    for (const char* text :
         {"Distance Learning\n\nSuch learning helps.\nThe End",
          "In 1929 Wall Street crashed. I led 3 Google Drive moves, and the 2023 Food Drive.",
          "Dear Principal,\nSchools Matter, I think.\nThat is all.", "Dear Sir,\nYes, I agree.",
          "They use a phone. It helps.then they learn.",
          "The best thing is home, Mom says.\n2019-2023"}) {
        EXPECT_EQ(blind(text), text);
    }
}

TEST(Blinding, AWriterCalledWillKeepsTheWord)
{
    EXPECT_EQ(blind("Will it work? It will.\n\nSincerely,\nWill"),
              "Will it work? It will.\n\nSincerely,\n[name]");
}

TEST(Blinding, APartOfTheNameGoesUnlessItIsAWordOrSomeoneElses)
{
    EXPECT_EQ(
        blind("May I go in May? Young people may. I am May, Ms. Young. May Young", "May Young"),
        "May I go in May? Young people may. I am [name], [name]. [name]");
    EXPECT_EQ(
        blind("Jane read Jane Austen. Jane's aunt, Eva Muller, met J. Müller and Jane Q. Müller.",
              "Jane Müller"),
        "[name] read Jane Austen. [name]'s aunt, Eva [name], met [name] and [name].");
    EXPECT_EQ(blind("我是李明，今年十岁。", "李明"), "我是[name]，今年十岁。");
}

TEST(Blinding, RemovesAddressesAndAddressees)
{
    const std::map<std::string, std::string> cases{
        {"221B Baker Street\nLondon\nNW1 6XE\n\nI bake.", "[address]\n\nI bake."},
        {"1400 N. Elm St., Apt 4B\n\nSan Mateo, CA 94401-1234\n\nI bake.", "[address]\n\nI bake."},
        {"I live at 12 Oak Lane. It is small.", "I live at [address]. It is small."},
        {"PO Box 77 | Toronto, ON M5V 2T6", "[address] | [address]"},
        {"Ann Lee\nSnoring\nNorfolk\nNR21 0AA\nI bake.", "[name]\n[address]\nI bake."},
        {"Hauptstraße 12\n10115 Berlin\nHallo.", "[address]\nHallo."},
        {"8 rue de la Paix, 75002 Paris", "[address]"},
        {"Dear Mr. Patel,\nHello.", "Dear Mr. [name],\nHello."},
        {"Dear Hiring Manager,\nWe found 3 ways down the road in 2019.",
         "Dear Hiring Manager,\nWe found 3 ways down the road in 2019."}};
    for (const auto& [text, expected] : cases) {
        EXPECT_EQ(blind(text.c_str()), expected);
    }
}

TEST(Blinding, AFileNamesItsWriterButNotItsSubjectOrAnEmployer)
{
    const auto inFile = [](const QString& file, const QString& text) {
        return blinded(text, {.labels = {file}}).toStdString();
    };
    EXPECT_EQ(inFile(u"class/pat_summer"_s, u"Pat Summer\nI pat summer lambs."_s),
              "[name]\nI pat summer lambs.");
    EXPECT_EQ(inFile(u"LeeAnnikaEssay2"_s, u"As Annika Lee, I say so."_s), "As [name], I say so.");
    EXPECT_EQ(inFile(u"Why Dogs Win"_s, u"Why Dogs Win\nAll dogs win."_s),
              "Why Dogs Win\nAll dogs win.");
    EXPECT_EQ(inFile(u"Abraham Lincoln"_s, u"Abraham Lincoln led. Lincoln won. Lincoln died."_s),
              "Abraham Lincoln led. Lincoln won. Lincoln died.");
    EXPECT_EQ(inFile(u"Acme Foods letter"_s, u"I love Acme Foods.\nYours,\nAl Price"_s),
              "I love Acme Foods.\nYours,\n[name]");
}

TEST(Blinding, FindsANameThatIsKnownOnlyRunTogether)
{
    EXPECT_EQ(blinded(u"And so, said Kim Anderson. Call her Kim. And the son?"_s,
                      {.squashedName = u"andersonkim"_s}),
              u"And so, said [name]. Call her [name]. And the son?"_s);
}

} // namespace
} // namespace pairmark::test
