#pragma once

#include <QHash>
#include <QString>

#include <memory>
#include <string_view>
#include <vector>

namespace pugi {
class xml_document;
struct xml_node_struct;
} // namespace pugi

namespace pairmark {

/// How far a chain of styles is followed, since a document may make a loop of them.
inline constexpr int maxStyleDepth = 20;

/// An element or a piece of text. Names are without their namespace, so that a format's strict and
/// transitional forms read alike. A null node has no name, attributes or children.
class XmlNode {
public:
    explicit XmlNode(pugi::xml_node_struct* node = nullptr)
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
    pugi::xml_node_struct* m_node;
};

/// A parsed document. Entities are never expanded or fetched, and nesting is limited, so walking it
/// recursively is safe.
class XmlTree {
public:
    /// No bytes give an empty tree.
    explicit XmlTree(QByteArray xml);

    /// The node above the outermost element.
    XmlNode root() const;
    /// The elements of this name, by an attribute of theirs.
    QHash<QString, XmlNode> index(std::string_view name, std::string_view key) const;
    pugi::xml_document& document() { return *m_document; }

private:
    QByteArray m_bytes; ///< Which the nodes point into.
    std::shared_ptr<pugi::xml_document> m_document;
};

} // namespace pairmark
