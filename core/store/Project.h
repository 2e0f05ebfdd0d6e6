#pragma once

#include "core/store/Changes.h"

#include <QString>

#include <memory>

class QLockFile;
class QTemporaryDir;

namespace pairmark {

class Database;
class Transaction;

/// An open project file, for use on one thread. Operation.h says how it is changed.
class Project {
public:
    enum class Access {
        Read,  ///< Works while another process writes, and cannot write itself.
        Write, ///< One process at a time.
        Create ///< As Write, and makes the file if it is missing.
    };

    Project(const QString& path, Access access);
    ~Project();
    Q_DISABLE_COPY_MOVE(Project)

    const QString& path() const { return m_path; }
    bool isWritable() const { return m_isWritable; }

    /// A random name that copies of this project share with no other project.
    QString identity();
    /// Every change gives the file another.
    qint64 revision();
    /// Since it was opened.
    const Changes& changes() const { return m_changes; }

    /// The target must not exist.
    void copyTo(const QString& path);

    Database& database() { return *m_database; }

private:
    friend class Transaction;

    void openForReading();
    bool migrateInPlace();
    void switchToCopy();

    QString m_path;
    std::unique_ptr<QLockFile> m_lock;
    std::unique_ptr<QTemporaryDir> m_copyFolder;
    std::unique_ptr<Database> m_database;
    bool m_isWritable = true;
    Transaction* m_transaction = nullptr;
    Changes m_changes;
};

/// A project is never replaced, because it may hold answers that were paid for.
void requireNoFileAt(const QString& path);

} // namespace pairmark
