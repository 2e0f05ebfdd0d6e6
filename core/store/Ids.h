#pragma once

#include <QtGlobal>

namespace pairmark {

class Project;

/// Row ids are distinct types, so that one cannot be passed for another. Each subject has its own.
enum class TextId : qint64 {};

} // namespace pairmark
