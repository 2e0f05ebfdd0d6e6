#pragma once

#include "core/rubric/features/Citations.h"
#include "core/rubric/scores/Results.h"

#include <QStringList>

namespace pairmark {

/// The wordings that fall under the feature, or any merged into it, in the order given. Each is
/// left with that one meaning.
std::vector<Wording> wordingsOf(FeatureId feature, const std::vector<Wording>& wordings,
                                const std::vector<Feature>& features);

/// Such as "wordy (reversed)".
QString wordingLabel(const Wording& wording);

/// What low and high look like, and why it is kept out if it is. A sentence each.
QStringList notesOn(const Feature& feature);

/// Two features that are alike both in what their citations say and in how they score the items.
struct MergeSuggestion {
    QString kept;
    QString other;
    double correlation = 0;

    QString sentence() const;
};

/// The most alike first. No feature is in two of them.
std::vector<MergeSuggestion> suggestMerges(const Results& results,
                                           const std::vector<Wording>& wordings,
                                           const std::vector<Feature>& features);

/// Between the scores of the rubric's features.
struct Correlations {
    QStringList names;
    stats::Matrix values;
};

Correlations correlationsOf(const Results& results);

/// What a correlation between the two means, for someone who knows no statistics.
QString correlationSentence(const QString& one, const QString& other, double correlation);

} // namespace pairmark
