#include "core/formats/Xml.h"

#include "core/formats/Extract.h"

#include <pugixml.hpp>

namespace pairmark {
namespace {

std::string_view localName(std::string_view name)
{
    return name.substr(name.find(':') + 1);
}

struct DepthCheck final : pugi::xml_tree_walker {
    bool for_each(pugi::xml_node& /*node*/) override { return depth() < limits::markupDepth; }
};

void collect(pugi::xml_node parent, std::string_view name, std::size_t maxCount,
             std::vector<XmlNode>& found)
{
    for (pugi::xml_node node = parent.first_child(); node && found.size() < maxCount;
         node = node.next_sibling()) {
        if (localName(node.name()) == name) {
            found.emplace_back(node.internal_object());
        } else {
            collect(node, name, maxCount, found);
        }
    }
}

} // namespace

std::string_view XmlNode::name() const
{
    return localName(pugi::xml_node(m_node).name());
}

bool XmlNode::isAnyOf(std::initializer_list<std::string_view> names) const
{
    return std::ranges::find(names, name()) != names.end();
}

QString XmlNode::text() const
{
    QString text = QString::fromUtf8(pugi::xml_node(m_node).value());
    for (const pugi::xml_node child : pugi::xml_node(m_node)) {
        text += XmlNode(child.internal_object()).text();
    }
    return text;
}

QString XmlNode::attribute(std::string_view name) const
{
    const pugi::xml_attribute found = pugi::xml_node(m_node).find_attribute(
        [&](pugi::xml_attribute each) { return localName(each.name()) == name; });
    return found.empty() ? QString() : QString::fromUtf8(found.value());
}

XmlNode XmlNode::parent() const
{
    return XmlNode(pugi::xml_node(m_node).parent().internal_object());
}

std::vector<XmlNode> XmlNode::children() const
{
    std::vector<XmlNode> nodes;
    for (const pugi::xml_node child : pugi::xml_node(m_node)) {
        nodes.emplace_back(child.internal_object());
    }
    return nodes;
}

XmlNode XmlNode::child(std::string_view name) const
{
    const auto isNamed = [&](pugi::xml_node each) { return localName(each.name()) == name; };
    return XmlNode(pugi::xml_node(m_node).find_child(isNamed).internal_object());
}

std::vector<XmlNode> XmlNode::descendants(std::string_view name) const
{
    std::vector<XmlNode> found;
    collect(pugi::xml_node(m_node), name, found.max_size(), found);
    return found;
}

XmlNode XmlNode::descendant(std::string_view name) const
{
    std::vector<XmlNode> found;
    collect(pugi::xml_node(m_node), name, 1, found);
    return found.empty() ? XmlNode() : found.front();
}

XmlTree::XmlTree(QByteArray xml)
    : m_bytes(std::move(xml))
    , m_document(std::make_shared<pugi::xml_document>())
{
    if (!m_bytes.isEmpty()
        && !m_document->load_buffer_inplace(m_bytes.data(), std::size_t(m_bytes.size()),
                                            pugi::parse_default | pugi::parse_ws_pcdata)) {
        throw Unreadable::damaged();
    }
    if (DepthCheck check; !m_document->traverse(check)) {
        throw Unreadable::tooDeep();
    }
}

QHash<QString, XmlNode> XmlTree::index(std::string_view name, std::string_view key) const
{
    QHash<QString, XmlNode> nodes;
    for (const XmlNode node : root().descendants(name)) {
        nodes.insert(node.attribute(key), node);
    }
    return nodes;
}

XmlNode XmlTree::root() const
{
    return XmlNode(m_document->internal_object());
}

} // namespace pairmark
