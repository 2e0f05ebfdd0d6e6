#pragma once

#include "core/items/blinding/Words.h"

#include <QSet>

namespace pairmark::blinding {

/// Each fact about a word is hashed to one of this many places.
inline constexpr std::size_t evidencePlaces = 1U << 18U;

/// A word that could be part of the writer's name, with all that its uses say for or against that.
struct NameCandidate {
    QStringView word; ///< Folded.
    std::vector<qsizetype> uses;
    bool isFound = false;
    std::vector<quint32> evidence; ///< Places, each once.
};

/// `found` are the folded parts of the names that are already known, and `hints` is any text that
/// may spell one. The candidates refer to `words`.
std::vector<NameCandidate> nameCandidatesIn(const Words& words, const QSet<QString>& found,
                                            const QString& hints);

/// For fitting the weights: the candidates that blinded() would weigh.
void visitNameCandidates(const QString& original, const QString& fileName,
                         const std::function<void(const NameCandidate&)>& visit);

/// The rules find a name by its place or its cue. This weighs the rest, such as a name by which
/// somebody calls the writer, by a logistic regression that tests/eval/NameTraining.cpp has fitted.
/// It returns the words' positions.
std::vector<qsizetype> likelyNameWords(const Words& words, const QSet<QString>& found,
                                       const QString& hints);

/// The weights are stored as signed bytes, in this fraction of a logit.
inline constexpr double weightsPerLogit = 32;

} // namespace pairmark::blinding
