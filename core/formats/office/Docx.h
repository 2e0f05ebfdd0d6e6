#pragma once

#include "core/formats/Extract.h"
#include "core/formats/Zip.h"

namespace pairmark {

/// A Word document with its tracked changes accepted, without comments, headers or footers.
/// Reads a document that another holds whole, given its bytes and its ending.
using PartReader = std::function<Extract(const QByteArray&, const QString&)>;

Extract readDocx(const Parts& parts, const PartReader& readPart);

} // namespace pairmark
