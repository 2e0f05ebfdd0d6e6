#include "core/rubric/Freezing.h"

#include "core/base/Error.h"
#include "core/project/Comparisons.h"
#include "core/project/Project.h"
#include "core/project/Texts.h"
#include "core/rubric/Prompts.h"
#include "core/rubric/Verdicts.h"

#include <QDateTime>

namespace pairmark {
namespace {

/// More would hardly give a late item closer matches, and each is a text that a reused scale
/// carries.
constexpr std::size_t maxAnchors = 400;

std::vector<stats::Estimate> scoresOf(const std::vector<const FittedFeature*>& scored,
                                      std::size_t item)
{
    std::vector<stats::Estimate> scores(scored.size());
    std::ranges::transform(scored, scores.begin(),
                           [&](const FittedFeature* fitted) { return fitted->scores[item]; });
    return scores;
}

/// Items with a text and a trustworthy score, spread evenly from the weakest to the strongest.
std::vector<Scale::Anchor> chooseAnchors(const Results& results)
{
    std::vector<std::size_t> candidates;
    for (std::size_t item = 0; item < results.items.size(); ++item) {
        if (results.items[item].judgedText() && results.overall.scores[item].isKnown()
            && !results.doubts[item].isCutOff && !results.doubts[item].isContradictory) {
            candidates.push_back(item);
        }
    }
    std::ranges::stable_sort(candidates, {},
                             [&](std::size_t item) { return results.overall.scores[item].value; });
    const std::size_t count = std::min(candidates.size(), maxAnchors);
    std::vector<Scale::Anchor> anchors;
    for (std::size_t index = 0; index < count; ++index) {
        const std::size_t item =
            candidates[index * (candidates.size() - 1) / std::max<std::size_t>(count - 1, 1)];
        anchors.push_back({results.items[item].judgedText().value_or(TextId{}),
                           scoresOf(results.scored(), item)});
    }
    return anchors;
}

void requireFreeName(Project& project, const QString& name)
{
    if (readScaleNames(project).contains(name, Qt::CaseInsensitive)) {
        throw inputError(
            Tr::tr("There already is a scale called “%1”; give the new version another name.")
                .arg(name));
    }
}

} // namespace

Scale freezeResults(Project& project, const Results& results, const QString& name,
                    const std::optional<Judge>& fallbackJudge, const QString& fallbackTask)
{
    requireFreeName(project, name);
    for (const FittedFeature* fitted : results.rubric()) {
        if (fitted->timesCited == 0) {
            throw inputError(Tr::tr("“%1” has no verdicts yet; run the comparisons, or drop it.")
                                 .arg(fitted->feature.name));
        }
    }
    if (std::ranges::none_of(results.overall.scores, &stats::Estimate::isKnown)) {
        throw inputError(Tr::tr("There are no scores to freeze."));
    }
    Scale scale{.name = name,
                .summary = results,
                .judge = fallbackJudge,
                .task = fallbackTask,
                .prompt = prompts::namedComparison({}).name,
                .frozenAt = QDateTime::currentDateTimeUtc().toString(Qt::ISODate),
                .anchors = chooseAnchors(results)};
    for (const Question& question : readQuestions(project)) {
        if (const Judge judge = readJudge(project, question.judge);
            question.isInUse && judge.takesRequests()) {
            scale.judge = judge;
            scale.task = readText(project, question.context);
        }
    }
    project.transact([&] {
        scale.id = storeScale(project, scale);
        const std::vector<const FittedFeature*> scored = results.scored();
        Verdicts verdicts = deriveVerdicts(project);
        verdicts.keepScored(results);
        std::vector<std::vector<Encounter>> records = verdicts.records(results);
        for (std::size_t item = 0; item < results.items.size(); ++item) {
            if (results.overall.scores[item].isKnown()) {
                storePlacement(project, scale.id, results.items[item],
                               {.scores = scoresOf(scored, item),
                                .doubts = results.doubts[item],
                                .record = std::move(records[item])});
            }
        }
    });
    return scale;
}

Scale copyScale(const Scale& original, Project& from, Project& to)
{
    if (const std::optional<Scale> own = readScale(to);
        own && own->frozenAt == original.frozenAt
        && own->summary.covariance == original.summary.covariance) {
        return *own;
    }
    Scale copy = original;
    requireFreeName(to, copy.name);
    to.transact([&] {
        for (Scale::Anchor& anchor : copy.anchors) {
            anchor.text = storeText(to, readText(from, anchor.text));
        }
        copy.id = storeScale(to, copy);
    });
    return copy;
}

QString changeSince(const Results& frozen, const Results& live)
{
    const auto wording = [](const FittedFeature* fitted) {
        return std::tuple(fitted->feature.name, fitted->feature.description,
                          fitted->feature.weight);
    };
    if (!std::ranges::equal(frozen.judges, live.judges, {}, &FittedJudge::judge,
                            &FittedJudge::judge)) {
        return Tr::tr("the judge");
    }
    if (!std::ranges::is_permutation(frozen.rubric(), live.rubric(), {}, wording, wording)) {
        return Tr::tr("the rubric");
    }
    // Late items have no part in the live fit, and leave it as it was but for rounding.
    for (std::size_t item = 0; item < std::min(frozen.items.size(), live.items.size()); ++item) {
        const stats::Estimate then =
            frozen.isLate[item] ? stats::Estimate() : frozen.overall.scores[item];
        const stats::Estimate now = live.overall.scores[item];
        if (then.isKnown() != now.isKnown() || std::abs(then.value - now.value) > 0.01) {
            return Tr::tr("the fit");
        }
    }
    return {};
}

} // namespace pairmark
