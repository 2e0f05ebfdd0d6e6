#pragma once

#include "core/formats/Extract.h"

namespace pairmark {

/// Rich text with its tracked changes accepted, without comments, headers or footers.
Extract readRtf(const QByteArray& bytes);

} // namespace pairmark
