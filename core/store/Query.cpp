#include "core/store/Query.h"

#include "core/base/Files.h"
#include "core/store/Checksums.h"

#include <QFileInfo>

#include <sqlite3.h>

namespace pairmark {
namespace {

/// A reader waits this long for a writer's commit, and a writer for readers.
constexpr int busyTimeoutMs = 30'000;

SQLite::Database connect(const QString& path)
{
    try {
        // Absolute, so that SQLite cannot take it for a URI or for ":memory:". Readers ask for
        // write access too: they may have to roll back the journal of a process that was killed.
        return {QFileInfo(path).absoluteFilePath().toStdString(),
                SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE | SQLite::OPEN_NOMUTEX, busyTimeoutMs};
    } catch (const SQLite::Exception&) {
        throw Error(Error::Kind::Storage,
                    Tr::tr("Cannot open %1; check that you may read it and write to its folder.")
                        .arg(shownPath(path)));
    }
}

} // namespace

Error notAProject(const QString& path)
{
    return inputError(Tr::tr("%1 is not a Pairmark project.").arg(shownPath(path)));
}

Error damagedProject(const QString& path)
{
    return {Error::Kind::Storage,
            Tr::tr("%1 is damaged; restore it from a copy.").arg(shownPath(path))};
}

Database::Database(const QString& path, QString shownAs)
    : m_path(std::move(shownAs))
    , m_connection(connect(path))
{
    addChecksumFunctions(handle());
    // The file may come from someone else, so its views and triggers get no special trust.
    execute("PRAGMA foreign_keys = ON; PRAGMA trusted_schema = OFF; PRAGMA cache_size = -65536; "
            "PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY");
}

void Database::execute(const char* sql)
{
    guarded([&] { m_connection.exec(sql); });
}

void Database::rollBackIfOpen() noexcept
{
    if (sqlite3_get_autocommit(m_connection.getHandle()) == 0) {
        m_connection.tryExec("ROLLBACK");
    }
}

void Database::require(int result) const
{
    if (result != SQLITE_OK) {
        throw explain(SQLite::Exception(sqlite3_errstr(result), result));
    }
}

SQLite::Statement& Database::prepared(const char* sql)
{
    return guarded([&]() -> SQLite::Statement& {
        return m_statements.try_emplace(sql, m_connection, sql).first->second;
    });
}

Error Database::explain(const SQLite::Exception& failure) const
{
    using Kind = Error::Kind;
    const QString path = shownPath(m_path);
    switch (failure.getErrorCode()) {
    case SQLITE_NOTADB:
        return notAProject(m_path);
    case SQLITE_CORRUPT:
        return damagedProject(m_path);
    case SQLITE_FULL:
        return {Kind::Storage, Tr::tr("The disk that holds %1 is full; free some space and try "
                                      "again, and nothing saved so far is lost.")
                                   .arg(path)};
    case SQLITE_IOERR:
        return {Kind::Storage, Tr::tr("The disk that holds %1 is full, over its quota or failing; "
                                      "nothing saved so far is lost.")
                                   .arg(path)};
    case SQLITE_READONLY:
    case SQLITE_CANTOPEN:
        return {Kind::Storage, Tr::tr("%1 or its folder is read-only.").arg(path)};
    case SQLITE_BUSY:
        return {Kind::Busy, Tr::tr("Another program keeps %1 locked.").arg(path)};
    default:
        // The format's version is known by now, so a part that is missing has been lost.
        if (const std::string_view cause = failure.what();
            cause.contains("no such ") || cause.contains("malformed JSON")) {
            return damagedProject(m_path);
        }
        return {Kind::Storage,
                Tr::tr("Cannot use %1: %2.").arg(path, QString::fromUtf8(failure.what()))};
    }
}

int Query::run()
{
    int changed = 0;
    recordWork(m_project,
               [&] { changed = m_database.guarded([this] { return m_statement.exec(); }); });
    return changed;
}

bool Query::next()
{
    return m_database.guarded([this] { return m_statement.executeStep(); });
}

void Query::read(int column, QString& text) const
{
    const SQLite::Column value = m_statement.getColumn(column);
    const char* utf8 = value.getText(); // Before the size, which the conversion may change.
    text = QString::fromUtf8(utf8, value.getBytes());
}

void Query::read(int column, QByteArray& blob) const
{
    const SQLite::Column value = m_statement.getColumn(column);
    const void* bytes = value.getBlob();
    blob = QByteArray(static_cast<const char*>(bytes), value.getBytes());
}

} // namespace pairmark
