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

TEST(Blinding, AWriterCalledWillKeepsTheWord)
{
    EXPECT_EQ(blind("Will it work? It will.\n\nSincerely,\nWill"),
              "Will it work? It will.\n\nSincerely,\n[name]");
}

TEST(Blinding, AFileNameGoesOnlyWhereItStandsAlone)
{
    const IncomingItem item{.identifier = u"class/pat_summer"_s,
                            .naming = IncomingItem::Naming::FileName,
                            .text = u"Pat Summer\nI pat summer lambs."_s};
    EXPECT_EQ(blinded(item), u"[name]\nI pat summer lambs."_s);
}

} // namespace
} // namespace pairmark::test
