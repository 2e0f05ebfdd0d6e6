#include "core/formats/Documents.h"
#include "core/items/Screening.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Workspace.h"

namespace pairmark::test {
namespace {

Extract notationIn(const std::string& bytes, const char* suffix = "docx")
{
    return readDocument(QByteArray::fromStdString(bytes), QString::fromLatin1(suffix), {});
}

std::string seenIn(const std::string& bytes, const char* suffix = "docx")
{
    return notationIn(bytes, suffix).text.toStdString();
}

/// In the equation, ‹x› stands for a run.
std::string withEquation(const std::string& before, const char* equation)
{
    const QString runs =
        QString::fromUtf8(equation).replace(u'‹', u"<r><t>"_s).replace(u'›', u"</t></r>"_s);
    return docxOf("<w:p>" + wordRun(before) + "<oMath>" + runs.toStdString() + "</oMath></w:p>");
}

TEST(Notation, AnEquationKeepsItsMeaningOnOneLine)
{
    const std::map<std::string, const char*> cases{
        {"(a+b)/2", "<f><num>‹a+b›</num><den>‹2›</den></f>"},
        {"5 1/8", "‹5›<f><num>‹1›</num><den>‹8›</den></f>"},
        {"(1/2)mv²", "<f><num>‹1›</num><den>‹2›</den></f>‹m›<sSup><e>‹v›</e><sup>‹2›</sup></sSup>"},
        {"³√(x+1)", "<rad><deg>‹3›</deg><e>‹x+1›</e></rad>"},
        {"e^(-kt)", "<sSup><e>‹e›</e><sup>‹-kt›</sup></sSup>"},
        {"CO₂", "<sSub><e>‹CO›</e><sub>‹2›</sub></sSub>"},
        {"7[y]", "‹7›<d><dPr><begChr val='['/><endChr val=']'/></dPr><e>‹y›</e></d>"},
        {"∑_(i=1)^(n) i",
         "<nary><naryPr><chr val='∑'/></naryPr><sub>‹i=1›</sub><sup>‹n›</sup><e>‹i›</e></nary>"},
        {"sin(θ)", "<func><fName>‹sin›</fName><e>‹θ›</e></func>"}};
    for (const auto& [expected, equation] : cases) {
        EXPECT_EQ(seenIn(withEquation("", equation)), expected);
    }
    EXPECT_EQ(seenIn(withEquation("2", "<f><num>‹1›</num><den>‹3›</den></f>")), "2 1/3");

    const std::string mathMl =
        "<math><mfrac><mn>5</mn><msqrt><mi>n</mi><mo>-</mo><mn>1</mn></msqrt></mfrac></math>";
    EXPECT_EQ(seenIn("<p>" + mathMl, "html"), "5/(√(n-1))");
    EXPECT_EQ(seenIn(odtOf("<p><object>" + mathMl + "</object></p>"), "odt"), "5/(√(n-1))");
}

TEST(Notation, AnEquationHidesNothing)
{
    const Extract extract =
        notationIn(withEquation("", "‹x›<r><rPr/><w:rPr><w:vanish/></w:rPr><t>secret</t></r>"));
    EXPECT_EQ(extract.text, u"x"_s);
    EXPECT_EQ(extract.hidden, u"secret"_s);
}

TEST(Notation, ASymbolFontGivesWhatItDraws)
{
    const std::map<std::string, std::string> files{
        {"docx",
         docxOf("<w:p>" + wordRun("9 ") + "<w:r><w:sym w:font='Symbol' w:char='F057'/></w:r>"
                + wordRun("£p", "<w:rFonts w:ascii='Symbol'/>")
                + wordRun("\uF0FC", "<w:rFonts w:ascii='Wingdings'/>") + "</w:p>")},
        {"odt", odtOf("<p>9 <span style-name='s'>W£p</span><span style-name='w'>ü</span></p>",
                      "<style name='s'><text-properties font-name='Symbol'/></style><style "
                      "name='w'><text-properties font-name='Wingdings'/></style>")},
        {"rtf",
         R"({\rtf1{\fonttbl{\f0 Arial;}{\f1\fcharset2 Symbol;}{\f2\fcharset2 Wingdings;}}9 {\field{\*\fldinst SYMBOL 87 \\f "Symbol"}{\fldrslt}}{\f1\'a3p}{\f2\'fc}})"},
        {"html", "<p style='font-family:Segoe UI Symbol'>9 <font face=Symbol>W£p</font><b "
                 "style='font-family:Wingdings, serif'>ü"}};
    for (const auto& [suffix, bytes] : files) {
        EXPECT_EQ(seenIn(bytes, suffix.c_str()), "9 Ω≤π✓") << suffix;
    }
}

TEST(Notation, WhatIsStruckOutGoesAndIsNotCalledHidden)
{
    const std::map<std::string, std::string> files{
        {"docx", docxOf("<w:p>" + wordRun("I ") + wordRun("dis", "<w:dstrike/>")
                        + wordRun("agree", "<w:strike w:val='0'/>") + "</w:p>")},
        {"odt",
         odtOf("<p>I <span style-name='s'>dis</span>agree</p>",
               "<style name='s'><text-properties text-line-through-style='solid'/></style>")},
        {"rtf", R"({\rtf1 I \strike dis\strike0 agree})"},
        {"html",
         "<style>.x{text-decoration:line-through}</style>I <s>d</s><i class=x>is</i>agree"}};
    for (const auto& [suffix, bytes] : files) {
        EXPECT_EQ(seenIn(bytes, suffix.c_str()), "I agree") << suffix;
        EXPECT_EQ(notationIn(bytes, suffix.c_str()).hidden, QString()) << suffix;
    }
}

TEST(Notation, AListHasTheNumbersThatItsWriterSaw)
{
    const auto item = [](const std::string& list, const std::string& depth,
                         const std::string& text) {
        return "<w:p><w:pPr><w:numPr><w:ilvl w:val='" + depth + "'/><w:numId w:val='" + list
               + "'/></w:numPr></w:pPr>" + wordRun(text) + "</w:p>";
    };
    const std::string numbering =
        "<abstractNum abstractNumId='0'><lvl ilvl='0'><start val='8'/><numFmt "
        "val='upperRoman'/><lvlText val='%1.'/></lvl>"
        "<lvl ilvl='1'><start val='1'/><numFmt val='lowerLetter'/><lvlText "
        "val='%1(%2)'/></lvl></abstractNum>"
        "<num numId='1'><abstractNumId val='0'/></num><num numId='2'><abstractNumId "
        "val='0'/><lvlOverride ilvl='0'><startOverride val='2'/></lvlOverride></num>";
    EXPECT_EQ(seenIn(docxOf(item("1", "0", "A") + item("1", "0", "B") + item("1", "1", "C")
                                + item("2", "0", "D") + item("2", "0", "E"),
                            {{"word/numbering.xml", wordXml("numbering", numbering)}})),
              "VIII. A\nIX. B\nIX(a) C\nII. D\nIII. E");
    EXPECT_EQ(seenIn("<ol start=3 type=A><li>x<li value=27>y", "html"), "C. x\nAA. y");
    EXPECT_EQ(seenIn("7. x\n1. y", "md"), "7. x\n8. y");
    EXPECT_EQ(
        seenIn(
            odtOf("<list style-name='L'><list-item><p>x</p></list-item></list><p>y</p><list "
                  "style-name='L' continue-numbering='true'><list-item><p>z</p></list-item></list>",
                  "<list-style name='L'><list-level-style-number level='1' num-format='a' "
                  "num-suffix=')' start-value='2'/></list-style>"),
            "odt"),
        "b) x\n\ny\n\nc) z");
}

std::string holding(const std::string& name, const std::string& bytes)
{
    return docxOf(wordParagraph("Before") + "<w:altChunk id='c'/>",
                  {{"word/_rels/document.xml.rels",
                    "<Relationships><Relationship Id='c' Target='" + name + "'/></Relationships>"},
                   {"word/" + name, bytes}});
}

TEST(Notation, ADocumentInsideAnotherIsRead)
{
    const Files parts{{"a.html", "<p>Inside<i hidden>no</i>"},
                      {"a.docx", docxOf(wordParagraph("Inside"))},
                      {"a.rtf", R"({\rtf1 Inside})"},
                      {"a.mht",
                       "MIME-Version: 1.0\nContent-Type: text/html\nContent-Transfer-Encoding: "
                       "quoted-printable\n\n<p>Ins=\nide"}};
    for (const auto& [name, bytes] : parts) {
        EXPECT_EQ(seenIn(holding(name, bytes)), "Before\n\nInside") << name;
    }
    EXPECT_EQ(notationIn(holding("a.html", parts[0].second)).hidden, u"no"_s);
}

TEST(Notation, WhatCannotBeReadLeavesAMarkAndAFlag)
{
    const std::map<std::string, std::string> cases{
        {"Before\n\n[unreadable part]", holding("a.bin", "?")},
        {"Before\n\nBefore\n\n[unreadable part]", holding("a.docx", holding("a.html", "Deep"))},
        {"[unreadable equation]",
         docxOf("<w:p><w:r><w:object><OLEObject ProgID='Equation.3'/></w:object></w:r></w:p>")},
        {"So [unreadable equation].", R"({\rtf1 So {\mmath{\*\moMath 3}}.})"},
        {"\uFFFD", docxOf("<w:p><w:r><w:sym w:font='Webdings' w:char='F061'/></w:r></w:p>")}};
    for (const auto& [expected, bytes] : cases) {
        QString text = notationIn(bytes).text;
        EXPECT_EQ(text.toStdString(), expected);
        EXPECT_THAT(screenText(text),
                    testing::ElementsAre(testing::Field(&Concern::kind, Concern::Kind::Garbled)));
    }
}

TEST(Notation, APdfKeepsCloseLinesApartAndHyphensSingle)
{
    EXPECT_EQ(seenIn(pdfOf({"BT /F 40 Tf 72 700 Td (Ann Lee) Tj /F 10 Tf 0 -16 Td (Pastry chef and "
                            "baker) Tj ET"}),
                     "pdf"),
              "Ann Lee\n\nPastry chef and baker");
    EXPECT_EQ(seenIn(pdfOf({"BT /F 10 Tf 72 700 Td (ice) Tj "
                            "/Span<</ActualText<FEFF002D00AD2010>>>BDC (-) Tj EMC (cream) Tj ET"}),
                     "pdf"),
              "ice-cream");
}

TEST(Notation, APdfKeepsHeadingsAndValuesThatPagesShareAndTheHyphensOfCompounds)
{
    const auto page = [](const std::string& top, const std::string& foot) {
        return pdfLines({top, "Experience"}, 40)
               + pdfLines({"I led the work on a very user-", "centred site."}, 300)
               + pdfLines({foot}, 760);
    };
    EXPECT_THAT(
        seenIn(pdfOf({page("Ann Lee", "Team size: 4"), page("Earlier roles", "Team size: 5")}),
               "pdf"),
        AllOf(HasSubstr("Experience"), HasSubstr("Team size: 5"), HasSubstr("user-centred")));
}

TEST(Notation, APdfsStruckWordsGoButUnderlinedAndRuledOnesStay)
{
    const std::string line = pdfLines({"It is not true"}, 92);
    EXPECT_EQ(seenIn(pdfOf({line + "108 702.5 24 0.5 re f"}), "pdf"), "It is true");
    EXPECT_EQ(seenIn(pdfOf({line + "0.5 w 108 703 m 132 703 l S"}), "pdf"), "It is true");
    EXPECT_EQ(seenIn(pdfOf({line + "108 698 24 0.5 re f"}), "pdf"), "It is not true");
    EXPECT_EQ(seenIn(pdfOf({line + "20 702.5 500 0.5 re f"}), "pdf"), "It is not true");
}

} // namespace
} // namespace pairmark::test
