#include "core/workflow/Marking.h"

#include "core/base/Error.h"
#include "core/base/Text.h"
#include "core/project/EditLog.h"
#include "core/project/Project.h"
#include "core/project/Scales.h"
#include "core/project/Settings.h"
#include "core/results/ShownScale.h"
#include "core/results/marks/Curves.h"
#include "core/workflow/Scaling.h"

namespace pairmark::workflow {
namespace {

constexpr qsizetype maxReasonLength = 2000;

/// The lowest score for a mark, as the user typed it: a score, or the weakest item that gets it.
QString boundaryFor(const QString& typed, const Results& results, Monitor& monitor)
{
    constexpr double leeway = 3;
    const std::vector<std::size_t> field = fieldOf(results);
    const double lowest = field.empty() ? 0 : results.overall.scores[field.front()].value;
    const double highest = field.empty() ? 0 : results.overall.scores[field.back()].value;
    const std::optional<double> number = readNumber(QString(typed).remove(u'%'));
    // A small number is more likely a mark, typed by mistake, than an id.
    const bool isId =
        typed.size() > 2 && std::ranges::contains(results.items, typed, &Item::identifier);
    const bool isScore = number > 100.0 && logitOf(number.value_or(0)) >= lowest - leeway
                         && logitOf(number.value_or(0)) <= highest + leeway;
    if (isScore && isId) {
        throw inputError(
            Tr::tr("%1 could be a score or an item; write %1.0 for the score, or @%1 for the item.")
                .arg(typed));
    }
    if (isScore) {
        return typed;
    }
    if (number && !isId) {
        throw inputError(Tr::tr("A boundary is a score, not points, and the scores run from %1 to "
                                "%2; “%3” is far outside.")
                             .arg(scoreText(lowest), scoreText(highest), typed));
    }
    const QString label = typed.sliced(typed.startsWith(u'@') ? 1 : 0);
    const std::size_t item = findItem(results.items, label);
    const stats::Estimate score = results.overall.scores[item];
    if (!results.isRankable(item)) {
        throw inputError(Tr::tr("“%1” has no score, so it cannot be a boundary.").arg(label));
    }
    const QString boundary = QString::number(std::floor(shown(score).value * 100) / 100, 'f', 2);
    if (results.scale.isEmpty()) {
        monitor.notice(Tr::tr("The boundary is fixed at %1, and the score of “%2” can still move; "
                              "freeze the scores to keep the two together.")
                           .arg(boundary, label));
    }
    return boundary;
}

QString withItemsAsScores(const QString& rule, const Results& results, Monitor& monitor)
{
    QStringList parts;
    for (const auto& [mark, value] : splitAssignments(rule)) {
        parts.append(mark + u'=' + boundaryFor(value, results, monitor));
    }
    return parts.join(u"; ");
}

} // namespace

Cohort readCohort(Project& project, Monitor& monitor)
{
    Cohort cohort{.results = publishedResults(project, monitor)};
    project.transact([&] {
        const std::optional<Scale> scale = readScale(project);
        cohort.task = scale && !scale->task.isEmpty() ? scale->task : readSettings(project).task;
        cohort.marks = deriveMarks(project, cohort.results);
    });
    return cohort;
}

void saveMarking(Project& project, Marking marking, Monitor& monitor)
{
    const MarkScheme scheme(marking);
    const Cohort cohort = readCohort(project, monitor);
    if (marking.method == Marking::Method::Examples) {
        marking.rule.clear();
    } else {
        marking.rule = marking.method == Marking::Method::Boundaries
                           ? withItemsAsScores(marking.rule, cohort.results, monitor)
                           : marking.rule.trimmed();
        try {
            curveOf(marking, cohort.results, {});
        } catch (const Error& error) {
            throw inputError(Tr::tr("The rule “%1” cannot be used. %2")
                                 .arg(excerpt(marking.rule, 80), error.message()));
        }
    }
    // Marks typed before the range was first set were meant for the new one, if that is so short
    // that they could not all be meant as percentages.
    constexpr double longestShortRange = 30;
    const double wasOutOf = cohort.marks.marking.max;
    const bool isFirstRange = wasOutOf == Marking().max && marking.max <= longestShortRange;
    if (marking.max != wasOutOf && !isFirstRange
        && std::ranges::any_of(cohort.marks.marks, [](const Mark& mark) {
               return mark.source > Mark::Source::Scores;
           })) {
        throw inputError(Tr::tr("Your own marks are out of %1, and would mean something else out "
                                "of %2; take them back first.")
                             .arg(numberText(wasOutOf), numberText(marking.max)));
    }
    editMarks(project, Tr::tr("change the marking"), [&] {
        writeMarking(project, marking);
        requireMarksInRange(project);
        if (!cohort.results.scale.isEmpty()) {
            pinMarks(project, cohort.results);
        }
    });
}

void requireMarksInRange(Project& project)
{
    const Marking marking = readMarking(project);
    const auto check = [&](ItemId id, double points) {
        if (points < marking.min || points > marking.max) {
            const std::vector<Item> items = readItems(project);
            throw inputError(
                Tr::tr("You gave %1 the mark %2, which would be out of range; change that first.")
                    .arg(items.at(indexOfItem(items, id)).label(), numberText(points)));
        }
    };
    for (const auto& [id, points] : readExamples(project)) {
        check(id, points);
    }
    for (const auto& [id, points] : overridesInForce(readOverrides(project))) {
        check(id, points);
    }
}

void giveMark(Project& project, const QString& item, const QString& mark)
{
    editMarks(project, Tr::tr("give a mark"), [&] {
        const std::vector<Item> items = readItems(project);
        const std::size_t index = findItem(items, item);
        const std::map<ItemId, double> before = readExamples(project);
        setExample(project, items[index],
                   mark.trimmed().isEmpty()
                       ? std::nullopt
                       : std::optional(MarkScheme(readMarking(project)).read(mark)));
        const std::optional<Results> frozen = frozenResults(project);
        if (frozen && readMarking(project).method == Marking::Method::Examples
            && readExamples(project) != before && std::ranges::contains(fieldOf(*frozen), index)) {
            pinCurve(project, frozen->scale, std::nullopt);
            pinMarks(project, *frozen);
        }
    });
}

void overrideMark(Project& project, const QString& item, const QString& mark, const QString& reason,
                  Monitor& monitor)
{
    if (reason.trimmed().isEmpty() || reason.size() > maxReasonLength) {
        throw inputError(
            Tr::tr("An override needs a reason, of at most %L1 characters.").arg(maxReasonLength));
    }
    const Cohort cohort = readCohort(project, monitor);
    const std::size_t index = findItem(cohort.results.items, item);
    const Mark& present = cohort.marks.marks[index];
    if (mark.trimmed().isEmpty() && present.source != Mark::Source::Override) {
        throw inputError(Tr::tr("“%1” has no override to withdraw.").arg(item));
    }
    logOverride(project,
                {.item = cohort.results.items[index].id,
                 .points = mark.trimmed().isEmpty() ? std::nullopt
                                                    : std::optional(cohort.marks.scheme.read(mark)),
                 .before = present.isGiven() ? std::optional(present.points) : std::nullopt,
                 .reason = reason.simplified()});
}

} // namespace pairmark::workflow
