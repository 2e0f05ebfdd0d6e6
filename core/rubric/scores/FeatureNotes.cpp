#include "core/rubric/scores/FeatureNotes.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/rubric/scores/Explanations.h"

#include <QLocale>
#include <QRegularExpression>
#include <QSet>

#include <ranges>

namespace pairmark {
namespace {

constexpr double minLikeness = 0.35;
/// Of the true scores, as estimated by allowing for both features' errors.
constexpr double minTrueCorrelation = 0.8;
constexpr double minCorrelation = 0.4;
constexpr std::size_t wordingsRead = 200;
/// Enough of a word to join "grammar" with "grammatical", in most languages.
constexpr qsizetype stemLength = 5;

using Terms = QHash<QString, double>;

void addTerms(Terms& terms, const QString& text, double weight)
{
    static const QRegularExpression word(uR"(\p{Han}|\p{L}{4,})"_s);
    for (const QRegularExpressionMatch& match : word.globalMatch(text.toLower())) {
        terms[match.captured().left(stemLength)] += weight;
    }
}

double dot(const Terms& one, const Terms& other)
{
    double sum = 0;
    for (const auto& [term, weight] : one.asKeyValueRange()) {
        sum += weight * other.value(term);
    }
    return sum;
}

/// TF-IDF vectors of each feature's own words and its citations'.
std::vector<Terms> termsOf(const Results& results, const std::vector<Wording>& wordings,
                           const std::vector<Feature>& features)
{
    std::vector<Terms> all;
    QHash<QString, double> users;
    for (const FittedFeature& fitted : results.features) {
        Terms& terms = all.emplace_back();
        addTerms(terms, fitted.feature.name, 3);
        addTerms(terms, fitted.feature.description, 1);
        std::vector<Wording> own = wordingsOf(fitted.feature.id, wordings, features);
        own.resize(std::min(own.size(), wordingsRead));
        for (const Wording& wording : own) {
            addTerms(terms, wording.name + u' ' + wording.description, 3 / double(own.size()));
        }
        for (const QString& term : terms.keys()) {
            ++users[term];
        }
    }
    for (Terms& terms : all) {
        for (auto term = terms.begin(); term != terms.end(); ++term) {
            *term *= std::log(1 + double(all.size()) / users[term.key()]);
        }
    }
    return all;
}

/// Scores are centred already.
double correlationOf(const FittedFeature& one, const FittedFeature& other)
{
    double product = 0;
    double oneSquares = 1e-12;
    double otherSquares = 1e-12;
    for (std::size_t item = 0; item < one.scores.size(); ++item) {
        if (one.scores[item].isKnown() && other.scores[item].isKnown()) {
            product += one.scores[item].value * other.scores[item].value;
            oneSquares += one.scores[item].value * one.scores[item].value;
            otherSquares += other.scores[item].value * other.scores[item].value;
        }
    }
    return product / std::sqrt(oneSquares * otherSquares);
}

bool isCandidate(const FittedFeature& fitted)
{
    return fitted.beatsChance && fitted.feature.choice != Feature::Choice::Drop
           && !fitted.feature.isBarred();
}

} // namespace

std::vector<Wording> wordingsOf(FeatureId feature, const std::vector<Wording>& wordings,
                                const std::vector<Feature>& features)
{
    std::vector<Wording> own;
    for (const Wording& wording : wordings) {
        const auto meaning = std::ranges::find(wording.meanings, feature, [&](const Meaning& each) {
            return rootOf(features, each.feature);
        });
        if (meaning != wording.meanings.end()) {
            own.emplace_back(wording).meanings = {*meaning};
        }
    }
    return own;
}

QString wordingLabel(const Wording& wording)
{
    return std::ranges::any_of(wording.meanings, &Meaning::isReversed)
               ? Tr::tr("%1 (reversed)").arg(wording.name)
               : wording.name;
}

QStringList notesOn(const Feature& feature)
{
    QStringList notes;
    if (!feature.low.isEmpty()) {
        notes.append(Tr::tr("Low: %1").arg(feature.low));
    }
    if (!feature.high.isEmpty()) {
        notes.append(Tr::tr("High: %1").arg(feature.high));
    }
    for (const Level& level : feature.levels | std::views::reverse) {
        notes.append(
            Tr::tr("%1 (%2): %3").arg(level.name, numberText(level.worth), level.descriptor));
    }
    if (feature.isBarred() && !feature.protectedAttribute.isEmpty()) {
        notes.append(Tr::tr("It may reflect a writer's %1, so it counts only if you keep it.")
                         .arg(attributeName(feature.protectedAttribute)));
    }
    return notes;
}

QString MergeSuggestion::sentence() const
{
    return Tr::tr("“%1” and “%2” mean much the same, and their scores correlate at %3; you could "
                  "merge them.")
        .arg(kept, other, decimalText(correlation, 2));
}

std::vector<MergeSuggestion> suggestMerges(const Results& results,
                                           const std::vector<Wording>& wordings,
                                           const std::vector<Feature>& features)
{
    const std::vector<Terms> terms = termsOf(results, wordings, features);
    std::multimap<double, MergeSuggestion, std::greater<>> byLikeness;
    for (std::size_t first = 0; first < terms.size(); ++first) {
        for (std::size_t second = first + 1; second < terms.size(); ++second) {
            const FittedFeature& one = results.features[first];
            const FittedFeature& other = results.features[second];
            const double likeness =
                dot(terms[first], terms[second])
                / std::sqrt(dot(terms[first], terms[first]) * dot(terms[second], terms[second])
                            + 1e-12);
            if (likeness < minLikeness || !isCandidate(one) || !isCandidate(other)) {
                continue;
            }
            const double correlation = correlationOf(one, other);
            if (correlation
                >= std::max(minCorrelation,
                            minTrueCorrelation * std::sqrt(one.reliability * other.reliability))) {
                // The user's own name for it stays.
                const bool isOtherOwn = other.feature.origin == Feature::Origin::Added;
                byLikeness.insert({likeness,
                                   {(isOtherOwn ? other : one).feature.name,
                                    (isOtherOwn ? one : other).feature.name, correlation}});
            }
        }
    }
    std::vector<MergeSuggestion> suggestions;
    QSet<QString> taken;
    for (const auto& [likeness, suggestion] : byLikeness) {
        if (!taken.contains(suggestion.kept) && !taken.contains(suggestion.other)) {
            taken << suggestion.kept << suggestion.other;
            suggestions.push_back(suggestion);
        }
    }
    return suggestions;
}

Correlations correlationsOf(const Results& results)
{
    const std::vector<const FittedFeature*> rubric = results.rubric();
    Correlations correlations{.values =
                                  stats::Matrix(rubric.size(), std::vector(rubric.size(), 1.0))};
    for (std::size_t row = 0; row < rubric.size(); ++row) {
        correlations.names.append(rubric[row]->feature.name);
        for (std::size_t column = 0; column < row; ++column) {
            correlations.values[row][column] = correlations.values[column][row] =
                correlationOf(*rubric[row], *rubric[column]);
        }
    }
    return correlations;
}

QString correlationSentence(const QString& one, const QString& other, double correlation)
{
    constexpr double noticeable = 0.3;
    QString sentence = Tr::tr("“%1” says little about “%2” (%3).");
    if (correlation >= noticeable) {
        sentence = Tr::tr("Texts that are strong on “%1” tend to be strong on “%2” (%3).");
    } else if (correlation <= -noticeable) {
        sentence = Tr::tr("Texts that are strong on “%1” tend to be weak on “%2” (%3).");
    }
    return sentence.arg(one, other, decimalText(correlation, 2));
}

} // namespace pairmark
