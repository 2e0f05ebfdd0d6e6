#pragma once

#include "core/formats/Ink.h"
#include "core/formats/Xml.h"

#include <QStringList>

namespace pairmark {

/// Applies one property, if it is one of those that can hide text or change what it says.
void applyCssProperty(const QString& name, const QString& value, Ink& ink);

/// Each run of white space as one space, as HTML and OpenDocument show it.
QString collapsedSpaces(QString text);

/// As much of a page's style sheet as decides what can be seen: rules whose selectors are made of
/// tags, classes, ids and ancestors.
class StyleSheet {
public:
    explicit StyleSheet(QString css);

    /// Applies the rules that match the element, and then its own style.
    void apply(XmlNode element, Ink& ink) const;

private:
    struct Rule {
        std::vector<QStringList> path; ///< From the element outwards; each like {"p", ".a", "#b"}.
        int specificity = 0;
        QString declarations;
    };

    void addRule(const QString& selector, const QString& declarations);

    std::vector<Rule> m_rules;
};

} // namespace pairmark
