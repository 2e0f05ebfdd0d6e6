#pragma once

#include "core/formats/Xml.h"

#include <functional>

namespace pairmark {

/// An equation of Word's, or in MathML, as one would type it on a line: "(x+1)/√2". An element for
/// which `isShown` is false is left out.
QString linearEquation(XmlNode equation, const std::function<bool(XmlNode)>& isShown);

/// The character of a `sym` element of Word's, in an equation or outside one.
QString symbolOf(XmlNode symbol);

} // namespace pairmark
