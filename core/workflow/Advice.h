#pragma once

#include <QString>

namespace pairmark {
class Project;
}

namespace pairmark::workflow {

struct Status;

/// The path, up to the freeze, and then what the scores can be used for.
enum class Step {
    Items,
    Judge,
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

/// `isNoise`: whether the live overall scores are too unreliable to use.
Advice adviceFor(Project& project, const Status& status, bool isNoise);

} // namespace pairmark::workflow
