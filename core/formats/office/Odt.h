#pragma once

#include "core/formats/Extract.h"
#include "core/formats/Zip.h"

namespace pairmark {

/// An OpenDocument text with its tracked changes accepted, without comments, headers or footers.
Extract readOdt(const Parts& parts);

} // namespace pairmark
