#include "core/project/Erasure.h"

#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/project/Query.h"
#include "core/project/Settings.h"
#include "core/project/Texts.h"

#include <map>
#include <ranges>

namespace pairmark {

void eraseItems(Project& project, const std::vector<ItemId>& items)
{
    project.transact([&] {
        project.database().execute("CREATE TEMP TABLE erased_items (id INTEGER PRIMARY KEY)");
        Query(project, "INSERT OR IGNORE INTO erased_items SELECT value FROM json_each(?)",
              jsonText(items))
            .run();
        project.database().execute(readFile(u":/erase.sql"_s).constData());
    });
}

void rewriteNotes(Project& project, const std::function<QString(const Note&)>& rewrite)
{
    static constexpr std::array<std::pair<const char*, const char*>, 8> columns{
        {{"SELECT id, reason, item, 1 FROM overrides",
          "UPDATE overrides SET reason = ? WHERE id = ?"},
         {"SELECT id, body, item, 0 FROM feedback", "UPDATE feedback SET body = ? WHERE id = ?"},
         {"SELECT id, detail, item, 0 FROM concerns",
          "UPDATE concerns SET detail = ? WHERE id = ?"},
         {"SELECT id, name, 0, 0 FROM wordings",
          "UPDATE wordings SET name = ?, folded_name = hex(randomblob(16)) WHERE id = ?"},
         {"SELECT id, description, 0, 0 FROM wordings",
          "UPDATE wordings SET description = ? WHERE id = ?"},
         {"SELECT id, description, 0, 0 FROM features WHERE origin = 'discovered'",
          "UPDATE features SET description = ? WHERE id = ?"},
         {"SELECT id, low, 0, 0 FROM features WHERE origin = 'discovered'",
          "UPDATE features SET low = ? WHERE id = ?"},
         {"SELECT id, high, 0, 0 FROM features WHERE origin = 'discovered'",
          "UPDATE features SET high = ? WHERE id = ?"}}};
    for (const auto& [select, update] : columns) {
        std::map<qint64, QString> changed;
        for (Query query(project, select); query.next();) {
            const auto before = query.get<QString>(1);
            if (QString after = rewrite({before, query.get<ItemId>(2), query.get<bool>(3)});
                after != before) {
                changed[query.get<qint64>(0)] = std::move(after);
            }
        }
        for (const auto& [id, text] : changed) {
            Query(project, update, text, id).run();
        }
    }
}

ErasedTraces::ErasedTraces(Project& project)
    : m_project(project)
    , m_salt(projectIdentity(project))
    , m_traces(Query(project, "SELECT digest FROM erased_traces").all<QByteArray>()
               | std::ranges::to<QSet<QByteArray>>())
{}

void ErasedTraces::add(const Item& item, const QStringList& nameParts, bool isIdentifierAName)
{
    QByteArrayList traces = tracesOf(item) << traceOf({u"identifier"_s, item.identifier});
    if (item.name.isEmpty() && !isIdentifierAName) {
        traces.removeAll(traceOf({u"name"_s, item.identifier, item.name}));
    }
    for (const QString& part : nameParts) {
        traces << traceOf({u"part"_s, part});
    }
    for (const TextId text :
         Query(m_project, "SELECT text FROM item_texts WHERE item = ?", item.id).all<TextId>()) {
        traces << traceOf({u"text"_s, readText(m_project, text)});
    }
    for (const QByteArray& trace : std::as_const(traces)) {
        Query(m_project, "INSERT OR IGNORE INTO erased_traces VALUES (?)", trace).run();
        m_traces.insert(trace);
    }
}

bool ErasedTraces::matches(const Item& item, const QString& text) const
{
    return !m_traces.isEmpty()
           && std::ranges::any_of(
               tracesOf(item) << traceOf({u"text"_s, text}),
               [this](const QByteArray& trace) { return m_traces.contains(trace); });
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

void compact(Project& project)
{
    project.database().execute("VACUUM");
}

int countErasures(Project& project)
{
    return Query(project, "SELECT count(*) FROM erasures").first<int>().value_or(0);
}

} // namespace pairmark
