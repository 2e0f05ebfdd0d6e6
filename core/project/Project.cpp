#include "core/project/Project.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/project/Migrations.h"
#include "core/project/Operation.h"
#include "core/project/Query.h"

#include <QDir>
#include <QLockFile>
#include <QScopeGuard>
#include <QTemporaryDir>

#include <sqlite3.h>

namespace pairmark {
namespace {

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
    throw Error(
        Error::Kind::Storage,
        Tr::tr("Cannot write to the temporary folder %1.").arg(shownPath(QDir::tempPath())));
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
    if (isUpToDate(*this, builtInMigrations())) {
        return;
    }
    if (isWritable()) {
        migrate(*this, builtInMigrations());
    } else {
        openOlderForReading();
    }
}

Project::~Project() = default;

/// Migrates the file under its lock or, if it is locked or cannot be written, a temporary copy.
void Project::openOlderForReading()
{
    try {
        const auto unlock = qScopeGuard([this] { m_lock.reset(); });
        m_lock = lockForWriting(QFileInfo(m_path));
        migrate(*this, builtInMigrations());
    } catch (const Error&) {
        m_copyFolder = std::make_unique<QTemporaryDir>();
        if (!m_copyFolder->isValid()) {
            throw;
        }
        const QString copy = m_copyFolder->filePath(u"copy.pairmark"_s);
        copyTo(copy);
        m_database = std::make_unique<Database>(copy, m_path);
        migrate(*this, builtInMigrations(), Backup::None);
    }
}

void Project::transact(const std::function<void()>& work)
{
    if (m_transaction) {
        work();
        return;
    }
    m_database->execute(isWritable() ? "BEGIN IMMEDIATE" : "BEGIN");
    const Transaction& transaction = m_transaction.emplace();
    const auto end = qScopeGuard([this] {
        m_transaction.reset();
        m_database->rollBackIfOpen();
    });
    const sqlite3_int64 changesBefore = sqlite3_total_changes64(m_database->handle());
    work();
    if (!transaction.isLogged && sqlite3_total_changes64(m_database->handle()) != changesBefore) {
        logForGood(*this, Tr::tr("work with the judge"));
    }
    m_database->execute("COMMIT");
}

void Project::derive(const std::function<void()>& work)
{
    const bool isAlone = !m_transaction;
    transact([&] {
        work();
        if (isAlone && m_transaction) {
            m_transaction->isLogged = true;
        }
    });
}

void Project::copyTo(const QString& path)
{
    requireNoFileAt(path);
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
