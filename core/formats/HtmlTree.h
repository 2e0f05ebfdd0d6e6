#pragma once

#include "core/formats/Xml.h"

namespace pairmark {

/// Parses a page as forgivingly as a browser, with tags and attributes in lower case.
XmlTree htmlTree(const QString& html);

} // namespace pairmark
