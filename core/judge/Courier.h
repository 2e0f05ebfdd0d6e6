#pragma once

#include "core/judge/Access.h"
#include "core/judge/JudgeSettings.h"
#include "core/judge/Pipeline.h"

namespace pairmark {

/// Takes a step's requests to a real model, by the way that the user chose. It first collects any
/// open batches, starts the local server if that is the judge, and checks that the requests fit the
/// model.
Pipeline::Courier makeCourier(Project& project, const JudgeSettings& settings, const Access& access,
                              Monitor& monitor);

} // namespace pairmark
