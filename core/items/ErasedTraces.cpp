#include "core/items/ErasedTraces.h"

#include "core/base/Files.h"
#include "core/items/blinding/Words.h"
#include "core/items/people/Grouping.h"
#include "core/items/people/PartClues.h"
#include "core/store/Query.h"
#include "core/store/Texts.h"

#include <ranges>

namespace pairmark {

ErasedTraces::ErasedTraces(Project& project)
    : m_project(project)
    , m_salt(project.identity())
    , m_traces(Query(project, "SELECT digest FROM erased_traces").all<QByteArray>()
               | std::ranges::to<QSet<QByteArray>>())
{}

void ErasedTraces::add(const Item& item, const QStringList& nameParts, bool isIdentifierAName)
{
    QByteArrayList traces = tracesOf(item) << tracesOf(readParts(m_project, item.id))
                                           << traceOf({u"identifier"_s, item.identifier});
    if (item.name.isEmpty() && !isIdentifierAName) {
        traces.removeAll(traceOf({u"name"_s, item.identifier, item.name}));
    }
    for (const QString& part : nameParts) {
        traces << traceOf({u"part"_s, part});
    }
    for (const TextId text :
         Query(m_project, "SELECT text FROM item_texts WHERE item = ?", item.id).all<TextId>()) {
        traces << traceOf(
            {nameParts.isEmpty() ? u"text"_s : u"signed text"_s, readText(m_project, text)});
    }
    for (const QByteArray& trace : std::as_const(traces)) {
        Query(m_project, "INSERT OR IGNORE INTO erased_traces VALUES (?)", trace).run();
        m_traces.insert(trace);
    }
}

bool ErasedTraces::matches(const Item& item, const QString& text) const
{
    if (m_traces.isEmpty()) {
        return false;
    }
    QByteArrayList traces = tracesOf(item) << traceOf({u"text"_s, text});
    // The same text under another name and id is a copy, which somebody else has handed in.
    if (item.name.isEmpty() || hasIdentifier(item.identifier)
        || std::ranges::any_of(blinding::foldedWords(item.name),
                               std::bind_front(&ErasedTraces::hasNamePart, this))) {
        traces << traceOf({u"signed text"_s, text});
    }
    return std::ranges::any_of(
        traces, [this](const QByteArray& trace) { return m_traces.contains(trace); });
}

bool ErasedTraces::matchesAny(const ItemParts& parts) const
{
    return !m_traces.isEmpty()
           && std::ranges::any_of(tracesOf(parts), [this](const QByteArray& trace) {
                  return m_traces.contains(trace);
              });
}

bool ErasedTraces::hasNamePart(const QString& foldedWord) const
{
    return m_traces.contains(traceOf({u"part"_s, foldedWord}));
}

bool ErasedTraces::hasIdentifier(const QString& identifier) const
{
    return !m_traces.isEmpty() && m_traces.contains(traceOf({u"identifier"_s, identifier}));
}

QByteArray ErasedTraces::traceOf(const QStringList& facts) const
{
    return sha256((m_salt + facts.join(QChar::Null)).toUtf8()).first(16);
}

/// An identifier alone may be somebody else's in another file, and a row's number in the same one.
QByteArrayList ErasedTraces::tracesOf(const Item& item) const
{
    QByteArrayList traces;
    if (!item.isNumbered && !item.source.isEmpty()) {
        traces << traceOf({u"source"_s, item.identifier, item.source});
    }
    return traces << traceOf({u"name"_s, item.identifier, item.name});
}

QByteArrayList ErasedTraces::tracesOf(const ItemParts& parts) const
{
    QByteArrayList traces;
    for (const Part& part : parts) {
        if (!part.label.isEmpty()) {
            traces << traceOf({u"source"_s, part.label, part.source});
        }
        for (const QString& clue : {part.email, wordingOf(part.text)}) {
            if (const QString name = nameKey(part.writer); !name.isEmpty() && !clue.isEmpty()) {
                traces << traceOf({u"person"_s, name, clue});
            }
        }
    }
    return traces;
}

int countErasures(Project& project)
{
    return Query(project, "SELECT count(*) FROM erasures").first<int>().value_or(0);
}

} // namespace pairmark
