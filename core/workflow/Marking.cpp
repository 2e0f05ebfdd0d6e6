#include "core/workflow/Marking.h"

#include "core/base/Error.h"
#include "core/base/Text.h"
#include "core/project/Project.h"
#include "core/rubric/OwnVerdicts.h"
#include "core/rubric/Scoring.h"
#include "core/stats/Ranking.h"
#include "core/workflow/Choices.h"
#include "core/workflow/Scaling.h"

namespace pairmark::workflow {
namespace {

constexpr qsizetype maxReasonLength = 2000;

QString withItemsAsScores(const QString& rule, const Results& results)
{
    // No score is this large, so such a number is an id.
    constexpr double maxScore = 30;
    QStringList parts;
    for (auto [mark, value] : splitAssignments(rule)) {
        const bool isQuoted = value.startsWith(u'@');
        if (isQuoted || std::abs(readNumber(value).value_or(maxScore)) >= maxScore) {
            const stats::Estimate score =
                results.overall.scores[findItem(results.items, value.sliced(isQuoted ? 1 : 0))];
            if (!score.isKnown()) {
                throw inputError(
                    Tr::tr("“%1” has no score, so it cannot be a boundary.").arg(value));
            }
            value = QString::number(std::floor(score.value * 1e4) / 1e4, 'f', 4);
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
                           ? withItemsAsScores(marking.rule, cohort.results)
                           : marking.rule.trimmed();
        curveOf(marking, cohort.results, {});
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
    if (marking.max != cohort.marks.marking.max
        && std::ranges::any_of(cohort.marks.marks, [](const Mark& mark) {
               return mark.source > Mark::Source::Scores;
           })) {
        monitor.notice(Tr::tr("The marks that you gave keep their points, which are now out of %1.")
                           .arg(numberText(marking.max)));
    }
    project.transact([&] { writeMarking(project, marking); });
}

void giveMark(Project& project, const QString& item, const QString& mark)
{
    project.transact([&] {
        const std::vector<Item> items = readItems(project);
        setExample(project, items[findItem(items, item)],
                   mark.trimmed().isEmpty()
                       ? std::nullopt
                       : std::optional(MarkScheme(readMarking(project)).read(mark)));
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
