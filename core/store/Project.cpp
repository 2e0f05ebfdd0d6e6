#include "core/store/Project.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/Monitor.h"
#include "core/store/Migrations.h"
#include "core/store/Operation.h"
#include "core/store/Parts.h"
#include "core/store/Query.h"

#include <QDir>
#include <QLockFile>
#include <QScopeGuard>
#include <QTemporaryDir>

#include <sqlite3.h>

namespace pairmark {
namespace {

Error noTemporaryFolder()
{
    return {Error::Kind::Storage,
            Tr::tr("Cannot write to the temporary folder %1.").arg(shownPath(QDir::tempPath()))};
}

/// The lock lies in the temporary folder: beside the project it would be synced to other machines,
/// which cannot tell when its owner has died.
std::unique_ptr<QLockFile> lockForWriting(const QFileInfo& file)
{
    const QString realPath = file.exists()
                                 ? file.canonicalFilePath()
                                 : QDir(file.dir().canonicalPath()).filePath(file.fileName());
    const QString digest = QString::fromLatin1(sha256(realPath.toUtf8()).first(12).toHex());
    auto lock =
        std::make_unique<QLockFile>(QDir::temp().filePath(u"pairmark-%1.lock"_s.arg(digest)));
    lock->setStaleLockTime(0); // A run may take days; only a dead owner makes the lock stale.
    // A lock that names no owner is from one that was killed as it took it. It cannot be removed
    // from under a live one.
    const auto isOwnerless = [&] { return !lock->getLockInfo(nullptr, nullptr, nullptr); };
    if (lock->tryLock(0) || (isOwnerless() && lock->removeStaleLockFile() && lock->tryLock(0))) {
        return lock;
    }
    if (lock->error() == QLockFile::LockFailedError) {
        throw Error(Error::Kind::Busy,
                    Tr::tr("Another Pairmark is working on %1; wait for it to finish, or stop it.")
                        .arg(shownPath(file.filePath())));
    }
    throw noTemporaryFolder();
}

bool isLocked(const QFileInfo& file)
try {
    return lockForWriting(file) == nullptr;
} catch (const Error&) {
    return true;
}

} // namespace

Project::Project(const QString& path, Access access)
    : m_path(path)
{
    const QFileInfo file(path);
    if (!file.exists() && access != Access::Create) {
        throw inputError(Tr::tr("The project %1 does not exist.").arg(shownPath(path)));
    }
    if (!file.dir().exists()) {
        throw inputError(Tr::tr("The folder %1 does not exist.").arg(shownPath(file.path())));
    }
    if (file.exists() && (!file.isFile() || (file.size() == 0 && access != Access::Create))) {
        throw notAProject(path);
    }
    if (access != Access::Read) {
        m_lock = lockForWriting(file);
    }
    m_database = std::make_unique<Database>(path, path);
    if (access == Access::Read) {
        openForReading();
        return;
    }
    migrate(*this, builtInMigrations());
    m_changes.from = m_changes.to = revision();
    catchUp(*this);
}

Project::~Project() = default;

/// An older file is migrated. If that cannot be done, or a killed run has left arrears, the reader
/// gets a temporary copy. Those of a run that is still at work are that run's to settle.
void Project::openForReading()
{
    const auto owes = [this](const Arrears& arrears) { return arrears.exist(*this); };
    if (isUpToDate(*this, builtInMigrations())
            ? std::ranges::any_of(registered<Arrears>(), owes) && !isLocked(QFileInfo(m_path))
            : !migrateInPlace()) {
        switchToCopy();
    }
    m_isWritable = false;
    m_database->execute("PRAGMA query_only = ON");
}

bool Project::migrateInPlace()
try {
    const std::unique_ptr<QLockFile> lock = lockForWriting(QFileInfo(m_path));
    migrate(*this, builtInMigrations());
    Monitor quiet;
    prepareForReaders(*this, quiet);
    return true;
} catch (const Error&) {
    return false;
}

void Project::switchToCopy()
{
    m_copyFolder = std::make_unique<QTemporaryDir>();
    if (!m_copyFolder->isValid()) {
        throw noTemporaryFolder();
    }
    const QString copy = m_copyFolder->filePath(u"copy.pairmark"_s);
    copyTo(copy);
    m_database = std::make_unique<Database>(copy, m_path);
    migrate(*this, builtInMigrations(), Backup::None);
    catchUp(*this);
}

QString Project::identity()
{
    return Query(*this, "SELECT value FROM settings WHERE name = 'identity'")
        .first<QString>()
        .value_or(QString());
}

qint64 Project::revision()
{
    return Query(*this, "SELECT value FROM revision").first<qint64>().value_or(0);
}

void Project::copyTo(const QString& path)
{
    requireNoFileAt(path);
    // SQLite counts this as writing, though it is to another file.
    m_database->execute("PRAGMA query_only = OFF");
    const auto restore = qScopeGuard(
        [this] { m_database->tryExecute(m_isWritable ? "" : "PRAGMA query_only = ON"); });
    // Not run(), because this cannot be part of a transaction.
    Query(*this, "VACUUM INTO ?", QFileInfo(path).absoluteFilePath()).next();
}

void requireNoFileAt(const QString& path)
{
    if (QFileInfo::exists(path)) {
        throw inputError(
            Tr::tr("%1 already exists; open it, or choose another name.").arg(shownPath(path)));
    }
}

} // namespace pairmark
