#include "core/project/Migrations.h"

#include "core/base/Files.h"
#include "core/project/Query.h"

#include <QDir>

namespace pairmark {
namespace {

constexpr int applicationId = 0x506D726B; // "Pmrk"

void backUp(Project& project, int version)
{
    const QString stem =
        u"%1.v%2"_s.arg(QFileInfo(project.path()).absoluteFilePath(), QString::number(version));
    QString backup = stem + u".backup"_s;
    for (int copy = 2; QFileInfo::exists(backup); ++copy) {
        backup = stem + u"-%1.backup"_s.arg(copy);
    }
    project.copyTo(backup);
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

void migrate(Project& project, const QByteArrayList& migrations)
{
    const auto number = [&](const char* sql) {
        return Query(project, sql).first<int>().value_or(0);
    };
    const bool isBlank = number("PRAGMA page_count") == 0;
    if (!isBlank && number("PRAGMA application_id") != applicationId) {
        throw notAProject(project.path());
    }
    const int version = number("PRAGMA user_version");
    if (version == migrations.size()) {
        return;
    }
    if (version > migrations.size()) {
        throw inputError(Tr::tr("%1 was saved by a newer Pairmark; update Pairmark to open it.")
                             .arg(shownPath(project.path())));
    }
    if (!isBlank) {
        if (version < 1) {
            throw damagedProject(project.path());
        }
        backUp(project, version);
    }
    project.transact([&] {
        for (const QByteArray& script : migrations.sliced(version)) {
            project.database().execute(script.constData());
        }
        const QByteArray stamp =
            "PRAGMA application_id = " + QByteArray::number(applicationId)
            + "; PRAGMA user_version = " + QByteArray::number(migrations.size());
        project.database().execute(stamp.constData());
    });
}

} // namespace pairmark
