#include "core/formats/Documents.h"

#include "tests/support/Fixtures.h"
#include "tests/support/Workspace.h"

namespace pairmark::test {
namespace {

Extract extractOf(const std::string& bytes, const char* suffix)
{
    return readDocument(QByteArray::fromStdString(bytes), QString::fromLatin1(suffix), {});
}

std::string textIn(const std::string& bytes, const char* suffix)
{
    return extractOf(bytes, suffix).text.toStdString();
}

std::string repeated(const std::string& part, int times)
{
    return QByteArray::fromStdString(part).repeated(times).toStdString();
}

TEST(Documents, EveryFormatGivesTheSameTextForTheSameDocument)
{
    const std::string listed = "<w:p><w:pPr><w:numPr><w:numId w:val='1'/></w:numPr></w:pPr>";
    const std::map<std::string, std::string> files{
        {"docx", docxOf("<w:p>" + wordRun("Teh caf") + wordRun("é.", "<w:b/>")
                            + "<w:r><w:br/><w:t>Next</w:t></w:r></w:p><w:p/>" + listed
                            + wordRun("One") + "</w:p>" + listed + wordRun("Two")
                            + "</w:p><w:tbl><w:tr><w:tc>" + wordParagraph("A") + "</w:tc><w:tc>"
                            + wordParagraph("B") + "</w:tc></w:tr><w:tr><w:tc>" + wordParagraph("C")
                            + "</w:tc></w:tr></w:tbl>" + wordParagraph("End"),
                        {{"word/numbering.xml", wordXml("numbering", "<w:num w:numId='1'/>")}})},
        {"odt", odtOf("<p>Teh caf<span>é.</span><line-break/>Next</p><p/><list "
                      "style-name='L'><list-item><p>One</p></list-item>"
                      "<list-item><p>Two</p></list-item></list><table><table-row><table-cell><p>A</"
                      "p></table-cell><table-cell><p>B</p></table-cell></table-row>"
                      "<table-row><table-cell><p>C</p></table-cell></table-row></table><p>End</p>",
                      "<list-style name='L'><list-level-style-number level='1'/></list-style>")},
        {"rtf", R"({\rtf1\ansi Teh caf{\b \'e9.}\line Next\par\par 1. One\line 2. Two\par )"
                R"(\trowd\intbl A\cell B\cell\row C\cell\row\pard\par End})"},
        {"html", "<title>No</title><p>Teh\n "
                 "caf<b>&eacute;.</b><br>Next<ol><li><p>One<li>Two</ol><script>no()</script>"
                 "<table><tr><td><p>A</p><td><p>B</p><tr><td>C</table><div>End</div><!-- no -->"},
        {"md", "Teh caf**é.**\nNext\n\n1. One\n1. Two\n\n|A|B|\n|---|---|\n|C|\n\n# End"}};
    for (const auto& [suffix, bytes] : files) {
        EXPECT_EQ(textIn(bytes, suffix.c_str()),
                  "Teh café.\nNext\n\n1. One\n2. Two\n\nA\tB\nC\n\nEnd")
            << suffix;
    }
}

TEST(Documents, TrackedInsertionsAndNotesStayWhileDeletionsAndCommentsGo)
{
    const std::map<std::string, std::string> files{
        {"docx", docxOf("<w:p>" + wordRun("Dogs ")
                            + "<w:del><w:r><w:delText>drool </w:delText></w:r></w:del><w:moveFrom>"
                            + wordRun("win") + "</w:moveFrom><w:ins>" + wordRun("win")
                            + "</w:ins><w:r><w:footnoteReference w:id='2'/><w:commentReference "
                              "w:id='0'/></w:r>"
                            + wordRun(" often.") + "</w:p>",
                        {{"word/footnotes.xml",
                          wordXml("footnotes", "<w:footnote w:id='2'>" + wordParagraph("Source.")
                                                   + "</w:footnote>")},
                         {"word/comments.xml", wordXml("comments", wordParagraph("Weak!"))}})},
        {"odt", odtOf("<tracked-changes><changed-region><deletion><p>drool</p></deletion></"
                      "changed-region></tracked-changes>"
                      "<p>Dogs "
                      "<change-start/>win<change-end/><note><note-citation>1</"
                      "note-citation><note-body><p>Source.</p></note-body></note>"
                      "<annotation><p>Weak!</p></annotation> often.</p>")},
        {"rtf",
         R"({\rtf1{\header Lee 1}Dogs {\deleted drool }{\revised win}{\*\footnote\chftn Source.})"
         R"({\*\annotation Weak!} {\field{\*\fldinst HYPERLINK x}{\fldrslt often}}.})"}};
    for (const auto& [suffix, bytes] : files) {
        const Extract extract = extractOf(bytes, suffix.c_str());
        EXPECT_EQ(extract.text, u"Dogs win[1] often.\n\n[1] Source."_s) << suffix;
        EXPECT_EQ(extract.hidden, QString()) << suffix;
    }
}

TEST(Documents, ALetterWhollyInATextBoxAppearsExactlyOnce)
{
    const std::string box = "<w:txbxContent>" + wordParagraph("Hire me.") + "</w:txbxContent>";
    EXPECT_EQ(textIn(docxOf("<w:p><w:r><AlternateContent><Choice>" + box + "</Choice><Fallback>"
                            + box + "</Fallback></AlternateContent></w:r></w:p>"),
                     "docx"),
              "Hire me.");
    EXPECT_EQ(
        textIn(odtOf("<p>Be<frame><text-box><p>Hire me.</p></text-box></frame>fore</p>"), "odt"),
        "Before\n\nHire me.");
    EXPECT_EQ(
        textIn(
            R"({\rtf1{\shp{\*\shpinst{\sp{\sn a}{\sv 1}}{\shptxt Hire me.}}{\shprslt Hire me.}}})",
            "rtf"),
        "Hire me.");
}

TEST(Documents, TextThatCannotBeSeenIsSetAside)
{
    const auto word = [](const std::string& properties) {
        return docxOf(
            "<w:p>" + wordRun("Seen ") + wordRun("secret", properties) + "</w:p>",
            {{"word/styles.xml",
              wordXml("styles",
                      "<w:style w:styleId='a'><w:rPr><w:vanish/></w:rPr></w:style><w:style "
                      "w:styleId='b'><w:basedOn w:val='a'/></w:style>")}});
    };
    const auto open = [](const std::string& properties) {
        return odtOf("<p>Seen <span style-name='s'>secret</span></p>",
                     "<style name='s'><text-properties " + properties + "/></style>");
    };
    const auto rich = [](const std::string& words) {
        return R"({\rtf1{\colortbl;\red255\green255\blue255;\red0\green0\blue0;}Seen {)" + words
               + " secret}}";
    };
    const auto web = [](const std::string& attributes) {
        return "<style>div .c{color:#fff} @media print{p{display:none}}</style><div><p>Seen <font "
               + attributes + ">secret</font>";
    };
    const Files files{{"docx", word("<w:vanish/>")},
                      {"docx", word("<w:color w:val='FEFEFE'/>")},
                      {"docx", word("<w:sz w:val='2'/>")},
                      {"docx", word("<w:rStyle w:val='b'/>")},
                      {"docx", word("<w:color w:val='000000'/><w:highlight w:val='black'/>")},
                      {"odt", open("display='none'")},
                      {"odt", open("color='#ffffff'")},
                      {"odt", open("font-size='1pt'")},
                      {"rtf", rich("\\v")},
                      {"rtf", rich("\\cf1")},
                      {"rtf", rich("\\fs2")},
                      {"rtf", rich("\\cf2\\highlight2")},
                      {"html", web("hidden")},
                      {"html", web("color=White")},
                      {"html", web("class='b c'")},
                      {"html", web("style='DISPLAY: none'")},
                      {"html", web("style='font-size:0'")},
                      {"html", web("style='opacity:0'")},
                      {"html", web("style='color:rgba(0,0,0,0)'")},
                      {"html", web("style='position:absolute;left:-9999px'")},
                      {"html", web("style='height:0;overflow:hidden'")},
                      {"md", "Seen <span style='color:white'>secret</span>"}};
    for (int index = 0; const auto& [suffix, bytes] : files) {
        const Extract extract = extractOf(bytes, suffix.c_str());
        EXPECT_EQ(extract.text + u'|' + extract.hidden, u"Seen|secret"_s) << index++;
    }
}

TEST(Documents, WhiteTextOnADarkGroundIsText)
{
    EXPECT_EQ(textIn(docxOf("<w:tbl><w:tr><w:tc><w:tcPr><w:shd w:fill='1F3864'/></w:tcPr><w:p>"
                            + wordRun("Skills", "<w:color w:val='FFFFFF'/>")
                            + "</w:p></w:tc></w:tr></w:tbl>"),
                     "docx"),
              "Skills");
    EXPECT_EQ(
        textIn("<div style='background:navy'><b style='color:white'>Skills</b></div>", "html"),
        "Skills");
    EXPECT_EQ(
        textIn(R"({\rtf1{\colortbl;\red255\green255\blue255;\blue99;}\cbpat2\cf1 Skills})", "rtf"),
        "Skills");
}

TEST(Documents, APowerStaysAPower)
{
    EXPECT_EQ(textIn(docxOf("<w:p>" + wordRun("10")
                            + wordRun("6", "<w:vertAlign w:val='superscript'/>") + "</w:p>"),
                     "docx"),
              "10⁶");
    EXPECT_EQ(textIn(R"({\rtf1 10{\super 6}})", "rtf"), "10⁶");
    EXPECT_EQ(textIn("10<sup>6</sup>", "html"), "10⁶");
}

TEST(Documents, AreDecodedAsTheyDeclare)
{
    EXPECT_EQ(
        textIn(
            R"({\rtf1\ansicpg1250{\fonttbl{\f1\fcharset128 J;}}\'c8 {\f1\'8c\'c3} \uc2\u8364??5 \u-10179??\u-8704??})",
            "rtf"),
        "Č 古 €5 😀");
    EXPECT_EQ(textIn("<meta charset=windows-1252><p>caf\xE9", "html"), "café");
}

TEST(Documents, AreKnownByTheirContentsBeforeTheirEndings)
{
    EXPECT_EQ(textIn(docxOf(wordParagraph("Word")), "pdf"), "Word");
    EXPECT_EQ(textIn("{\\rtf1 Rich}", "doc"), "Rich");
}

TEST(Documents, BadOnesNameTheCause)
{
    const std::string word = docxOf(wordParagraph("Words"));
    const std::string encrypted("\xD0\xCF\x11\xE0 E\0n\0c\0r\0y\0p\0t\0e\0d\0P\0a\0c\0k\0a\0g\0e\0",
                                37);
    const std::vector<std::array<std::string, 3>> cases{
        {word.substr(0, word.size() / 2), "docx", "damaged"},
        {docxOf("<w:p>"), "docx", "damaged"},
        {"Plain words", "docx", "not really a .docx"},
        {zipOf({{"a", "b"}}), "docx", "not a word processor's"},
        {encrypted, "docx", "password"},
        {zipOf({{"mimetype", "opendocument"}, {"META-INF/manifest.xml", "<encryption-data/>"}}),
         "odt", "password"},
        {"{\\rtf1 Cut off", "rtf", "incomplete"},
        {"%PDF-1.4 nothing", "pdf", "damaged"},
        {"{\\rtf1" + repeated("{", 999), "rtf", "nested deeper"},
        {repeated("<div>", 999) + "Lost", "html", "nested deeper"},
        {docxOf(repeated("<w:p>", 999) + repeated("</w:p>", 999)), "docx", "nested deeper"},
        {repeated("word ", 500'000), "txt", "limit of 2"}};
    for (const auto& each : cases) {
        EXPECT_THAT(errorOf([&] { extractOf(each[0], each[1].c_str()); }), HasSubstr(each[2]));
    }
}

TEST(Documents, EntitiesAreNeitherExpandedNorFetched)
{
    const std::string document =
        "<!DOCTYPE d [<!ENTITY x SYSTEM 'secret.txt'><!ENTITY y 'more'>]>"
        + wordXml("document", "<w:body>" + wordParagraph("a&x;&y;b") + "</w:body>");
    EXPECT_EQ(textIn(zipOf({{"word/document.xml", document}}), "docx"), "a&x;&y;b");
}

} // namespace
} // namespace pairmark::test
