#pragma once

#include "core/scale/published/Published.h"

namespace pairmark::workflow {

struct TableChoice {
    QString name;
    ScoreSource source;
};

/// Every table that a subject has registered: its name, and its title if the window's menu offers
/// it.
std::vector<std::pair<QString, QString>> listTables();

/// UTF-8 CSV. The caveats on any scores in it go to the monitor.
QByteArray exportTable(Project& project, const TableChoice& choice, Monitor& monitor);
void exportTableTo(const QString& path, Project& project, const TableChoice& choice,
                   Monitor& monitor);

} // namespace pairmark::workflow
