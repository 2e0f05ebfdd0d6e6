#pragma once

#include "core/base/Json.h"

namespace pairmark {

/// What a step asks of a model, whatever the passages.
struct Prompt {
    /// With its version, such as "open-comparison.v1". The instructions are the resource of this
    /// name. A released one is never edited: new words get a new version.
    QString name;
    Json schema;

    QString instructions() const;
};

} // namespace pairmark
