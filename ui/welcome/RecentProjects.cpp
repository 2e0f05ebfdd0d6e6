#include "ui/welcome/RecentProjects.h"

#include <QFileInfo>
#include <QSettings>

namespace pairmark::ui {
namespace {

constexpr qsizetype maxRecent = 8;
constexpr QLatin1StringView settingName("recentProjects");

} // namespace

QStringList recentProjects()
{
    QStringList paths = QSettings().value(settingName).toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

void noteRecentProject(const QString& path)
{
    QStringList paths = recentProjects();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue(settingName, paths.mid(0, maxRecent));
}

} // namespace pairmark::ui
