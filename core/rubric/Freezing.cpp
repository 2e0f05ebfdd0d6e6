#include "core/rubric/Freezing.h"

#include "core/base/Error.h"
#include "core/project/Comparisons.h"
#include "core/project/Project.h"
#include "core/project/Texts.h"
#include "core/rubric/Grounds.h"
#include "core/rubric/Prompts.h"
#include "core/rubric/Scoring.h"
#include "core/rubric/Verdicts.h"

#include <QDateTime>
#include <QFileInfo>

#include <ranges>

namespace pairmark {
namespace {

/// More would hardly give a late item closer matches, and each is a text that a reused scale
/// carries.
constexpr std::size_t maxAnchors = 400;

/// Items with a text and a trustworthy score, spread evenly from the weakest to the strongest.
std::vector<Scale::Anchor> chooseAnchors(const Results& results)
{
    std::vector<std::size_t> candidates;
    for (std::size_t item = 0; item < results.items.size(); ++item) {
        if (results.items[item].judgedText() && !results.items[item].twinOf
            && results.overall.scores[item].isKnown() && !results.doubts[item].isCutOff
            && !results.doubts[item].isContradictory) {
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
        anchors.push_back(
            {results.items[item].judgedText().value_or(TextId{}), results.scoresOf(item)});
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

Results::Change changeBetween(const Results& frozen, const Results& live)
{
    const auto modelsOf = [](const Results& results) {
        return results.judges | std::views::transform(&FittedJudge::judge)
               | std::views::filter(&Judge::takesRequests) | std::ranges::to<std::vector>();
    };
    const auto wording = [](const FittedFeature* fitted) {
        return std::tuple(fitted->feature.name, fitted->feature.description,
                          fitted->feature.weight);
    };
    if (modelsOf(frozen) != modelsOf(live)) {
        return Results::Change::Judge;
    }
    if (frozen.isOverallAveraged != live.isOverallAveraged
        || !std::ranges::is_permutation(frozen.rubric(), live.rubric(), {}, wording, wording)) {
        return Results::Change::Rubric;
    }
    if (frozen.overall.timesCited != live.overall.timesCited) {
        return Results::Change::Verdicts;
    }
    for (std::size_t item = 0; item < std::min(frozen.items.size(), live.items.size()); ++item) {
        const stats::Estimate then =
            frozen.isLate[item] ? stats::Estimate() : frozen.overall.scores[item];
        const stats::Estimate now = live.overall.scores[item];
        // Further items without verdicts leave a fit as it was but for rounding.
        if ((then.isKnown() != now.isKnown() && !live.items[item].twinOf)
            || std::abs(then.value - now.value) > 0.01) {
            return Results::Change::Verdicts;
        }
    }
    return Results::Change::None;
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
    // Verdicts that were given elsewhere may be on the overall score alone.
    if (results.rubric().empty()
        && (!results.features.empty()
            || std::ranges::any_of(results.judges, &Judge::takesRequests, &FittedJudge::judge))) {
        throw inputError(Tr::tr("No feature is in the rubric, so there is nothing to explain the "
                                "scores by; keep or add one, or compare more."));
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
        dropWaitingScale(project);
        Verdicts verdicts = deriveVerdicts(project);
        scale.id = storeScale(project, scale);
        freezeGrounds(project, scale.id, verdicts);

        verdicts.keepScored(results);
        std::vector<std::vector<Encounter>> records = verdicts.records(results);
        for (std::size_t item = 0; item < results.items.size(); ++item) {
            if (results.overall.scores[item].isKnown()) {
                storePlacement(project, scale.id, results.items[item],
                               {.scores = results.scoresOf(item),
                                .doubts = results.doubts[item],
                                .record = std::move(records[item])});
            }
        }
    });
    return scale;
}

Scale copyScale(const Scale& original, Project& from, Project& to)
{
    const auto isSame = [&](const std::optional<Scale>& own) {
        return own && own->frozenAt == original.frozenAt
               && own->summary.covariance == original.summary.covariance;
    };
    if (!isSame(readScaleToScoreOn(to))) {
        dropWaitingScale(to);
    }
    if (const std::optional<Scale> own = readScaleToScoreOn(to); own && isSame(own)) {
        return *own;
    }
    Scale copy = original;
    copy.summary.isBorrowed = copy.isWaiting = true;
    copy.hasNamedAnchors =
        original.summary.isBorrowed ? original.hasNamedAnchors : countItems(from).unblinded > 0;
    for (int number = 2; readScaleNames(to).contains(copy.name, Qt::CaseInsensitive); ++number) {
        copy.name = u"%1 (%2)"_s.arg(original.name, QString::number(number));
    }
    for (Scale::Anchor& anchor : copy.anchors) {
        anchor.text = storeText(to, readText(from, anchor.text));
    }
    copy.id = storeScale(to, copy);
    return copy;
}

Results::Change changeSinceFreezing(Project& project, const Results& live,
                                    const FitSettings& settings, Monitor& monitor)
{
    const std::optional<Scale> scale = readScale(project);
    if (!scale || scale->summary.isBorrowed) {
        return Results::Change::None;
    }
    const Results frozen = readFrozenResults(project, *scale);
    if (!std::ranges::contains(frozen.isLate, true)) {
        return changeBetween(frozen, live);
    }
    if (hasSameGrounds(project, scale->id)) {
        return Results::Change::None;
    }
    return changeBetween(
        frozen,
        scoreItems(verdictsApartFromTrials(project, scale->id), settings, monitor).value_or(live));
}

} // namespace pairmark
