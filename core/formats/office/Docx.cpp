#include "core/formats/office/Docx.h"

#include "core/formats/TextBuilder.h"
#include "core/formats/Xml.h"

#include <QHash>

#include <map>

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

QHash<QString, XmlNode> indexed(const XmlTree& tree, std::string_view name, std::string_view key)
{
    QHash<QString, XmlNode> nodes;
    for (const XmlNode node : tree.root().descendants(name)) {
        nodes.insert(node.attribute(key), node);
    }
    return nodes;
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
    explicit DocxReader(const Parts& parts)
        : m_styleTree(parts(u"word/styles.xml"_s))
        , m_numberingTree(parts(u"word/numbering.xml"_s))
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
            if (!visitText(node, ink) && !visitBlock(node, ink)) {
                visitChildren(node, ink);
            }
        }
    }

    /// Returns whether it dealt with the node.
    bool visitText(XmlNode node, Ink ink)
    {
        const std::string_view name = node.name();
        if (name == "r") {
            applyStyle(valueOf(node.child("rPr"), "rStyle"), ink);
            applyRunProperties(node.child("rPr"), ink);
            ink.isRaised = ink.isRaised || node.parent().name() == "sup"; // In an equation.
            visitChildren(node, ink);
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

    void visitParagraph(XmlNode paragraph, Ink ink)
    {
        const XmlNode properties = paragraph.child("pPr");
        const QString ownStyle = valueOf(properties, "pStyle");
        const QString style = ownStyle.isEmpty() ? m_defaultStyle : ownStyle;
        applyStyle(style, ink);
        applyShading(properties, ink);
        const XmlNode numbering = properties.child("numPr");
        markListItem(numbering ? numbering : m_styles.value(style).child("pPr").child("numPr"));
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

    void markListItem(XmlNode numbering)
    {
        const QString list = valueOf(numbering, "numId");
        if (!m_lists.contains(list)) {
            return;
        }
        const int depth = valueOf(numbering, "ilvl").toInt();
        QString format;
        for (const XmlNode level :
             m_listStyles.value(valueOf(m_lists[list], "abstractNumId")).children()) {
            if (level.name() == "lvl" && level.attribute("ilvl").toInt() == depth) {
                format = valueOf(level, "numFmt");
            }
        }
        std::map<int, int>& counts = m_listCounts[list];
        counts.erase(counts.upper_bound(depth), counts.end());
        if (format != u"none") {
            m_text.beginListItem(format == u"bullet" ? 0 : ++counts[depth]);
        }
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

    XmlTree m_styleTree;
    XmlTree m_numberingTree;
    XmlTree m_footnoteTree;
    XmlTree m_endnoteTree;
    QHash<QString, XmlNode> m_styles = indexed(m_styleTree, "style", "styleId");
    QHash<QString, XmlNode> m_lists = indexed(m_numberingTree, "num", "numId");
    QHash<QString, XmlNode> m_listStyles = indexed(m_numberingTree, "abstractNum", "abstractNumId");
    QHash<QString, XmlNode> m_footnotes = indexed(m_footnoteTree, "footnote", "id");
    QHash<QString, XmlNode> m_endnotes = indexed(m_endnoteTree, "endnote", "id");

    QString m_defaultStyle;
    Ink m_page;
    QHash<QString, std::map<int, int>> m_listCounts; ///< By list and depth.
    std::vector<bool> m_isInCode;                    ///< For each open field.
    bool m_isInNote = false;
    TextBuilder m_text;
};

} // namespace

Extract readDocx(const Parts& parts)
{
    const XmlTree main(parts(mainPart(parts)));
    const XmlNode document = main.root().child("document");
    if (!document) {
        throw Unreadable(Tr::tr("it is not a word processor's document"));
    }
    Extract extract = DocxReader(parts).read(document);
    extract.author = XmlTree(parts(u"docProps/core.xml"_s)).root().descendant("creator").text();
    return extract;
}

} // namespace pairmark
