#include "core/formats/office/Docx.h"

#include "core/formats/TextBuilder.h"
#include "core/formats/Xml.h"
#include "core/formats/notation/Equations.h"
#include "core/formats/office/DocxLists.h"

#include <QHash>

namespace pairmark {
namespace {

QString valueOf(XmlNode parent, std::string_view property)
{
    return parent.child(property).attribute("val");
}

bool isOn(XmlNode toggle)
{
    const QString value = toggle.attribute("val");
    return value != u"0" && value != u"false" && value != u"off";
}

void applyShading(XmlNode properties, Ink& ink)
{
    const XmlNode shading = properties.child("shd");
    const bool isSolid = shading.attribute("val") == u"solid";
    if (const auto fill = Rgb::fromHex(shading.attribute(isSolid ? "color" : "fill"))) {
        ink.background = fill;
    }
}

void applyHighlight(const QString& name, Ink& ink)
{
    static const QHash<QString, Rgb> colors{
        {u"white"_s, white},           {u"black"_s, {0, 0, 0}},    {u"yellow"_s, {255, 255, 0}},
        {u"green"_s, {0, 255, 0}},     {u"cyan"_s, {0, 255, 255}}, {u"red"_s, {255, 0, 0}},
        {u"magenta"_s, {255, 0, 255}}, {u"blue"_s, {0, 0, 255}}};
    if (!name.isEmpty() && name != u"none") {
        ink.background = colors.contains(name) ? std::optional(colors[name]) : std::nullopt;
    }
}

void applyRunProperties(XmlNode properties, Ink& ink)
{
    if (const XmlNode vanish = properties.child("vanish")) {
        ink.isConcealed = isOn(vanish);
    }
    if (const XmlNode color = properties.child("color")) {
        ink.color = Rgb::fromHex(color.attribute("val"));
    }
    if (const double halfPoints = valueOf(properties, "sz").toDouble(); halfPoints > 0) {
        ink.points = halfPoints / 2;
    }
    if (const XmlNode fill = properties.child("textFill")) {
        // Unlike DrawingML's, this alpha is transparency, in thousandths of a percent.
        ink.isTransparent =
            fill.child("noFill") || fill.descendant("alpha").attribute("val").toInt() > 90'000;
    }
    if (const int percentWide = valueOf(properties, "w").toInt();
        percentWide > 0 && percentWide < 15) {
        ink.isTransparent = true;
    }
    for (const char* name : {"strike", "dstrike"}) {
        if (const XmlNode strike = properties.child(name)) {
            ink.isStruck = isOn(strike);
            if (ink.isStruck) {
                break;
            }
        }
    }
    if (const XmlNode fonts = properties.child("rFonts");
        !(fonts.attribute("ascii") + fonts.attribute("asciiTheme")).isEmpty()) {
        ink.alphabet = alphabetOfFont(fonts.attribute("ascii"));
    }
    ink.isRaised = ink.isRaised || valueOf(properties, "vertAlign") == u"superscript";
    applyShading(properties, ink);
    applyHighlight(valueOf(properties, "highlight"), ink);
}

/// A DrawingML shape. Its theme's colours are not looked up, bar the page's own.
void applyShapeFill(XmlNode shape, Ink& ink)
{
    const XmlNode properties = shape.child("spPr");
    const XmlNode solid = properties.child("solidFill");
    const QString theme =
        valueOf(solid ? solid : shape.child("style").child("fillRef"), "schemeClr");
    if (properties.child("noFill")) {
        return;
    }
    if (theme == u"bg1" || theme == u"lt1") {
        ink.background = white;
    } else if (solid || !theme.isEmpty() || properties.child("gradFill")
               || properties.child("blipFill")) {
        ink.background = Rgb::fromHex(valueOf(solid, "srgbClr"));
    }
}

QString mainPart(const Parts& parts)
{
    const XmlTree relations(parts(u"_rels/.rels"_s));
    for (const XmlNode relation : relations.root().descendants("Relationship")) {
        if (relation.attribute("Type").endsWith(u"/officeDocument")) {
            return relation.attribute("Target").section(u'/', 0, -1, QString::SectionSkipEmpty);
        }
    }
    return u"word/document.xml"_s;
}

class DocxReader {
public:
    DocxReader(const Parts& parts, const PartReader& readPart)
        : m_parts(parts)
        , m_readPart(readPart)
        , m_styleTree(parts(u"word/styles.xml"_s))
        , m_lists(parts(u"word/numbering.xml"_s))
        , m_footnoteTree(parts(u"word/footnotes.xml"_s))
        , m_endnoteTree(parts(u"word/endnotes.xml"_s))
    {}

    Extract read(XmlNode document)
    {
        applyRunProperties(m_styleTree.root()
                               .child("styles")
                               .child("docDefaults")
                               .child("rPrDefault")
                               .child("rPr"),
                           m_page);
        m_page.background =
            Rgb::fromHex(document.child("background").attribute("color")).value_or(white);
        for (const XmlNode style : std::as_const(m_styles)) {
            if (style.attribute("default") == u"1" && style.attribute("type") == u"paragraph") {
                m_defaultStyle = style.attribute("styleId");
            }
        }
        visitChildren(document.child("body"), m_page);
        return m_text.finish();
    }

private:
    void visitChildren(XmlNode parent, const Ink& ink)
    {
        for (const XmlNode node : parent.children()) {
            if (!visitText(node, ink) && !visitBlock(node, ink) && !visitNotation(node, ink)) {
                visitChildren(node, ink);
            }
        }
    }

    /// Returns whether it dealt with the node.
    bool visitText(XmlNode node, const Ink& ink)
    {
        const std::string_view name = node.name();
        if (name == "r") {
            visitChildren(node, inkOfRun(node, ink));
        } else if (name == "t") {
            addOutsideFieldCodes(node.text(), ink);
        } else if (node.isAnyOf({"tab", "ptab"})) {
            addOutsideFieldCodes(u"\t"_s, ink);
        } else if (name == "noBreakHyphen") {
            addOutsideFieldCodes(u"-"_s, ink);
        } else if (node.isAnyOf({"br", "cr"})) {
            m_text.breakLine();
        } else if (name == "fldChar") {
            trackField(node.attribute("fldCharType"));
        } else if (node.isAnyOf({"footnoteReference", "endnoteReference"})) {
            // Taking it out keeps a note from including itself.
            visitNote((name.starts_with('f') ? m_footnotes : m_endnotes).take(node.attribute("id")),
                      ink);
        } else if (node.isAnyOf({"blip", "imagedata"})) {
            m_text.notePicture();
        } else {
            return node.isAnyOf({"del", "moveFrom", "pPr", "rPr", "rt"});
        }
        return true;
    }

    bool visitBlock(XmlNode node, Ink ink)
    {
        const std::string_view name = node.name();
        if (name == "p") {
            visitParagraph(node, ink);
        } else if (name == "tbl") {
            visitTable(node, ink);
        } else if (name == "tr") {
            visitChildren(node.child("trPr").child("del") ? XmlNode() : node, ink);
            m_text.endRow();
        } else if (name == "tc") {
            applyShading(node.child("tcPr"), ink);
            visitChildren(node, ink);
            m_text.endCell();
        } else if (name == "AlternateContent") {
            // Each alternative holds the same text.
            visitChildren(node.child(node.child("Choice") ? "Choice" : "Fallback"), ink);
        } else if (name == "txbxContent") {
            visitTextBox(node, ink);
        } else {
            // A form's unanswered prompt is the template's text.
            return name == "sdt" && node.child("sdtPr").child("showingPlcHdr");
        }
        return true;
    }

    /// What is not stored as plain text.
    bool visitNotation(XmlNode node, const Ink& ink)
    {
        const std::string_view name = node.name();
        if (name == "oMath") {
            visitEquation(node, ink);
        } else if (name == "sym") {
            addOutsideFieldCodes(symbolOf(node), inUnicode(ink));
        } else if (name == "instrText") {
            m_text.add(drawnByField(node.text()), inUnicode(ink));
        } else if (name == "OLEObject" && node.attribute("ProgID").startsWith(u"Equation")) {
            m_text.add(unreadableEquation, inUnicode(ink));
        } else if (name == "altChunk") {
            visitPart(node.attribute("id"), inUnicode(ink));
        } else {
            return false;
        }
        return true;
    }

    static Ink inUnicode(Ink ink)
    {
        ink.alphabet = Alphabet::Unicode;
        return ink;
    }

    Ink inkOfRun(XmlNode run, Ink ink) const
    {
        // A run in an equation has a second set of properties.
        for (const XmlNode properties : run.children()) {
            if (properties.name() == "rPr") {
                applyStyle(valueOf(properties, "rStyle"), ink);
                applyRunProperties(properties, ink);
            }
        }
        return ink;
    }

    void visitEquation(XmlNode equation, const Ink& ink)
    {
        const auto isShown = [&](XmlNode node) {
            const Ink own = node.name() == "r" ? inkOfRun(node, ink) : Ink();
            if (!own.isVisible()) {
                m_text.add(node.text(), own);
            }
            return own.isVisible() && !own.isStruck;
        };
        m_text.addEquation(linearEquation(equation, isShown), ink);
        if (equation.parent().name() == "oMathPara") {
            m_text.breakLine();
        }
    }

    void visitPart(const QString& id, const Ink& ink)
    {
        if (!m_relationTree) {
            m_relationTree.emplace(
                m_parts(u"word/_rels/"_s + mainPart(m_parts).section(u'/', -1) + u".rels"_s));
            m_relations = m_relationTree->index("Relationship", "Id");
        }
        // Taking it out keeps one part from being read any number of times.
        const QString target = m_relations.take(id).attribute("Target");
        const QByteArray bytes =
            m_parts(target.startsWith(u'/') ? target.sliced(1) : u"word/"_s + target);
        const Extract part = m_readPart(bytes, target.section(u'.', -1).toLower());
        m_text.add(part.text, ink);
        m_text.add(part.hidden, {.isConcealed = true});
        if (part.hasPictures) {
            m_text.notePicture();
        }
        m_text.endParagraph();
    }

    void visitParagraph(XmlNode paragraph, Ink ink)
    {
        const XmlNode properties = paragraph.child("pPr");
        const QString ownStyle = valueOf(properties, "pStyle");
        const QString style = ownStyle.isEmpty() ? m_defaultStyle : ownStyle;
        applyStyle(style, ink);
        applyShading(properties, ink);
        const XmlNode numbering = properties.child("numPr");
        if (const std::optional<QString> marker = m_lists.nextMarker(
                numbering ? numbering : m_styles.value(style).child("pPr").child("numPr"))) {
            m_text.beginListItem(*marker);
        }
        visitChildren(paragraph, ink);

        const QString dropCap = properties.child("framePr").attribute("dropCap");
        const bool runsOn =
            properties.child("rPr").child("del") || dropCap == u"drop" || dropCap == u"margin";
        if (!runsOn) {
            m_text.endParagraph();
        }
    }

    void visitTable(XmlNode table, Ink ink)
    {
        // A table's style may shade any row or column.
        if (m_styles.value(valueOf(table.child("tblPr"), "tblStyle")).descendant("shd")) {
            ink.background.reset();
        }
        applyShading(table.child("tblPr"), ink);
        visitChildren(table, ink);
        m_text.endParagraph();
    }

    void visitTextBox(XmlNode content, const Ink& anchor)
    {
        Ink ink = m_page;
        ink.isConcealed = anchor.isConcealed;
        ink.background = anchor.background;
        const XmlNode shape = content.parent().parent();
        applyShapeFill(shape, ink);
        if (const QString fill = shape.attribute("fillcolor").section(u' ', 0, 0);
            !fill.isEmpty() && fill != u"white") {
            ink.background = Rgb::fromHex(fill);
        }
        m_text.beginBox();
        visitChildren(content, ink);
        m_text.endAside();
    }

    void visitNote(XmlNode note, const Ink& reference)
    {
        if (std::exchange(m_isInNote, true)) {
            return;
        }
        Ink ink = m_page;
        ink.isConcealed = reference.isConcealed;
        m_text.beginNote();
        visitChildren(note, ink);
        m_text.endAside();
        m_isInNote = false;
    }

    /// A field is its code and then its result, and its code may hold other fields.
    void trackField(const QString& event)
    {
        if (event == u"begin") {
            m_isInCode.push_back(true);
        } else if (!m_isInCode.empty() && event == u"separate") {
            m_isInCode.back() = false;
        } else if (!m_isInCode.empty()) {
            m_isInCode.pop_back();
        }
        if (std::ssize(m_isInCode) > limits::markupDepth) {
            throw Unreadable::tooDeep();
        }
    }

    void addOutsideFieldCodes(const QString& text, Ink ink)
    {
        ink.isConcealed = ink.isConcealed || std::ranges::contains(m_isInCode, true);
        m_text.add(text, ink);
    }

    void applyStyle(const QString& id, Ink& ink, int depth = 0) const
    {
        if (const XmlNode style = m_styles.value(id); style && depth < maxStyleDepth) {
            applyStyle(valueOf(style, "basedOn"), ink, depth + 1);
            applyShading(style.child("pPr"), ink);
            applyRunProperties(style.child("rPr"), ink);
        }
    }

    const Parts& m_parts;
    const PartReader& m_readPart;
    XmlTree m_styleTree;
    DocxLists m_lists;
    XmlTree m_footnoteTree;
    XmlTree m_endnoteTree;
    QHash<QString, XmlNode> m_styles = m_styleTree.index("style", "styleId");
    QHash<QString, XmlNode> m_footnotes = m_footnoteTree.index("footnote", "id");
    QHash<QString, XmlNode> m_endnotes = m_endnoteTree.index("endnote", "id");
    std::optional<XmlTree> m_relationTree; ///< Few documents need it.
    QHash<QString, XmlNode> m_relations;

    QString m_defaultStyle;
    Ink m_page;

    std::vector<bool> m_isInCode; ///< For each open field.
    bool m_isInNote = false;
    TextBuilder m_text;
};

} // namespace

Extract readDocx(const Parts& parts, const PartReader& readPart)
{
    const XmlTree main(parts(mainPart(parts)));
    const XmlNode document = main.root().child("document");
    if (!document) {
        throw Unreadable(Tr::tr("it is not a word processor's document"));
    }
    Extract extract = DocxReader(parts, readPart).read(document);
    extract.author = XmlTree(parts(u"docProps/core.xml"_s)).root().descendant("creator").text();
    return extract;
}

} // namespace pairmark
