#pragma once

#include <QString>

#include <optional>

namespace pairmark {

/// How much a model may think before it answers. It is billed as part of the answer.
enum class Thinking { None, Minimal, Low, Medium, High };

/// OpenAI's word for it, which most servers have adopted.
QString nameOf(Thinking thinking);
std::optional<Thinking> thinkingNamed(const QString& name);

/// In tokens: what to allow beside the answer, and a first guess at what it takes.
int roomFor(Thinking thinking);
int usualTokensOf(Thinking thinking);

/// What is known of a model from its name. These are data: resources/models.json, in which the
/// first match counts.
struct ModelFacts {
    bool isKnown = false;
    std::optional<Thinking> leastThinking; ///< Nothing for a known model that cannot be told.
    double tokenFactor = 1;                ///< Its tokens for each of a usual tokenizer's.
};

ModelFacts factsAbout(const QString& model);

} // namespace pairmark
