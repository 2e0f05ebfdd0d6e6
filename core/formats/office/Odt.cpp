#include "core/formats/office/Odt.h"

#include "core/formats/Css.h"
#include "core/formats/TextBuilder.h"
#include "core/formats/Xml.h"
#include "core/formats/notation/Equations.h"
#include "core/formats/notation/Numerals.h"

#include <QHash>

namespace pairmark {
namespace {

constexpr int maxSpaces = 100;

void applyProperties(XmlNode properties, Ink& ink)
{
    // Most of these are CSS's properties, under their own names.
    for (const char* name : {"color", "background-color", "font-size", "display"}) {
        if (const QString value = properties.attribute(name); !value.isEmpty()) {
            applyCssProperty(QString::fromLatin1(name), value, ink);
        }
    }
    ink.isRaised = ink.isRaised || properties.attribute("text-position").startsWith(u"super");
    if (const QString line = properties.attribute("text-line-through-style"); !line.isEmpty()) {
        ink.isStruck = line != u"none";
    }
    if (const QString font = properties.attribute("font-name"); !font.isEmpty()) {
        ink.alphabet = alphabetOfFont(font);
    }
    if (properties.attribute("use-window-font-color") == u"true") {
        ink.color.reset();
    }
    if (properties.name() == "text-properties" && !properties.attribute("opacity").isEmpty()) {
        applyCssProperty(u"opacity"_s, properties.attribute("opacity"), ink);
    }
    if (const QString fill = properties.attribute("fill"); !fill.isEmpty() && fill != u"none") {
        ink.background =
            fill == u"solid" ? Rgb::fromHex(properties.attribute("fill-color")) : std::nullopt;
    }
}

QString markerOf(XmlNode level, qint64 number)
{
    constexpr qsizetype longestAffix = 20;
    const QString suffix = level.attribute("num-suffix").left(longestAffix).trimmed();
    return level.attribute("num-prefix").left(longestAffix)
           + numeral(number, level.attribute("num-format")) + (suffix.isEmpty() ? u"."_s : suffix);
}

class OdtReader {
public:
    explicit OdtReader(const Parts& parts)
        : m_parts(parts)
    {}

    Extract read(XmlNode content, XmlNode styles)
    {
        for (const XmlNode group : {styles.child("styles"), content.child("automatic-styles")}) {
            for (const XmlNode style : group.children()) {
                (style.name() == "list-style" ? m_listStyles : m_styles)
                    .insert(style.attribute("name"), style);
            }
        }
        applyProperties(styles.descendant("page-layout-properties"), m_page);
        visitChildren(content.child("body").child("text"), m_page);
        return m_text.finish();
    }

private:
    void visitChildren(XmlNode parent, const Ink& inherited)
    {
        for (const XmlNode node : parent.children()) {
            Ink ink = inherited;
            applyStyle(node.attribute("style-name"), ink);
            ink.isConcealed = ink.isConcealed || node.attribute("display") == u"none";
            if (!visitText(node, ink) && !visitBlock(node, ink)) {
                visitChildren(node, ink);
            }
        }
    }

    /// Returns whether it dealt with the node.
    bool visitText(XmlNode node, Ink ink)
    {
        const std::string_view name = node.name();
        if (name.empty()) {
            m_text.add(collapsedSpaces(node.text()), ink);
        } else if (name == "s") {
            m_text.add(QString(std::clamp(node.attribute("c").toInt(), 1, maxSpaces), u' '), ink);
        } else if (name == "tab") {
            m_text.add(u"\t", ink);
        } else if (name == "line-break") {
            m_text.breakLine();
        } else if (name == "hidden-text") {
            m_text.add(node.attribute("string-value"), {.isConcealed = true});
        } else if (name == "note") {
            m_text.beginNote();
            visitChildren(node.child("note-body"),
                          {.isConcealed = ink.isConcealed, .background = m_page.background});
            m_text.endAside();
        } else if (name == "object") {
            m_text.addEquation(equationIn(node), ink);
        } else if (name == "image") {
            m_text.notePicture();
        } else {
            // Deleted text is kept under "tracked-changes"; a picture's title is not shown.
            return node.isAnyOf({"tracked-changes", "annotation", "title", "desc", "ruby-text",
                                 "forms", "table-of-content-source", "bibliography-source",
                                 "number"});
        }
        return true;
    }

    /// Empty for another kind of object, such as a chart.
    QString equationIn(XmlNode object)
    {
        const auto always = [](XmlNode) { return true; };
        if (const XmlNode inPlace = object.child("math")) {
            return linearEquation(inPlace, always);
        }
        const QString folder = object.attribute("href").section(u'/', -1);
        if (!m_equations.contains(folder)) {
            m_equations[folder] = linearEquation(
                XmlTree(m_parts(folder + u"/content.xml"_s)).root().child("math"), always);
        }
        return m_equations[folder];
    }

    bool visitBlock(XmlNode node, Ink ink)
    {
        const std::string_view name = node.name();
        if (node.isAnyOf({"p", "h", "table"})) {
            ink.isConcealed =
                ink.isConcealed || node.child("hidden-paragraph").attribute("is-hidden") == u"true";
            visitChildren(node, ink);
            m_text.endParagraph();
        } else if (name == "list") {
            visitList(node, ink);
        } else if (name == "table-row") {
            visitChildren(node, ink);
            m_text.endRow();
        } else if (name == "table-cell") {
            visitChildren(node, ink);
            m_text.endCell();
        } else if (node.isAnyOf({"text-box", "custom-shape", "rect", "ellipse"})) {
            m_text.beginBox();
            visitChildren(node, ink);
            m_text.endAside();
        } else {
            return false;
        }
        return true;
    }

    void visitList(XmlNode list, const Ink& ink)
    {
        // An inner list takes its style from the outermost.
        int depth = 0;
        QString style;
        for (XmlNode outer = list; outer; outer = outer.parent()) {
            if (outer.name() == "list") {
                ++depth;
                style = outer.attribute("style-name");
            }
        }
        const std::vector<XmlNode> levels =
            m_listStyles.value(style).descendants("list-level-style-number");
        const auto found = std::ranges::find(
            levels, depth, [](XmlNode level) { return level.attribute("level").toInt(); });
        const XmlNode level = found == levels.end() ? XmlNode() : *found;
        const bool continues = list.attribute("continue-numbering") == u"true"
                               || !list.attribute("continue-list").isEmpty();
        const std::pair key(style, depth);
        qint64 next = continues && m_nextNumbers.contains(key)
                          ? m_nextNumbers[key]
                          : std::max(1, level.attribute("start-value").toInt());
        for (const XmlNode item : list.children()) {
            if (item.name() == "list-item") {
                next = item.attribute("start-value").isEmpty()
                           ? next
                           : item.attribute("start-value").toInt();
                m_text.beginListItem(level ? markerOf(level, next++) : QString());
            }
            visitChildren(item, ink);
        }
        m_nextNumbers[key] = next;
    }

    void applyStyle(const QString& name, Ink& ink, int depth = 0) const
    {
        if (name.isEmpty() || depth >= maxStyleDepth) {
            return;
        }
        const XmlNode style = m_styles.value(name);
        applyStyle(style.attribute("parent-style-name"), ink, depth + 1);
        for (const XmlNode properties : style.children()) {
            applyProperties(properties, ink);
        }
    }

    const Parts& m_parts;
    QHash<QString, QString> m_equations;
    QHash<QString, XmlNode> m_styles;
    QHash<QString, XmlNode> m_listStyles;
    QHash<std::pair<QString, int>, qint64> m_nextNumbers; ///< By list style and depth.
    Ink m_page;
    TextBuilder m_text;
};

} // namespace

Extract readOdt(const Parts& parts)
{
    if (parts(u"META-INF/manifest.xml"_s).contains("encryption-data")) {
        throw Unreadable::locked();
    }
    const XmlTree contentTree(parts(u"content.xml"_s));
    const XmlNode content = contentTree.root().child("document-content");
    if (!content.child("body").child("text")) {
        throw Unreadable(Tr::tr("it is not a word processor's document"));
    }
    const XmlTree styles(parts(u"styles.xml"_s));
    Extract extract = OdtReader(parts).read(content, styles.root().child("document-styles"));
    extract.author = XmlTree(parts(u"meta.xml"_s)).root().descendant("initial-creator").text();
    return extract;
}

} // namespace pairmark
