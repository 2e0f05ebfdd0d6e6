#pragma once

#include "core/base/Monitor.h"
#include "core/judge/Access.h"
#include "core/store/Ids.h"

namespace pairmark {

/// Sends one real comparison of two tiny texts, exactly as a run would.
QString testJudge(Project& project, Access access, Monitor& monitor);

} // namespace pairmark
