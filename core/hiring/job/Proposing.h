#pragma once

#include "core/base/Monitor.h"
#include "core/judge/Access.h"
#include "core/store/Project.h"

namespace pairmark {

/// What proposeForJob() would send, where to and at what cost.
QString previewProposals(Project& project, Delivery delivery);
/// Has the judge read the job's description, and stores its must-haves and criteria to wait for
/// approval. Returns a sentence that says so.
QString proposeForJob(Project& project, const Access& access, Monitor& monitor);

} // namespace pairmark
