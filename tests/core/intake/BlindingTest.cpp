#include "core/intake/Blinding.h"

#include "tests/support/Workspace.h"

namespace pairmark::test {
namespace {

std::string blind(const char* text, const char* name = "")
{
    return blinded({.name = QString::fromUtf8(name), .text = QString::fromUtf8(text)})
        .toStdString();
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
        {"Ann Lee\nMrs. Ortiz\nEnglish 9\n\nDogs.", "[name]\nMrs. Ortiz\nEnglish 9\n\nDogs."},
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
         "Hire me.\nSincerely,\n\n\nDr. [name] (he/him)"},
        {"Hallo.\nMit freundlichen Grüßen\nJürgen Müller\nTel. 030/1234567",
         "Hallo.\nMit freundlichen Grüßen\n[name]\nTel. [phone]"},
        {"JOSÉ O'BRIEN\n\nHire me.\nRegards, José O’Brien, PhD",
         "[name]\n\nHire me.\nRegards, [name], PhD"},
        {"Ring 5125550198 or 512–555–0197, or see @jose_ob.",
         "Ring [phone] or [phone], or see [link]."}};
    for (const auto& [text, expected] : cases) {
        EXPECT_EQ(blind(text.c_str()), expected);
    }
}

TEST(Blinding, LeavesTitlesGreetingsAndProseAlone)
{
    for (const char* text :
         {"Distance Learning\n\nIt helps.\nThe End",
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

TEST(Blinding, AFileNameGoesOnlyWhereItStandsAlone)
{
    const IncomingItem item{.identifier = u"class/pat_summer"_s,
                            .naming = IncomingItem::Naming::Name,
                            .text = u"Pat Summer\nI pat summer lambs."_s};
    EXPECT_EQ(blinded(item), u"[name]\nI pat summer lambs."_s);
}

} // namespace
} // namespace pairmark::test
