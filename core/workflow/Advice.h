#pragma once

#include <QString>

#include <optional>

namespace pairmark {
class Project;
struct Results;
} // namespace pairmark

namespace pairmark::workflow {

struct Status;

/// The path, up to the freeze, and then what the scores can be used for.
enum class Step {
    Items,
    Judge,
    Job,
    Compare,
    Rubric,
    Scores,
    Freeze,
    Marks,
    Review,
    HandBack,
    Shortlist,
    Insights,
    Traits
};

/// The one thing to do next.
struct Advice {
    Step step = Step::Items;
    QString sentence;
};

/// `live` is the live fit, if there is one.
Advice adviceFor(Project& project, const Status& status, const std::optional<Results>& live);

} // namespace pairmark::workflow
