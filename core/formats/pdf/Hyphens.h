#pragma once

#include "core/formats/pdf/Page.h"

#include <QSet>

namespace pairmark::pdf {

/// Tells the hyphens that a typesetter put at the ends of lines from the writer's own. There is no
/// dictionary: the evidence is how the document spells the word elsewhere, and what made it.
class Hyphens {
public:
    Hyphens(const std::vector<Line>& lines, const QString& producer);

    /// Whether the hyphen that ends `line` should go when `next` is joined to it.
    bool splitsWord(const QString& line, const QString& next) const;

private:
    QSet<QString> m_words;
    bool m_isHyphenated = true;
};

} // namespace pairmark::pdf
