#include "core/scale/Freezing.h"

#include "core/base/Error.h"
#include "core/rubric/Settings.h"
#include "core/rubric/plans/RankingSize.h"
#include "core/rubric/scores/Explanations.h"
#include "core/rubric/scores/LiveFit.h"
#include "core/rubric/verdicts/Comparisons.h"
#include "core/rubric/verdicts/Verdicts.h"
#include "core/scale/Grounds.h"
#include "core/scale/LateScoring.h"
#include "core/scale/Trials.h"
#include "core/scale/published/Published.h"
#include "core/store/Operation.h"
#include "core/store/Project.h"
#include "core/store/Texts.h"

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

void requireFinishedRun(Project& project, const Results& live)
{
    if (hasUnsortedWordings(project)) {
        throw inputError(
            Tr::tr("Some citations have not been grouped; finish the run before freezing."));
    }
    // A few may fail however often they are tried.
    const ComparisonCounts counts = countComparisons(project, Outside::LeftOut);
    if (counts.pending > 0 || 10 * counts.failed > counts.answered) {
        throw inputError(Tr::tr("%Ln comparison(s) still lack an answer; finish the run before "
                                "freezing, with fewer readings per item if need be.",
                                nullptr, int(counts.pending + counts.failed)));
    }
    const auto isOwn = [](const FittedJudge& each) {
        return each.judge.kind == Judge::Kind::Person;
    };
    if (!readScaleNames(project).isEmpty() && std::ranges::all_of(live.judges, isOwn)) {
        throw inputError(Tr::tr(
            "A new version would rest on your own verdicts alone; run the comparisons first."));
    }
}

/// Stores the results as a new scale, which becomes the one in use. Late items will be scored by
/// the model and task behind the results or, if the verdicts were all imported, by these.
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
    Verdicts verdicts = deriveVerdicts(project);
    // Late items are shown as the first ones were.
    const int size =
        verdicts.evidence.sizes.empty() ? 2 : std::ranges::max(verdicts.evidence.sizes);
    Scale scale{.name = name,
                .summary = results,
                .judge = fallbackJudge,
                .task = fallbackTask,
                .question = presentQuestionFor(results, std::min(size, largestRanking)),
                .frozenAt = QDateTime::currentDateTimeUtc().toString(Qt::ISODate),
                .anchors = chooseAnchors(results)};
    for (const Question& question : readQuestions(project)) {
        if (const Judge judge = readJudge(project, question.judge);
            question.isInUse && judge.takesRequests()) {
            scale.judge = judge;
            scale.task = readText(project, question.context);
        }
    }

    dropWaitingScale(project);
    scale.id = storeScale(project, scale);
    freezeGrounds(project, scale.id, verdicts);

    std::vector<std::vector<Encounter>> records = recordsOf(std::move(verdicts), results);
    for (std::size_t item = 0; item < results.items.size(); ++item) {
        if (results.overall.scores[item].isKnown()) {
            storePlacement(project, scale.id, results.items[item],
                           {.scores = results.scoresOf(item),
                            .doubts = results.doubts[item],
                            .record = std::move(records[item])});
        }
    }
    return scale;
}

} // namespace

QString freeze(Project& project, const QString& name, Monitor& monitor)
{
    const Results live = requireResults(project, monitor);
    requireFinishedRun(project, live);
    if (!readScaleNames(project).isEmpty() && name.simplified().isEmpty()) {
        const Results frozen = publishedOrUnscored(project, live);
        if (frozen.change == Results::Change::None && !frozen.isBorrowed) {
            return Tr::tr("These scores are already frozen as “%1”.").arg(frozen.scale);
        }
        throw inputError((changeText(frozen) + u' '
                          + Tr::tr("Give the new version a name, such as “%1”.")
                                .arg(nextScaleName(readScaleNames(project))))
                             .trimmed());
    }
    const Settings settings = checkedSettings(project);
    const Judge judge = judgeOf(settings.judge);
    Scale scale;
    performForGood(project, Tr::tr("a freeze"), [&] {
        scale = freezeResults(
            project, live, name.simplified().isEmpty() ? u"v1"_s : name.simplified(),
            judge.name.isEmpty() || settings.task.isEmpty() ? std::nullopt : std::optional(judge),
            settings.task);
    });
    if (const auto late = int(unplacedItems(project, scale).size()); late > 0) {
        monitor.notice(Tr::tr("%Ln item(s) still to be scored as late on this scale; any earlier "
                              "scale keeps its scores.",
                              nullptr, late));
    }
    return Tr::tr("Froze the overall score and %n feature(s) as “%1”.", nullptr,
                  int(live.rubric().size()))
        .arg(scale.name);
}

void freezeUnlessFrozen(Project& project, Monitor& monitor)
{
    if (readScaleNames(project).isEmpty()) {
        monitor.notice(freeze(project, {}, monitor));
    }
}

QString nextScaleName(const QStringList& taken)
{
    qsizetype number = taken.size() + 1;
    while (taken.contains(u"v%1"_s.arg(number), Qt::CaseInsensitive)) {
        ++number;
    }
    return u"v%1"_s.arg(number);
}

void guardFrozenText(Project& project, const Item& stored, bool isReplacing)
{
    if (stored.text && !isReplacing && hasFrozenScores(project, stored.id)) {
        throw inputError(Tr::tr("“%1” has frozen scores, and its text has changed; import it under "
                                "another name, or choose to replace the earlier text (--replace).")
                             .arg(stored.identifier));
    }
}

} // namespace pairmark
