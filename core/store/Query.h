#pragma once

// Each subject keeps its SQL to itself, behind typed reads and writes.

#include "core/base/Error.h"
#include "core/store/Operation.h"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>

#include <optional>
#include <unordered_map>
#include <unordered_set>

namespace pairmark {

Error notAProject(const QString& path);
Error damagedProject(const QString& path);

/// The connection. It keeps statements prepared, and turns SQLite's errors into ours.
class Database {
public:
    /// Errors name `shownAs`, which differs from `path` for a temporary copy.
    Database(const QString& path, QString shownAs);

    void execute(const char* sql);
    void tryExecute(const char* sql) noexcept { m_connection.tryExec(sql); }
    void rollBackIfOpen() noexcept;
    sqlite3* handle() const { return m_connection.getHandle(); }
    /// Throws unless this result of SQLite's own API is a success.
    void require(int result) const;
    /// The ids of the texts that have matched their digests, which need not be worked out again.
    std::unordered_set<qint64>& checkedTexts() { return m_checkedTexts; }

private:
    friend class Query;

    SQLite::Statement& prepared(const char* sql);
    Error explain(const SQLite::Exception& failure) const;

    template <typename Work>
    decltype(auto) guarded(Work work) const
    {
        try {
            return work();
        } catch (const SQLite::Exception& failure) {
            throw explain(failure);
        }
    }

    QString m_path;
    SQLite::Database m_connection;
    std::unordered_map<const char*, SQLite::Statement> m_statements;
    std::unordered_set<qint64> m_checkedTexts;
};

/// One run of a statement. `sql` must be a literal: its address is the key to the prepared form.
class Query {
public:
    template <typename... Values>
    Query(Project& project, const char* sql, const Values&... values)
        : m_project(project)
        , m_database(project.database())
        , m_statement(m_database.prepared(sql))
    {
        [[maybe_unused]] int index = 0;
        (bind(++index, values), ...);
    }
    ~Query() { m_statement.tryReset(); }
    Q_DISABLE_COPY_MOVE(Query)

    /// Returns the number of rows changed.
    int run();

    /// Runs an INSERT, and returns the new row's id.
    template <typename Id>
    Id insert()
    {
        Id id{};
        recordWork(m_project, [&] {
            run();
            id = Id(m_database.m_connection.getLastInsertRowid());
        });
        return id;
    }

    bool next();

    template <typename T>
    T get(int column) const
    {
        T value{};
        read(column, value);
        return value;
    }

    /// Reads the row's columns, in order, into the arguments.
    template <typename... Fields>
    void into(Fields&... fields) const
    {
        int column = 0;
        (read(column++, fields), ...);
    }

    /// The first column of the first row.
    template <typename T>
    std::optional<T> first()
    {
        return next() ? get<std::optional<T>>(0) : std::nullopt;
    }

    /// The first column of every row.
    template <typename T>
    std::vector<T> all()
    {
        std::vector<T> values;
        while (next()) {
            values.push_back(get<T>(0));
        }
        return values;
    }

private:
    template <typename T>
    static constexpr bool isInteger = std::is_integral_v<T> || std::is_enum_v<T>;

    void bind(int index, const QString& text) { m_statement.bind(index, text.toStdString()); }
    void bind(int index, const std::string& text) { m_statement.bind(index, text); }
    void bind(int index, const char* text) { m_statement.bind(index, text); }
    void bind(int index, const QByteArray& blob)
    {
        m_statement.bind(index, blob.constData(), int(blob.size()));
    }
    void bind(int index, double number) { m_statement.bind(index, number); }

    template <typename T>
        requires isInteger<T>
    void bind(int index, T number)
    {
        m_statement.bind(index, static_cast<int64_t>(number));
    }

    template <typename T>
    void bind(int index, const std::optional<T>& value)
    {
        value ? bind(index, *value) : m_statement.bind(index);
    }

    void read(int column, QString& text) const;
    void read(int column, std::string& text) const
    {
        text = m_statement.getColumn(column).getString();
    }
    void read(int column, QByteArray& blob) const;
    void read(int column, double& number) const
    {
        number = m_statement.getColumn(column).getDouble();
    }

    template <typename T>
        requires isInteger<T>
    void read(int column, T& number) const
    {
        number = static_cast<T>(m_statement.getColumn(column).getInt64());
    }

    template <typename T>
    void read(int column, std::optional<T>& value) const
    {
        value = m_statement.isColumnNull(column) ? std::nullopt : std::optional(get<T>(column));
    }

    Project& m_project;
    Database& m_database;
    SQLite::Statement& m_statement;
};

/// The words under which an enum's values are stored, in the enum's order.
template <typename Enum, std::size_t Size>
struct StoredNames {
    std::array<const char*, Size> names;

    const char* of(Enum value) const { return names.at(std::size_t(value)); }

    Enum parse(const std::string& name) const
    {
        // A CHECK constraint keeps other words out of the column.
        return Enum(std::size_t(std::ranges::find(names, name) - names.begin()) % Size);
    }
};

} // namespace pairmark
