#pragma once

#include "core/items/blinding/search/NameSpans.h"

namespace pairmark::blinding {

struct FoundNames {
    /// What the writer calls themselves, the surest first.
    std::vector<NameSpan> own;
    /// Others in the head or the tail that the text does not go on to discuss. One may be the
    /// writer's.
    std::vector<NameSpan> others;
};

/// Contact details must have been removed first, as their placeholders mark a letterhead. `known`
/// are names of the writer's, and `hints` is any text that may spell one, such as a file's name.
FoundNames findNames(const Words& words, const QStringList& known, const QString& hints);

/// As the text writes it.
QString textOf(const NameSpan& span, const Words& words);

} // namespace pairmark::blinding
