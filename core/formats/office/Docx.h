#pragma once

#include "core/formats/Extract.h"
#include "core/formats/Zip.h"

namespace pairmark {

/// A Word document with its tracked changes accepted, without comments, headers or footers.
Extract readDocx(const Parts& parts);

} // namespace pairmark
