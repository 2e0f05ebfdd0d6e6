#include "core/marks/MarkEdits.h"

#include "core/base/Error.h"
#include "core/base/Text.h"
#include "core/marks/Curves.h"
#include "core/marks/Marks.h"
#include "core/rubric/scores/ShownScale.h"
#include "core/rubric/scores/Standings.h"
#include "core/store/Operation.h"
#include "core/store/Project.h"

#include <ranges>

namespace pairmark {
namespace {

constexpr qsizetype maxReasonLength = 2000;

/// The lowest score for a mark is typed as a score, or as the weakest item that gets it.
std::optional<std::size_t> itemAtBoundary(const QString& typed, const Results& results)
{
    constexpr double leeway = 100;
    const std::vector<std::size_t> field = fieldOf(results);
    const double lowest = field.empty() ? shownAverage : results.overall.shown(field.front()).value;
    const double highest = field.empty() ? shownAverage : results.overall.shown(field.back()).value;
    const std::optional<double> number = readNumber(QString(typed).remove(u'%'));
    // A small number is more likely a mark, typed by mistake, than an id.
    const bool isId =
        typed.size() > 2 && std::ranges::contains(results.items, typed, &Item::identifier);
    const bool isScore = number > 100.0 && number >= lowest - leeway && number <= highest + leeway;
    if (isScore && isId) {
        throw inputError(
            Tr::tr("%1 could be a score or an item; write %1.0 for the score, or @%1 for the item.")
                .arg(typed));
    }
    if (isScore) {
        return std::nullopt;
    }
    if (number && !isId) {
        throw inputError(Tr::tr("A boundary is a score, not points, and the scores run from %1 to "
                                "%2; “%3” is far outside.")
                             .arg(scoreText(lowest), scoreText(highest), typed));
    }
    const QString label = typed.sliced(typed.startsWith(u'@') ? 1 : 0);
    const std::size_t item = findItem(results.items, label);

    if (!results.isRankable(item)) {
        throw inputError(Tr::tr("“%1” has no score, so it cannot be a boundary.").arg(label));
    }
    return item;
}

/// A boundary that the user has left as it was shown goes on following its item.
void readBoundaries(Marking& marking, const Marking& before, const Results& results)
{
    const bool wereBoundaries = before.method == Marking::Method::Boundaries;
    const auto earlier = splitAssignments(wereBoundaries ? before.rule : QString());
    const auto typed = splitAssignments(marking.rule);
    // Giving the same rule again, and nothing else, confirms it for the present scores.
    const bool isUntouched =
        std::ranges::equal(typed | std::views::values, earlier | std::views::values)
        && std::tie(marking.min, marking.max, marking.step, marking.letters)
               != std::tie(before.min, before.max, before.step, before.letters);
    marking.isForMean = isUntouched ? before.isForMean : results.isOverallAveraged;
    marking.isPerLogit = !results.overall.shownScale.isStandard;
    marking.boundaryItems.clear();
    QStringList parts;
    for (const auto& [mark, value] : typed) {
        const auto same = std::size_t(
            std::ranges::find(earlier, value, [](const auto& part) { return part.second; })
            - earlier.begin());
        const ItemId id =
            same < before.boundaryItems.size() ? before.boundaryItems[same] : ItemId{};
        const std::optional<std::size_t> item =
            id == ItemId{} ? itemAtBoundary(value, results) : std::nullopt;
        marking.boundaryItems.push_back(item ? results.items[*item].id : id);
        parts.append(mark + u'=' + (item ? boundaryAt(results, *item) : value));
    }
    marking.rule = parts.join(u"; ");
}

/// The list with the points on one side of each "=" converted, and its letters and percentages as
/// they were.
QString rescaled(const QString& list, QString std::pair<QString, QString>::* side, double factor,
                 const MarkScheme& scheme)
{
    QStringList parts;
    for (auto part : splitAssignments(list)) {
        QString& mark = part.*side;
        const std::optional<double> points = readNumber(mark.section(u'/', 0, 0));
        const bool isLetter = side == &std::pair<QString, QString>::first
                              && scheme.letterOf(scheme.readLowest(mark)) == mark;
        mark = points && !isLetter ? QString::number(*points * factor, 'g', 10) : mark;
        parts.append(part.first + u'=' + part.second);
    }
    return parts.join(u"; ");
}

/// Points that the user has not typed again are still out of the earlier highest mark.
void carryOverPoints(Marking& marking, const Marking& before)
{
    using Part = std::pair<QString, QString>;
    const MarkScheme scheme(before);
    if (marking.letters == before.letters) {
        marking.letters =
            rescaled(marking.letters, &Part::second, marking.max / before.max, scheme);
    }
    if (marking.rule == before.rule) {
        marking.rule = rescaled(marking.rule, &Part::first, marking.max / before.max, scheme);
    }
}

std::vector<GivenMark> ownMarks(Project& project)
{
    std::vector<GivenMark> marks;
    for (const std::vector<MarkEntry>& log : {readExamples(project), readOverrides(project)}) {
        marks.append_range(marksInForce(log) | std::views::values);
    }
    return marks;
}

/// A bare number that was typed before any range was chosen is meant for the first range, if that
/// is so short that the numbers can hardly be percentages.
void carryOverMarks(Project& project, double wasOutOf, double outOf, Monitor& monitor)
{
    constexpr double longestShortRange = 30;
    double highestBare = 0;
    for (const GivenMark& mark : ownMarks(project)) {
        highestBare = std::max(highestBare, mark.outOf ? 0 : mark.points);
    }
    const bool mayBeMeant = highestBare > 0 && highestBare <= outOf && outOf < wasOutOf;
    if (mayBeMeant && outOf > longestShortRange) {
        throw inputError(Tr::tr("Your own marks may be out of %1 or out of %2; give them again as "
                                "percentages, or take them back first.")
                             .arg(numberText(wasOutOf), numberText(outOf)));
    }
    if (mayBeMeant) {
        monitor.notice(
            Tr::tr("The numbers that you gave before choosing a range are now out of %1.")
                .arg(numberText(outOf)));
    }
    settleBareMarks(project, mayBeMeant ? outOf : wasOutOf);
    if (const auto converted = std::ranges::count_if(
            ownMarks(project), [&](const GivenMark& mark) { return mark.outOf != outOf; });
        converted > 0) {
        monitor.notice(Tr::tr("Converted %Ln mark(s) of yours to the same share of %1.", nullptr,
                              int(converted))
                           .arg(numberText(outOf)));
    }
}

void requireMarksInRange(Project& project)
{
    const MarkScheme scheme(readMarking(project));
    for (const std::vector<MarkEntry>& log : {readExamples(project), readOverrides(project)}) {
        for (const auto& [id, points] : pointsInForce(log, scheme)) {
            if (points < scheme.min() || points > scheme.max()) {
                const std::vector<Item> items = readItems(project);
                throw inputError(
                    Tr::tr(
                        "You gave %1 the mark %2, which would be out of range; change that first.")
                        .arg(items.at(indexOfItem(items, id)).label(), numberText(points)));
            }
        }
    }
}

std::optional<GivenMark> markFrom(const QString& typed, Project& project)
{
    return typed.trimmed().isEmpty()
               ? std::nullopt
               : std::optional(MarkScheme(readMarking(project)).given(typed, hasMarking(project)));
}

} // namespace

void saveMarking(Project& project, const Results& results, Marking marking, Monitor& monitor)
{

    const Marking stored = readMarking(project);
    const Marking before = withPresentBoundaries(stored, results);
    marking.rule = marking.rule == stored.rule ? before.rule : marking.rule;
    const bool isNewRange = marking.max != before.max && marking.max > 0;
    if (isNewRange) {
        carryOverPoints(marking, before);
    }
    const MarkScheme scheme(marking);
    marking.rule = marking.method == Marking::Method::Examples ? QString() : marking.rule.trimmed();
    if (marking.method == Marking::Method::Boundaries) {
        requireScores(results);
        readBoundaries(marking, before, results);
    } else {
        marking.boundaryItems.clear();
        marking.isForMean.reset();
        marking.isPerLogit = false;
    }
    if (marking.method != Marking::Method::Examples) {
        try {
            curveOf(marking, results, {});
        } catch (const Error& error) {
            throw inputError(Tr::tr("The rule “%1” cannot be used. %2")
                                 .arg(excerpt(marking.rule, 80), error.message()));
        }
    }
    perform(project, Tr::tr("change the marking"), [&] {
        if (isNewRange) {
            carryOverMarks(project, before.max, marking.max, monitor);
        }
        writeMarking(project, marking);
        requireMarksInRange(project);
        if (!results.scale.isEmpty()) {
            pinMarks(project, results); // It would follow anyway, but by reading them again.
        }
    });
}

void giveMarks(Project& project, const Results& results,
               const std::vector<std::pair<QString, QString>>& marks)
{
    perform(project, marks.size() == 1 ? Tr::tr("give a mark") : Tr::tr("give marks"), [&] {
        const std::vector<Item>& items = results.items;
        const auto shapingExamples = [&] {
            std::map<ItemId, double> points =
                pointsInForce(readExamples(project), MarkScheme(readMarking(project)));
            std::erase_if(points, [&](const auto& each) {
                const int index = indexOfItem(items, each.first);
                return results.scale.isEmpty() || !results.isRankable(index)
                       || results.isLate[index];
            });
            return points;
        };
        const std::map<ItemId, double> before = shapingExamples();
        for (const auto& [item, mark] : marks) {
            logExample(project, items[findItem(items, item)].id, markFrom(mark, project));
        }
        if (readMarking(project).method == Marking::Method::Examples
            && shapingExamples() != before) {
            pinCurve(project, results.scale, std::nullopt);
            pinMarks(project, results);
        }
    });
}

void overrideMark(Project& project, const Results& results, const QString& item,
                  const QString& mark, const QString& reason)
{
    if (reason.trimmed().isEmpty() || reason.size() > maxReasonLength) {
        throw inputError(
            Tr::tr("An override needs a reason, of at most %L1 characters.").arg(maxReasonLength));
    }
    const Marks marks = deriveMarks(project, results);
    const std::size_t index = findItem(results.items, item);
    const Mark& present = marks.marks[index];
    if (mark.trimmed().isEmpty() && present.source != Mark::Source::Override) {
        throw inputError(Tr::tr("“%1” has no override to withdraw.").arg(item));
    }
    const MarkEntry entry{
        .item = results.items[index].id,
        .mark = markFrom(mark, project),
        .before = present.isGiven() ? std::optional(GivenMark{present.points, marks.scheme.max()})
                                    : std::nullopt,
        .reason = reason.simplified()};
    performForGood(project, Tr::tr("an override, which stays in the log but can be withdrawn"),
                   [&] { logOverride(project, entry); });
}

} // namespace pairmark
