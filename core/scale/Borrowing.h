#pragma once

#include "core/scale/Scales.h"
#include "core/store/Ids.h"

#include <QString>

namespace pairmark {

/// Throws unless that project has a scale.
void requireScaleIn(const QString& otherPath);

/// Copies the scale of another project, with every registered Loan. It
/// comes into use once scoreLateItems() has put the items on it, and is dropped if that fails.
QString borrowScale(Project& project, const QString& otherPath);

/// For a project with a job's description: throws unless the scale was made in one too.
void requireApprovedForJob(const Scale& scale);

} // namespace pairmark
