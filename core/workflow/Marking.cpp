#include "core/workflow/Marking.h"

#include "core/base/Error.h"
#include "core/base/Text.h"
#include "core/project/Project.h"
#include "core/results/marks/Curves.h"
#include "core/rubric/OwnVerdicts.h"
#include "core/rubric/Scoring.h"
#include "core/stats/Ranking.h"
#include "core/workflow/Choices.h"
#include "core/workflow/Scaling.h"

namespace pairmark::workflow {
namespace {

constexpr qsizetype maxReasonLength = 2000;

/// A number is taken for a score only if it is near the scores. Otherwise it may be an id.
QString withItemsAsScores(const QString& rule, const Results& results, Monitor& monitor)
{
    constexpr double leeway = 3;
    const std::vector<std::size_t> field = fieldOf(results);
    const double lowest = field.empty() ? 0 : results.overall.scores[field.front()].value;
    const double highest = field.empty() ? 0 : results.overall.scores[field.back()].value;
    QStringList parts;
    for (auto [mark, value] : splitAssignments(rule)) {
        const std::optional<double> number = readNumber(value);
        if (!number || *number < lowest - leeway || *number > highest + leeway) {
            const QString label = value.sliced(value.startsWith(u'@') ? 1 : 0);
            if (readNumber(QString(value).remove(u'%'))
                && (value.size() < 3
                    || std::ranges::count(results.items, label, &Item::identifier) == 0)) {
                throw inputError(Tr::tr("A boundary is a score, not points, and the scores run "
                                        "from %1 to %2; “%3” is far outside.")
                                     .arg(lowest, 0, 'f', 1)
                                     .arg(highest, 0, 'f', 1)
                                     .arg(value));
            }
            const stats::Estimate score = results.overall.scores[findItem(results.items, label)];
            if (!score.isKnown()) {
                throw inputError(
                    Tr::tr("“%1” has no score, so it cannot be a boundary.").arg(label));
            }
            value = QString::number(std::floor(score.value * 1e4) / 1e4, 'f', 4);
            if (results.scale.isEmpty()) {
                monitor.notice(Tr::tr("The boundary is fixed at %1, and the score of “%2” can "
                                      "still move; freeze the scores to keep the two together.")
                                   .arg(value, label));
            }
        }
        parts.append(mark + u'=' + value);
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
    const auto requireInRange = [&](ItemId id, double points) {
        if (points < scheme.min() || points > scheme.max()) {
            throw inputError(
                Tr::tr("You gave %1 the mark %2, which would be out of range; change that first.")
                    .arg(cohort.results.items.at(indexOfItem(cohort.results.items, id)).label(),
                         numberText(points)));
        }
    };
    for (const auto& [id, points] : readExamples(project)) {
        requireInRange(id, points);
    }
    for (auto item = cohort.results.items.begin(); const Mark& mark : cohort.marks.marks) {
        requireInRange(item++->id,
                       mark.source == Mark::Source::Override ? mark.points : scheme.min());
    }
    const bool hasPoints =
        !marking.rule.isEmpty() || std::ranges::any_of(cohort.marks.marks, [](const Mark& mark) {
            return mark.source > Mark::Source::Scores;
        });
    if (marking.max != cohort.marks.marking.max && hasPoints) {
        monitor.notice(Tr::tr("The points in your own marks and in any rule stay as they were, and "
                              "are now out of %1.")
                           .arg(numberText(marking.max)));
    }
    project.transact([&] {
        writeMarking(project, marking);
        if (!cohort.results.scale.isEmpty()) {
            pinMarks(project, cohort.results);
        }
    });
}

void giveMark(Project& project, const QString& item, const QString& mark)
{
    project.transact([&] {
        const std::vector<Item> items = readItems(project);
        const std::size_t index = findItem(items, item);
        const std::map<ItemId, double> before = readExamples(project);
        setExample(project, items[index],
                   mark.trimmed().isEmpty()
                       ? std::nullopt
                       : std::optional(MarkScheme(readMarking(project)).read(mark)));
        const std::optional<Results> frozen = frozenResults(project);
        if (frozen && readMarking(project).method == Marking::Method::Examples
            && readExamples(project) != before && std::ranges::count(fieldOf(*frozen), index) > 0) {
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

void judgePair(Project& project, const QString& first, const QString& second, bool firstWins)
{
    const std::vector<Item> items = readItems(project);
    const auto idOf = [&](const QString& label) {
        const Item& item = items[findItem(items, label)];
        if (!item.judgedText()) {
            throw inputError(
                Tr::tr("An item that has no text, or is left out, cannot be compared."));
        }
        return item.id;
    };
    addOwnVerdict(project, {idOf(first), idOf(second), firstWins});
}

std::vector<CheckedVerdict> checkOwnVerdicts(Project& project, Monitor& monitor)
{
    const std::vector<OwnVerdict> own = readOwnVerdicts(project);
    if (own.empty()) {
        return {};
    }
    Verdicts others = deriveVerdicts(project);
    others.keepJudges([](const Judge& judge) { return judge.kind != Judge::Kind::Person; });
    const std::optional<Results> results =
        scoreItems(std::move(others), checkedSettings(project).fit, monitor);
    std::vector<CheckedVerdict> checked;
    if (!results) {
        return checked;
    }
    for (const auto& [first, second, firstWins] : own) {
        const std::size_t winner = indexOfItem(results->items, firstWins ? first : second);
        const std::size_t loser = indexOfItem(results->items, firstWins ? second : first);
        if (const double support = probabilityOfBeating(results->overall.scores.at(winner),
                                                        results->overall.scores.at(loser));
            !std::isnan(support)) {
            checked.push_back({winner, loser, support});
        }
    }
    return checked;
}

} // namespace pairmark::workflow
