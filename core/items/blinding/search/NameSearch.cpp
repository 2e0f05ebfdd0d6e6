#include "core/items/blinding/search/NameSearch.h"

#include "core/items/blinding/search/NameLedger.h"

namespace pairmark::blinding {

FoundNames findNames(const Words& words, const QStringList& known, const QString& hints)
{
    return withPlacedNames(withCuedNames({words, known, hints})).found();
}

QString textOf(const NameSpan& span, const Words& words)
{
    return words.text().sliced(words.start(span.first),
                               words.end(span.last) - words.start(span.first));
}

} // namespace pairmark::blinding
