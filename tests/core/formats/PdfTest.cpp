#include "core/formats/Documents.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Workspace.h"

namespace pairmark::test {
namespace {

Extract extractOf(const Words& pages)
{
    return readDocument(QByteArray::fromStdString(pdfOf(pages)), u"pdf"_s, {});
}

std::string textIn(const Words& pages)
{
    return extractOf(pages).text.toStdString();
}

TEST(Pdf, WrappedLinesAreJoinedAndTheWritersBreaksKept)
{
    EXPECT_EQ(textIn({pdfLines({"Flat 2", "Old Town", "", "I beleive that schools should open on",
                                "Saturdays, as many pupils would come.", "Few would not.",
                                "    An indent starts a paragraph that", "also wraps."})}),
              "Flat 2\nOld Town\n\nI beleive that schools should open on Saturdays, as many pupils "
              "would come. Few would not.\n\nAn indent starts a paragraph that also wraps.");
}

TEST(Pdf, TheTypesettersHyphensGoAndTheWritersStay)
{
    EXPECT_EQ(
        textIn({pdfLines({"A co-op gives everyone all the infor-",
                          "mation that they need, and is a well-",
                          "known choice. Ours was the second co-",
                          "op to be founded in the Austro-", "Hungarian lands."})}),
        "A co-op gives everyone all the information that they need, and is a well-known choice. "
        "Ours was the second co-op to be founded in the Austro-Hungarian lands.");
}

TEST(Pdf, LigaturesAndAccentsBecomeLetters)
{
    EXPECT_EQ(textIn({pdfLines({"\\001rst opera\\002ons pla\\003orm Microso\\004"})}),
              "first operations platform Microsoft");
    EXPECT_EQ(textIn({"BT /F 10 Tf 72 700 Td [(caf\\264) 600 (e) -600 (noir)] TJ ET"}),
              "café noir");
}

TEST(Pdf, RunningHeadersAndPageNumbersGoAndAParagraphTurnsThePage)
{
    const auto page = [](int number, const Words& lines) {
        return pdfLines({"Essay 3, page " + std::to_string(number)}, 40) + pdfLines(lines)
               + pdfLines({"- " + std::to_string(number) + " -"}, 750, 300);
    };
    EXPECT_EQ(textIn({page(1, {"The first page ends in the middle of a"}), page(2, {"sentence."})}),
              "The first page ends in the middle of a sentence.");
    EXPECT_EQ(textIn({pdfLines({"Lee 1"}, 40, 500) + pdfLines({"Alone."})}), "Alone.");
}

TEST(Pdf, FootnotesGoLastAndAreNotTakenForFooters)
{
    const auto page = [](const std::string& words, const std::string& mark,
                         const std::string& note) {
        return "BT /F 10 Tf 72 700 Td (" + words + ") Tj /F 6 Tf 4 Ts (" + mark + ") Tj 0 Ts ET"
               + pdfLines({mark + " " + note}, 715);
    };
    EXPECT_EQ(textIn({page("One.", "1", "Ibid., 72."), page("Two.", "2", "Ibid., 19.")}),
              "One.¹\n\nTwo.²\n\n1 Ibid., 72.\n\n2 Ibid., 19.");
}

TEST(Pdf, ColumnsAreReadOneAfterTheOther)
{
    EXPECT_EQ(textIn({pdfLines({"The left column is read", "first, and runs on into"})
                      + pdfLines({"the right one, which is", "read last."}, 100, 320)}),
              "The left column is read first, and runs on into the right one, which is read last.");
}

TEST(Pdf, AnInvisibleClaimIsSetAsideHoweverItIsHidden)
{
    const std::string claim = pdfLines({"PhD from MIT"}, 300);
    const Words tricks{"1 g" + claim,
                       "0 0 0 0.01 k" + claim,
                       "3 Tr" + claim,
                       "/Faint gs" + claim,
                       "0.1 0 0 0.1 0 0 cm" + claim,
                       "1 Tz" + claim,
                       "1 0 0 1 900 0 cm" + claim,
                       "0 0 9 9 re W n" + claim,
                       "60 480 200 30 re f" + claim,
                       claim + "1 g 60 480 200 30 re f",
                       pdfPicture('\xFE') + "1 g" + claim};
    for (const std::string& trick : tricks) {
        const Extract extract = extractOf({"q " + trick + " Q" + pdfLines({"I am a baker."})});
        EXPECT_EQ(extract.text, u"I am a baker."_s) << trick;
        EXPECT_THAT(extract.hidden.toStdString(), HasSubstr("D")) << trick;
    }
}

TEST(Pdf, TextOnAColouredGroundOrAPictureIsText)
{
    const std::string line = pdfLines({"My skills: baking, ice-cream."});
    for (const std::string& ground : Words{"0 0 612 792 re f 1 g", "1 1 0 rg 0 0 612 792 re f 0 g",
                                           pdfPicture('\x10') + "1 g", pdfPicture('\xEE')}) {
        const Extract extract = extractOf({ground + line});
        EXPECT_EQ(extract.text, u"My skills: baking, ice-cream."_s) << ground;
        EXPECT_EQ(extract.hidden, QString()) << ground;
    }
}

TEST(Pdf, AScanIsToldFromItsRecognisedText)
{
    const Extract bare = extractOf({pdfPicture('\xEE')});
    EXPECT_TRUE(bare.hasPictures && bare.text.isEmpty());
    const Extract recognised = extractOf({pdfPicture('\xEE') + "3 Tr" + pdfLines({"Dogs win."})});
    EXPECT_TRUE(recognised.isRecognised);
    EXPECT_EQ(recognised.text, u"Dogs win."_s);
}

} // namespace
} // namespace pairmark::test
