#pragma once

#include "core/base/Monitor.h"
#include "core/report/Report.h"
#include "core/store/Ids.h"

namespace pairmark::workflow {

/// What freezing again would change, and under which name. Nothing if it would change nothing.
struct NextVersion {
    QString name;
    Report report;
};

std::optional<NextVersion> previewNextVersion(Project& project, Monitor& monitor,
                                              const QString& name = {});

} // namespace pairmark::workflow
