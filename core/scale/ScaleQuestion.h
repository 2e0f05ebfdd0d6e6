#pragma once

#include "core/rubric/scores/Results.h"

namespace pairmark {

/// What the judge is asked about a late item, word for word. A scale keeps its own, so that a new
/// prompt does not change what its scores mean.
struct ScaleQuestion {
    QString prompt; ///< Name and version. A scale of format 1 holds nothing else, and used v1.
    QString instructions;
    QString schema;   ///< For `size` texts.
    QString features; ///< The passage that lists them.
    int size = 2;     ///< The most texts that it shows at once.

    /// The question of format 1 allows no tie, and is asked a fixed number of times.
    bool isRanking() const { return prompt.startsWith(u"ranking."); }
};

/// Those that a late item is compared on.
std::vector<Feature> askedFeatures(const Results& results);

ScaleQuestion presentQuestionFor(const Results& results, int size);

/// For a call that may show fewer texts than the most.
QString schemaFor(const ScaleQuestion& whole, int size);

/// With the words that a scale of format 1 lacks.
ScaleQuestion wholeQuestion(const ScaleQuestion& stored, const Results& results);

} // namespace pairmark
