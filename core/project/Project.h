#pragma once

#include <QString>

#include <functional>
#include <memory>
#include <optional>

class QLockFile;
class QTemporaryDir;

namespace pairmark {

class Database;
class Operation;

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
    /// A call inside another joins the outer one. Writes that are no part of an operation are taken
    /// for a judge's work, which cannot be undone; see Operation.h.
    void transact(const std::function<void()>& work);

    /// As transact(), for what only follows from the rest of the file and so is not a step to undo.
    void derive(const std::function<void()>& work);

    /// The target must not exist.
    void copyTo(const QString& path);

    Database& database() { return *m_database; }

private:
    friend class Operation;

    struct Transaction {
        bool isLogged = false; ///< Whether the log of edits already accounts for it.
        Operation* operation = nullptr;
    };

    void openOlderForReading();

    QString m_path;
    std::unique_ptr<QLockFile> m_lock;
    std::unique_ptr<QTemporaryDir> m_copyFolder;
    std::unique_ptr<Database> m_database;
    std::optional<Transaction> m_transaction;
};

/// A project is never replaced, because it may hold answers that were paid for.
void requireNoFileAt(const QString& path);

} // namespace pairmark
