#include "core/formats/office/DocxLists.h"

#include "core/base/Tr.h"
#include "core/formats/notation/Numerals.h"

namespace pairmark {
namespace {

XmlNode atDepth(XmlNode parent, std::string_view name, int depth)
{
    for (const XmlNode node : parent.children()) {
        if (node.name() == name && node.attribute("ilvl").toInt() == depth) {
            return node;
        }
    }
    return XmlNode();
}

QString numeralAt(XmlNode level, qint64 number)
{
    static const QHash<QString, QString> styles{{u"lowerLetter"_s, u"a"_s},
                                                {u"upperLetter"_s, u"A"_s},
                                                {u"lowerRoman"_s, u"i"_s},
                                                {u"upperRoman"_s, u"I"_s}};
    return numeral(number, styles.value(level.child("numFmt").attribute("val")));
}

int valueOr(XmlNode property, int usual)
{
    return property ? property.attribute("val").toInt() : usual;
}

} // namespace

DocxLists::DocxLists(QByteArray numberingPart)
    : m_tree(std::move(numberingPart))
    , m_lists(m_tree.index("num", "numId"))
    , m_styles(m_tree.index("abstractNum", "abstractNumId"))
{}

std::optional<QString> DocxLists::nextMarker(XmlNode numbering)
{
    constexpr int deepest = 8;
    constexpr qsizetype longestPattern = 40;
    const QString id = numbering.child("numId").attribute("val");
    const XmlNode list = m_lists.value(id);
    if (!list) {
        return std::nullopt;
    }
    const QString style = list.child("abstractNumId").attribute("val");
    const auto levelAt = [&](int depth) {
        const XmlNode own = atDepth(list, "lvlOverride", depth).child("lvl");
        return own ? own : atDepth(m_styles.value(style), "lvl", depth);
    };
    const int depth = std::clamp(valueOr(numbering.child("ilvl"), 0), 0, deepest);
    const XmlNode level = levelAt(depth);
    const XmlNode restart = atDepth(list, "lvlOverride", depth).child("startOverride");

    std::map<int, qint64>& numbers = m_numbers[style];
    const bool restarts = restart && !m_begun.contains({id, depth});
    m_begun.insert({id, depth});
    numbers.erase(restarts ? numbers.lower_bound(depth) : numbers.upper_bound(depth),
                  numbers.end());
    ++numbers.try_emplace(depth, qint64(valueOr(restart, valueOr(level.child("start"), 1))) - 1)
          .first->second;

    const QString format = level.child("numFmt").attribute("val");
    if (format == u"none" || format == u"bullet") {
        return format == u"none" ? std::nullopt : std::optional(QString());
    }
    QString marker = level.child("lvlText").attribute("val").left(longestPattern).trimmed();
    marker = marker.isEmpty() ? u'%' + QString::number(depth + 1) + u'.' : marker;
    for (int outer = 0; outer <= depth; ++outer) {
        const qint64 number =
            numbers.contains(outer) ? numbers[outer] : valueOr(levelAt(outer).child("start"), 1);
        marker.replace(u'%' + QString::number(outer + 1), numeralAt(levelAt(outer), number));
    }
    return marker;
}

} // namespace pairmark
