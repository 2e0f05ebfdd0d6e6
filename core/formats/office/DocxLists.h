#pragma once

#include "core/formats/Xml.h"

#include <QHash>
#include <QSet>

#include <map>
#include <optional>

namespace pairmark {

/// Word stores no list item's number, only the rules by which to count.
class DocxLists {
public:
    explicit DocxLists(QByteArray numberingPart);

    /// Counts a paragraph with this `numPr`. Empty for a bullet, and nothing if it has no marker.
    std::optional<QString> nextMarker(XmlNode numbering);

private:
    XmlTree m_tree;
    QHash<QString, XmlNode> m_lists;
    QHash<QString, XmlNode> m_styles;
    /// By style and depth. Lists of one style count on from each other, unless one says otherwise.
    QHash<QString, std::map<int, qint64>> m_numbers;
    QSet<std::pair<QString, int>> m_begun; ///< By list and depth.
};

} // namespace pairmark
