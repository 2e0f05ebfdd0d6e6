#pragma once

#include <QString>

#include <functional>
#include <memory>
#include <string_view>
#include <vector>

struct _xmlDoc;  // NOLINT(bugprone-reserved-identifier): libxml2's
struct _xmlNode; // NOLINT(bugprone-reserved-identifier)

namespace pairmark {

/// An element or a piece of text. Names are without their namespace, so that a format's strict and
/// transitional forms read alike. A null node has no name, attributes or children.
class XmlNode {
public:
    explicit XmlNode(const _xmlNode* node = nullptr)
        : m_node(node)
    {}

    explicit operator bool() const { return m_node != nullptr; }

    /// Empty for text.
    std::string_view name() const;
    bool isAnyOf(std::initializer_list<std::string_view> names) const;
    /// All the text in it, at any depth.
    QString text() const;
    /// Null if there is no such attribute.
    QString attribute(std::string_view name) const;

    XmlNode parent() const;
    std::vector<XmlNode> children() const;
    XmlNode child(std::string_view name) const;
    /// In document order, without looking inside those found.
    std::vector<XmlNode> descendants(std::string_view name) const;
    XmlNode descendant(std::string_view name) const;

private:
    const _xmlNode* m_node;
};

/// A parsed document. Entities are never expanded or fetched, and nesting is limited, so walking it
/// recursively is safe.
class XmlTree {
public:
    /// No bytes give a null root.
    explicit XmlTree(const QByteArray& xml);
    static XmlTree fromHtml(const QString& html);

    /// The node above the outermost element.
    XmlNode root() const;

private:
    explicit XmlTree(_xmlDoc* document);

    std::unique_ptr<_xmlDoc, void (*)(_xmlDoc*)> m_document;
};

/// For documents too large to hold as a tree.
void forEachElement(const QByteArray& xml, std::string_view name,
                    const std::function<void(XmlNode)>& use);

} // namespace pairmark
