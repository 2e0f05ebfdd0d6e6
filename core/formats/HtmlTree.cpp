#include "core/formats/HtmlTree.h"

#include "core/formats/Extract.h"

#include <libxml/HTMLparser.h>
#include <pugixml.hpp>

namespace pairmark {
namespace {

const char* charactersOf(const xmlChar* text)
{
    return text ? reinterpret_cast<const char*>(text) : "";
}

void copyInto(pugi::xml_node parent, const xmlNode* first, int depth)
{
    // Just past this depth, the parser would silently stop.
    if (depth >= limits::markupDepth) {
        throw Unreadable::tooDeep();
    }
    for (const xmlNode* node = first; node; node = node->next) {
        if (node->type == XML_TEXT_NODE || node->type == XML_CDATA_SECTION_NODE) {
            parent.append_child(pugi::node_pcdata).set_value(charactersOf(node->content));
        } else if (node->type == XML_ELEMENT_NODE) {
            pugi::xml_node element = parent.append_child(charactersOf(node->name));
            for (const xmlAttr* each = node->properties; each; each = each->next) {
                element.append_attribute(charactersOf(each->name))
                    .set_value(charactersOf(each->children ? each->children->content : nullptr));
            }
            copyInto(element, node->children, depth + 1);
        }
    }
}

} // namespace

XmlTree htmlTree(const QString& html)
{
    // This must precede any use from several threads.
    [[maybe_unused]] static const bool isReady = (xmlInitParser(), true);
    const QByteArray utf8 = html.toUtf8();
    const std::unique_ptr<xmlDoc, void (*)(xmlDoc*)> page(
        htmlReadMemory(utf8.constData(), int(utf8.size()), nullptr, "UTF-8",
                       HTML_PARSE_RECOVER | HTML_PARSE_IGNORE_ENC | HTML_PARSE_NONET
                           | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING),
        xmlFreeDoc);
    XmlTree tree({});
    copyInto(tree.document(), page ? page->children : nullptr, 0);
    return tree;
}

} // namespace pairmark
