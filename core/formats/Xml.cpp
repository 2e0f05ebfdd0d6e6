#include "core/formats/Xml.h"

#include "core/formats/Extract.h"

#include <libxml/HTMLparser.h>
#include <libxml/xmlreader.h>

namespace pairmark {
namespace {

constexpr int options =
    XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING | XML_PARSE_COMPACT;

std::string_view viewOf(const xmlChar* text)
{
    return text ? reinterpret_cast<const char*>(text) : "";
}

QString stringOf(const xmlChar* text)
{
    return QString::fromUtf8(viewOf(text).data());
}

bool isText(const xmlNode* node)
{
    return node->type == XML_TEXT_NODE || node->type == XML_CDATA_SECTION_NODE;
}

void ignoreError(void* /*context*/, const char* /*format*/, ...) {
} // NOLINT(modernize-avoid-variadic-functions)

void prepareParser()
{
    static const bool isReady = (xmlInitParser(), true);
    Q_UNUSED(isReady)
    // Encoding errors ignore the options, and would be printed. The handler is per thread.
    xmlSetGenericErrorFunc(nullptr, ignoreError);
    xmlResetLastError();
}

/// libxml2 has the same limit on depth as ours.
bool wasTooDeep()
{
    const xmlError* error = xmlGetLastError();
    return error && QByteArray(error->message).startsWith("Excessive depth");
}

void collect(XmlNode node, std::string_view name, std::vector<XmlNode>& found)
{
    for (const XmlNode child : node.children()) {
        child.name() == name ? found.push_back(child) : collect(child, name, found);
    }
}

} // namespace

std::string_view XmlNode::name() const
{
    return m_node && m_node->type == XML_ELEMENT_NODE ? viewOf(m_node->name) : "";
}

bool XmlNode::isAnyOf(std::initializer_list<std::string_view> names) const
{
    return std::ranges::find(names, name()) != names.end();
}

QString XmlNode::text() const
{
    QString text = m_node && isText(m_node) ? stringOf(m_node->content) : QString();
    for (const XmlNode child : children()) {
        text += child.text();
    }
    return text;
}

QString XmlNode::attribute(std::string_view name) const
{
    for (const xmlAttr* each = this->name().empty() ? nullptr : m_node->properties; each;
         each = each->next) {
        if (viewOf(each->name) == name) {
            return each->children && isText(each->children) ? stringOf(each->children->content)
                                                            : u""_s;
        }
    }
    return {};
}

XmlNode XmlNode::parent() const
{
    const bool hasParent = m_node && m_node->parent && m_node->parent->type == XML_ELEMENT_NODE;
    return XmlNode(hasParent ? m_node->parent : nullptr);
}

std::vector<XmlNode> XmlNode::children() const
{
    std::vector<XmlNode> nodes;
    for (const xmlNode* each = m_node ? m_node->children : nullptr; each; each = each->next) {
        if (each->type == XML_ELEMENT_NODE || isText(each)) {
            nodes.emplace_back(each);
        }
    }
    return nodes;
}

XmlNode XmlNode::child(std::string_view name) const
{
    const xmlNode* each = m_node ? m_node->children : nullptr;
    while (each && XmlNode(each).name() != name) {
        each = each->next;
    }
    return XmlNode(each);
}

std::vector<XmlNode> XmlNode::descendants(std::string_view name) const
{
    std::vector<XmlNode> found;
    collect(*this, name, found);
    return found;
}

XmlNode XmlNode::descendant(std::string_view name) const
{
    const std::vector<XmlNode> found = descendants(name);
    return found.empty() ? XmlNode() : found.front();
}

XmlTree::XmlTree(xmlDoc* document)
    : m_document(document, xmlFreeDoc)
{}

XmlTree::XmlTree(const QByteArray& xml)
    : XmlTree(static_cast<xmlDoc*>(nullptr))
{
    prepareParser();
    m_document.reset(xmlReadMemory(xml.constData(), int(xml.size()), nullptr, nullptr, options));
    if (!m_document && !xml.isEmpty()) {
        throw wasTooDeep() ? Unreadable::tooDeep() : Unreadable::damaged();
    }
}

XmlTree XmlTree::fromHtml(const QString& html)
{
    prepareParser();
    const QByteArray utf8 = html.toUtf8();
    XmlTree tree(htmlReadMemory(utf8.constData(), int(utf8.size()), nullptr, "UTF-8",
                                options | HTML_PARSE_RECOVER | HTML_PARSE_IGNORE_ENC));
    // The parser forgives everything else, but would silently stop here.
    if (wasTooDeep()) {
        throw Unreadable::tooDeep();
    }
    return tree;
}

XmlNode XmlTree::root() const
{
    return XmlNode(reinterpret_cast<const xmlNode*>(m_document.get()));
}

void forEachElement(const QByteArray& xml, std::string_view name,
                    const std::function<void(XmlNode)>& use)
{
    prepareParser();
    const std::unique_ptr<xmlTextReader, void (*)(xmlTextReader*)> reader(
        xmlReaderForMemory(xml.constData(), int(xml.size()), nullptr, nullptr, options),
        xmlFreeTextReader);
    int status = xml.isEmpty() ? 0 : xmlTextReaderRead(reader.get());
    while (status == 1) {
        const bool isWanted = xmlTextReaderNodeType(reader.get()) == XML_READER_TYPE_ELEMENT
                              && viewOf(xmlTextReaderConstLocalName(reader.get())) == name;
        if (isWanted) {
            use(XmlNode(xmlTextReaderExpand(reader.get())));
        }
        status = isWanted ? xmlTextReaderNext(reader.get()) : xmlTextReaderRead(reader.get());
    }
    if (status != 0) {
        throw Unreadable::damaged();
    }
}

} // namespace pairmark
