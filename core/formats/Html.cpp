#include "core/formats/Html.h"

#include "core/formats/Css.h"
#include "core/formats/HtmlTree.h"
#include "core/formats/TextBuilder.h"
#include "core/formats/notation/Equations.h"
#include "core/formats/notation/Numerals.h"

#include <QRegularExpression>

#include <md4c-html.h>

namespace pairmark {
namespace {

QString styleSheetOf(XmlNode root)
{
    QString css;
    for (const XmlNode style : root.descendants("style")) {
        css += style.attribute("media") == u"print" ? QString() : style.text();
    }
    return css;
}

/// As LibreOffice marks a page's header and footer when it exports one.
bool isRunningText(XmlNode element)
{
    const QString title = element.attribute("title");
    return element.name() == "div" && (title == u"header" || title == u"footer");
}

class HtmlReader {
public:
    HtmlReader(const QString& html, bool keepsLines)
        : m_tree(htmlTree(html))
        , m_sheet(styleSheetOf(m_tree.root()))
        , m_keepsLines(keepsLines)
    {}

    Extract read()
    {
        visitChildren(m_tree.root(), {.color = Rgb()});
        return m_text.finish();
    }

private:
    void visitChildren(XmlNode parent, const Ink& ink)
    {
        qint64 next = parent.attribute("start").isEmpty() ? 1 : parent.attribute("start").toInt();
        for (const XmlNode node : parent.children()) {
            if (node.name().empty()) {
                addText(node.text(), ink);
                continue;
            }
            if (node.name() == "li") {
                next = node.attribute("value").isEmpty() ? next : node.attribute("value").toInt();
                m_text.beginListItem(parent.name() == "ol"
                                         ? numeral(next++, parent.attribute("type")) + u'.'
                                         : QString());
            }
            if (node.name() == "math") {
                addEquation(node, inkOf(node, ink));
            } else if (!node.isAnyOf({"title", "style", "script", "del", "rt", "svg", "select"})
                       && !isRunningText(node)) {
                visitElement(node, inkOf(node, ink));
            }
        }
    }

    void visitElement(XmlNode element, const Ink& ink)
    {
        const std::string_view name = element.name();
        const bool isBlock = element.isAnyOf(
            {"p",       "div",     "h1",     "h2",     "h3",     "h4",         "h5",      "h6",
             "ul",      "ol",      "li",     "dt",     "dd",     "blockquote", "pre",     "table",
             "section", "article", "header", "footer", "figure", "figcaption", "caption", "address",
             "main",    "aside",   "nav",    "hr",     "center"});
        const bool isCell = element.isAnyOf({"td", "th"});
        if (isBlock) {
            m_text.beginParagraph();
        } else if (isCell) {
            m_text.beginCell();
        } else if (name == "br") {
            m_text.breakLine();
        } else if (name == "img") {
            m_text.notePicture();
        }
        const bool outerKeepsLines = std::exchange(m_keepsLines, m_keepsLines || name == "pre");
        visitChildren(element, ink);
        m_keepsLines = outerKeepsLines;
        if (isBlock) {
            m_text.endParagraph();
        } else if (isCell) {
            m_text.endCell();
        } else if (name == "tr") {
            m_text.endRow();
        }
    }

    Ink inkOf(XmlNode element, Ink ink) const
    {
        ink.isConcealed = ink.isConcealed || !element.attribute("hidden").isNull()
                          || element.isAnyOf({"template", "noscript", "iframe"});
        if (const QString color = element.attribute(element.name() == "body" ? "text" : "color");
            !color.isEmpty()) {
            applyCssProperty(u"color"_s, color.toLower(), ink);
        }
        if (const QString color = element.attribute("bgcolor"); !color.isEmpty()) {
            applyCssProperty(u"background"_s, color.toLower(), ink);
        }
        if (const QString font = element.attribute("face"); !font.isEmpty()) {
            ink.alphabet = alphabetOfFont(font);
        }
        ink.isRaised = ink.isRaised || element.name() == "sup";
        ink.isStruck = ink.isStruck || element.isAnyOf({"s", "strike"});
        m_sheet.apply(element, ink);
        return ink;
    }

    void addEquation(XmlNode equation, const Ink& ink)
    {
        const auto isShown = [&](XmlNode element) {
            const Ink own = inkOf(element, ink);
            if (!own.isVisible()) {
                m_text.add(element.text(), own);
            }
            return own.isVisible();
        };
        m_text.addEquation(collapsedSpaces(linearEquation(equation, isShown)), ink);
    }

    void addText(const QString& text, const Ink& ink)
    {
        m_text.add(m_keepsLines ? text : collapsedSpaces(text), ink);
    }

    XmlTree m_tree;
    StyleSheet m_sheet;
    bool m_keepsLines;
    TextBuilder m_text;
};

} // namespace

Extract readHtml(const QString& html)
{
    return HtmlReader(html, false).read();
}

Extract readMarkdown(const QString& markdown)
{
    const QByteArray utf8 = markdown.toUtf8();
    QByteArray html;
    const auto collect = [](const MD_CHAR* text, MD_SIZE size, void* output) {
        // One link definition can be used any number of times.
        if (auto* bytes = static_cast<QByteArray*>(output);
            bytes->size() <= limits::textFileBytes) {
            bytes->append(text, size);
        }
    };
    // Essays indent their paragraphs, which are not code.
    md_html(utf8.constData(), MD_SIZE(utf8.size()), collect, &html,
            MD_FLAG_TABLES | MD_FLAG_NOINDENTEDCODEBLOCKS, 0);
    if (html.size() > limits::textFileBytes) {
        throw Unreadable::tooLong();
    }
    return HtmlReader(QString::fromUtf8(html), true).read();
}

QString declaredEncoding(const QByteArray& html)
{
    static const QRegularExpression declaration(uR"((?i)<meta[^>]+charset *= *["']?([\w-]+))"_s);
    return declaration.match(QString::fromLatin1(html.left(4096))).captured(1);
}

} // namespace pairmark
