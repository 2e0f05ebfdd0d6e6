#pragma once

#include <QStringList>

namespace pairmark::ui {

/// Latest first.
QStringList recentProjects();
void noteRecentProject(const QString& path);

} // namespace pairmark::ui
