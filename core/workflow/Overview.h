#pragma once

#include "core/base/Monitor.h"
#include "core/project/Results.h"
#include "core/workflow/Preview.h"
#include "core/workflow/Status.h"

namespace pairmark::workflow {

/// All that the window shows of a project, as a value that can cross threads.
struct Overview {
    Settings settings;
    bool isJudgeApproved = false;
    std::vector<Item> items;
    std::vector<Feature> features;
    Status status;
    Preview preview;
    std::optional<Results> results;
};

Overview readOverview(Project& project, Monitor& monitor);

} // namespace pairmark::workflow
