#include "core/workflow/Advice.h"

#include "core/base/Tr.h"
#include "core/hiring/job/Post.h"
#include "core/items/Items.h"
#include "core/judge/JudgeSettings.h"
#include "core/marks/Marking.h"
#include "core/marks/Marks.h"
#include "core/workflow/Presets.h"
#include "core/workflow/Status.h"

#include <algorithm>

namespace pairmark::workflow {

namespace {

Advice beforeFreezing(const Settings& settings, const ItemCounts& items, const Status& status,
                      bool isNoise)
{
    const ComparisonCounts& comparisons = status.comparisons;
    if (comparisons.answered == 0 && items.judged < 2) {
        return {Step::Items, Tr::tr("Import the texts.")};
    }
    const bool hasJudge =
        settings.judge.provider == simulatedProvider || !settings.judge.model.isEmpty();
    if (comparisons.answered == 0 && (settings.task.isEmpty() || !hasJudge)) {
        return {Step::Judge, Tr::tr("Describe the task, and choose the judge.")};
    }
    if (comparisons.answered + comparisons.failed + status.inBatches == 0) {
        return {Step::Compare, Tr::tr("Check the cost, and start comparing.")};
    }
    const qint64 toAsk = hasJudge && !status.demand.isOptional
                             ? status.demand.open.calls + status.demand.named.calls
                             : 0;
    if (comparisons.pending + comparisons.failed + status.ungroupedCitations + toAsk > 0) {
        return {Step::Compare, Tr::tr("Finish the comparisons.")};
    }
    if (isNoise) {
        return {Step::Compare, Tr::tr("The scores are mostly noise. Allow more comparisons per "
                                      "item, or choose a more capable judge.")};
    }
    return {Step::Freeze, Tr::tr("Check the rubric and the scores, then freeze them.")};
}

/// What takes the place of the usual advice where the project is about a post.
Advice forHiring(Advice usual, Project& project, const Status& status)
{
    if (usual.step == Step::Items || usual.step == Step::Judge) {
        return usual;
    }
    if (readJobDescription(project).isEmpty()) {
        return status.comparisons.answered + status.comparisons.pending == 0 && status.features == 0
                   ? Advice{Step::Job,
                            Tr::tr("Give the job's description, for must-haves and criteria.")}
                   : usual;
    }
    if (readApprovedCriteria(project).empty()) {
        return {Step::Job, Tr::tr("Approve the criteria that are related to the job.")};
    }
    return usual.step == Step::Freeze
               ? Advice{Step::Shortlist, Tr::tr("Work through the shortlist.")}
               : usual;
}

QString markingAdvice(std::size_t examples)
{
    return examples > 0 && examples < wantedExamples
               ? Tr::tr("Mark %Ln more yourself, to make the other marks surer.", nullptr,
                        int(wantedExamples - examples))
               : Tr::tr("Mark a few essays yourself, and the rest will follow.");
}

} // namespace

Advice adviceFor(Project& project, const Status& status, const std::optional<Results>& live)
{
    const Settings settings = readSettings(project);
    const Preset preset = findPreset(settings.preset);
    const Criteria criteria = readCriteria(project);
    const bool hasJob = !readJobDescription(project).isEmpty();
    if (status.scales.isEmpty() && status.lateItems == 0) {
        Advice advice =
            beforeFreezing(settings, countItems(project), status,
                           live && live->overall.reliability < stats::usableReliability);
        if (hasJob || std::ranges::contains(preset.path, Step::Job)) {
            return forHiring(advice, project, status);
        }
        if (preset.isShort() && advice.step == Step::Judge && status.features == 0) {
            return {Step::Rubric,
                    Tr::tr("Add your rubric, if you have one, and then choose the judge.")};
        }
        if (!preset.isShort() || advice.step != Step::Freeze) {
            return advice;
        }
    }
    if (status.lateItems > 0) {
        return {hasJob ? Step::Shortlist : Step::Freeze,
                Tr::tr("Score %Ln late item(s).", nullptr, int(status.lateItems))};
    }
    if (hasJob) {
        return {Step::Shortlist, Tr::tr("Work through the shortlist.")};
    }

    const auto needs = [&](Step step) {
        return std::ranges::contains(preset.extras, step)
               || std::ranges::contains(preset.path, step);
    };
    const auto levelled =
        std::ranges::count_if(readGivenLevels(project, criteria), [](const auto& each) {
            return !std::ranges::contains(each.second, -1);
        });
    const std::size_t examples =
        std::max(marksInForce(readExamples(project)).size(), std::size_t(levelled));
    const bool hasEnough = readMarking(project).method != Marking::Method::Examples
                           || examples >= wantedExamples
                           || std::cmp_greater_equal(examples, countItems(project).judged);
    if (hasEnough
        && (status.scales.isEmpty() || levelled > 0
            || readPinnedCurve(project, status.scales.back()))) {
        return {Step::HandBack, Tr::tr("Hand back the marks and the feedback.")};
    }
    if (needs(Step::Marks) && needs(Step::Shortlist)) {
        return {Step::Scores, Tr::tr("Export the scores.")};
    }
    return needs(Step::Marks) ? Advice{Step::Marks, markingAdvice(examples)}
                              : Advice{Step::Shortlist, Tr::tr("Draw up the shortlist.")};
}

} // namespace pairmark::workflow
