#include "core/store/Migrations.h"

#include "core/base/Files.h"
#include "core/store/Query.h"
#include "core/store/Transaction.h"

#include <QDir>
#include <QRegularExpression>
#include <QScopeGuard>

namespace pairmark {
namespace {

constexpr int applicationId = 0x506D726B; // "Pmrk"

int numberFrom(Project& project, const char* sql)
{
    return Query(project, sql).first<int>().value_or(0);
}

QString backUp(Project& project, int version)
{
    if (!QFileInfo(project.path()).isWritable()) {
        throw Error(Error::Kind::Storage,
                    Tr::tr("%1 or its folder is read-only.").arg(shownPath(project.path())));
    }
    const QString stem =
        u"%1.v%2"_s.arg(QFileInfo(project.path()).absoluteFilePath(), QString::number(version));
    QString backup = stem + u".backup"_s;
    for (int copy = 2; QFileInfo::exists(backup); ++copy) {
        backup = stem + u"-%1.backup"_s.arg(copy);
    }
    project.copyTo(backup);
    return backup;
}

void runScripts(Project& project, const QByteArrayList& migrations, int version)
try {
    Transaction::run(project, Transaction::Kind::Migration, {}, [&] {
        for (const QByteArray& script : migrations.sliced(version)) {
            project.database().execute(script.constData());
        }
        const QByteArray stamp =
            "PRAGMA application_id = " + QByteArray::number(applicationId)
            + "; PRAGMA user_version = " + QByteArray::number(migrations.size());
        project.database().execute(stamp.constData());
    });
} catch (const Error&) {
    // A migration reads every row, so it may be the first to meet a damaged one.
    if (Query(project, "PRAGMA quick_check(1)").first<std::string>() != "ok"
        || Query(project, "PRAGMA foreign_key_check").next()) {
        throw damagedProject(project.path());
    }
    throw;
}

} // namespace

const QByteArrayList& builtInMigrations()
{
    static const QByteArrayList migrations = [] {
        QByteArrayList scripts;
        for (const QFileInfo& file :
             QDir(u":/migrations"_s).entryInfoList(QDir::Files, QDir::Name)) {
            scripts.append(readFile(file.filePath()));
        }
        return scripts;
    }();
    return migrations;
}

bool isUpToDate(Project& project, const QByteArrayList& migrations)
{
    if (numberFrom(project, "PRAGMA page_count") == 0) {
        return false;
    }
    if (numberFrom(project, "PRAGMA application_id") != applicationId) {
        throw notAProject(project.path());
    }
    const int version = numberFrom(project, "PRAGMA user_version");
    if (version > migrations.size()) {
        throw inputError(Tr::tr("%1 was saved by a newer Pairmark; update Pairmark to open it.")
                             .arg(shownPath(project.path())));
    }
    if (version < 1) {
        throw damagedProject(project.path());
    }
    return version == migrations.size();
}

void migrate(Project& project, const QByteArrayList& migrations, Backup backup)
{
    if (isUpToDate(project, migrations)) {
        return;
    }
    const int version = numberFrom(project, "PRAGMA user_version");
    // A migration that fails changes nothing, and its copies must not pile up.
    const QString copy =
        version > 0 && backup == Backup::Beside ? backUp(project, version) : QString();
    auto removeCopy = qScopeGuard([&] { return !copy.isEmpty() && QFile::remove(copy); });
    runScripts(project, migrations, version);
    removeCopy.dismiss();
}

QStringList removeBackups(const Project& project)
{
    const QFileInfo file(project.path());
    const QRegularExpression backup(
        uR"(^%1\.v\d+(-\d+)?\.backup$)"_s.arg(QRegularExpression::escape(file.fileName())));
    QStringList removed = file.dir().entryList(QDir::Files).filter(backup);
    removed.removeIf([&](const QString& name) { return !file.dir().remove(name); });
    return removed;
}

} // namespace pairmark
