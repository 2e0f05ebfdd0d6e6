#include "core/store/Recorder.h"

#include "core/store/Parts.h"
#include "core/store/Query.h"

#include <QScopeGuard>

#include <sqlite3.h>

#include <map>
#include <ranges>

namespace pairmark {

namespace {

template <typename Part>
bool dependsOnColumnOf(const std::string& table)
{
    return std::ranges::any_of(
        registered<Part>() | std::views::transform(&Part::inputs) | std::views::join,
        [&](std::string_view input) { return input.starts_with(table + '.'); });
}

/// `make` is one of SQLite's functions that hand over a changeset.
QByteArray changesetFrom(const Database& database, const auto& make)
{
    int size = 0;
    void* bytes = nullptr;
    const auto release = qScopeGuard([&] { sqlite3_free(bytes); });
    database.require(make(&size, &bytes));
    return {static_cast<const char*>(bytes), size};
}

bool isSet(sqlite3_value* value)
{
    const int type = sqlite3_value_type(value);
    return type != SQLITE_NULL && (type != SQLITE_INTEGER || sqlite3_value_int64(value) != 0);
}

void addColumns(Changes& changes, QByteArray& changeset, Project& project)
{
    sqlite3_changeset_iter* row = nullptr;
    project.database().require(
        sqlite3changeset_start(&row, int(changeset.size()), changeset.data()));
    const auto release = qScopeGuard([&] { sqlite3changeset_finalize(row); });
    std::map<std::string, std::set<int>> changed;
    while (sqlite3changeset_next(row) == SQLITE_ROW) {
        const char* table = nullptr;
        int count = 0;
        int action = 0;
        sqlite3changeset_op(row, &table, &count, &action, nullptr);
        const auto valueAt = [row](int column, bool isOld) {
            sqlite3_value* value = nullptr;
            (isOld ? sqlite3changeset_old : sqlite3changeset_new)(row, column, &value);
            return value;
        };
        if (std::string_view(table) == "settings") {
            const auto* name = sqlite3_value_text(valueAt(0, action != SQLITE_INSERT));
            changes.columns.insert(std::string("settings.") + reinterpret_cast<const char*>(name));
            continue;
        }
        std::set<int>& columns = changed[table];
        for (int column = 0; column < count; ++column) {
            sqlite3_value* value = valueAt(column, action == SQLITE_DELETE);
            if (value && (action == SQLITE_UPDATE || isSet(value))) {
                columns.insert(column);
            }
        }
    }
    for (const auto& [table, columns] : changed) {
        const auto names =
            Query(project, "SELECT ?1 || '.' || name FROM pragma_table_info(?1)", table)
                .all<std::string>();
        std::ranges::for_each(columns,
                              [&](int column) { changes.columns.insert(names.at(column)); });
    }
}

} // namespace

Recorder::Recorder(Project& project, bool isForUndo)
    : m_project(project)
    , m_isForUndo(isForUndo)
    , m_outsideUndo(Query(project, "SELECT name FROM outside_undo").all<std::string>())
{
    const Database& database = project.database();
    database.require(sqlite3session_create(database.handle(), "main", std::out_ptr(m_session)));
    const auto filter = [](void* self, const char* table) {
        return int(static_cast<Recorder*>(self)->tracksRowsOf(table));
    };
    sqlite3session_table_filter(m_session.get(), filter, this);
}

void Recorder::addTo(Changes& changes, QByteArray& rows) const
{
    QByteArray own = changesetFrom(m_project.database(),
                                   std::bind_front(sqlite3session_changeset, m_session.get()));
    changes.columns.insert_range(m_untracked);
    addColumns(changes, own, m_project);
    if (m_isForUndo && !own.isEmpty()) {
        rows = rows.isEmpty()
                   ? own
                   : changesetFrom(m_project.database(),
                                   std::bind_front(sqlite3changeset_concat, int(rows.size()),
                                                   rows.data(), int(own.size()), own.data()));
    }
}

void Recorder::Deleter::operator()(sqlite3_session* session) const
{
    sqlite3session_delete(session);
}

/// SQLite asks whenever a row changes in a table that it is not tracking.
bool Recorder::tracksRowsOf(const char* table)
{
    // The log of changes is not itself one.
    if (m_untracked.contains(table) || std::string_view(table) == "edits") {
        return false;
    }
    const bool tracks = m_isForUndo
                            ? !std::ranges::contains(m_outsideUndo, std::string_view(table))
                            : dependsOnColumnOf<Follower>(table) || dependsOnColumnOf<Cache>(table);
    if (!tracks) {
        m_untracked.emplace(table);
    }
    return tracks;
}

} // namespace pairmark
