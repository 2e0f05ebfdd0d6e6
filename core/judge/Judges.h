#pragma once

#include "core/judge/Ids.h"

#include <QString>

#include <optional>
#include <vector>

namespace pairmark {

/// Whose verdicts these are. A model is known by its name alone, so moving it to another server
/// costs no answers.
struct Judge {
    enum class Kind { Model, Simulated, Imported, Person };

    Kind kind = Kind::Model;
    QString name;

    /// Whether Pairmark can put questions to it.
    bool takesRequests() const { return kind == Kind::Model || kind == Kind::Simulated; }
    bool operator==(const Judge&) const = default;
};

std::optional<JudgeId> findJudge(Project& project, const Judge& judge);
JudgeId storeJudge(Project& project, const Judge& judge);
Judge readJudge(Project& project, JudgeId id);

} // namespace pairmark
