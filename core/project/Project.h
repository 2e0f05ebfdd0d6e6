#pragma once

#include <QString>

#include <functional>
#include <memory>

class QLockFile;

namespace pairmark {

class Database;

/// An open project file, for use on one thread. The other headers in this folder read and write
/// what is in it.
class Project {
public:
    enum class Access {
        Read,  ///< Works while another process writes.
        Write, ///< One process at a time.
        Create ///< As Write, and makes the file if it is missing.
    };

    Project(const QString& path, Access access);
    ~Project();
    Q_DISABLE_COPY_MOVE(Project)

    const QString& path() const { return m_path; }
    bool isWritable() const { return m_lock != nullptr; }

    /// Runs `work` on one unchanging view of the file, and keeps all of its writes or none.
    /// A call inside another joins the outer one.
    void transact(const std::function<void()>& work);

    /// The target must not exist.
    void copyTo(const QString& path);

    Database& database() { return *m_database; }

private:
    QString m_path;
    std::unique_ptr<QLockFile> m_lock;
    std::unique_ptr<Database> m_database;
    bool m_inTransaction = false;
};

/// A project is never replaced, because it may hold answers that were paid for.
void requireNoFileAt(const QString& path);

} // namespace pairmark
