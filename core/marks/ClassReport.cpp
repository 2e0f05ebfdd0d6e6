#include "core/marks/ClassReport.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/rubric/scores/Explanations.h"
#include "core/rubric/scores/ShownScale.h"
#include "core/scale/published/ReportParts.h"

#include <numeric>

namespace pairmark {
namespace {

constexpr int maxBands = 10;
constexpr double notableChance = 0.2;

/// How many have each letter, or marks in each of a few equal bands.
Report::Bars spreadOfMarks(const MarkScheme& scheme, const std::vector<double>& points)
{
    std::vector<double> starts = scheme.boundaries();
    const double width =
        scheme.step() * std::ceil((scheme.max() - scheme.min()) / scheme.step() / maxBands);
    for (int band = 1; !scheme.hasLetters()
                       && scheme.min() + band * width
                              <= scheme.max() - (width > scheme.step() ? scheme.step() : -1e-9);
         ++band) {
        starts.push_back(scheme.nearest(scheme.min() + band * width));
    }
    starts.insert(starts.begin(), scheme.min());
    Report::Bars bars;
    for (double top = scheme.max(); !starts.empty(); starts.pop_back()) {
        const double start = starts.back();
        const auto count = double(std::ranges::count_if(points, [&](double each) {
            return each >= start && each < top + scheme.step() - 1e-9;
        }));
        const QString range = start == top
                                  ? numberText(top)
                                  : Tr::tr("%1 to %2").arg(numberText(start), numberText(top));
        bars.rows.push_back(
            {scheme.hasLetters() ? u"%1 (%2)"_s.arg(scheme.letterOf(start), range) : range, 0,
             count > 0 ? count : stats::unknown, count, numberText(count)});
        bars.to = std::max(bars.to, count);
        top = scheme.nearest(start - scheme.step());
    }
    return bars;
}

void addSummary(Report& report, const Marks& marks)
{
    std::vector<double> points;
    for (const Mark& mark : marks.marks) {
        if (mark.isGiven()) {
            points.push_back(mark.points);
        }
    }
    if (!marks.followScores()) {
        report.say(marks.problem);
    }
    if (points.empty()) {
        return;
    }
    std::ranges::sort(points);
    const double mean = std::reduce(points.begin(), points.end()) / double(points.size());
    report.heading(Tr::tr("Spread of the marks"));
    report.say(Tr::tr("%1 of %Ln item(s) have a mark, from %2 to %3 out of %4. The mean is %5.",
                      nullptr, int(marks.marks.size()))
                   .arg(QString::number(points.size()), numberText(points.front()),
                        numberText(points.back()), numberText(marks.scheme.max()),
                        numberText(std::round(10 * mean) / 10)));
    report.add(spreadOfMarks(marks.scheme, points));
}

} // namespace

QStringList markHeadings()
{
    return {Tr::tr("Item"), Tr::tr("Mark"), Tr::tr("Likely range"), Tr::tr("Score"),
            Tr::tr("Note")};
}

QString markCell(const Results& results, const Marks& marks, std::size_t item, MarkColumn column)
{
    const Mark& mark = marks.marks[item];
    switch (column) {
    case MarkColumn::Label:
        return results.items[item].label();
    case MarkColumn::Points:
        return mark.isGiven() ? marks.scheme.text(mark.points) : Tr::tr("none");
    case MarkColumn::Range:
        return marks.rangeText(mark);
    case MarkColumn::Score:
        return scoreText(results.overall.shown(item));
    case MarkColumn::Note:
        break;
    }
    QStringList notes{
        mark.source > Mark::Source::Scores ? mark.sourceText() : QString(),
        mark.crossingChance >= notableChance
            ? Tr::tr("%1 chance of another grade").arg(chanceText(mark.crossingChance))
            : QString(),
        mark.isOutlier ? Tr::tr("far off the line") : QString(),
        mark.hasLapsed ? Tr::tr("you marked an earlier text") : QString()};
    notes.removeAll(QString());
    return (notes + notesOn(results, item)).join(u", ");
}

Report::Grid marksGrid(const Cohort& cohort)
{
    const Results& results = cohort.results;
    std::vector<std::size_t> order(results.items.size());
    std::ranges::iota(order, 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t item) {
        return std::fmax(results.overall.scores[item].value, -1e9);
    });
    Report::Grid grid{markHeadings()};
    for (const std::size_t item : order) {
        QStringList& row = grid.rows.emplace_back();
        for (int column = 0; column < grid.header.size(); ++column) {
            row.append(markCell(results, cohort.marks, item, MarkColumn(column)));
        }
    }
    return grid;
}

QString levelCell(const Criterion& criterion, const LevelCell& cell)
{
    return cell.level < 0
               ? QString()
               : criterion.levels[cell.level].name + (cell.isDoubtful() ? u"?"_s : QString());
}

Report::Grid levelsGrid(const Cohort& cohort)
{
    const Marks& marks = cohort.marks;
    Report::Grid grid{{Tr::tr("Item")}};
    std::ranges::transform(marks.criteria, std::back_inserter(grid.header), &Criterion::name);
    grid.header.append(Tr::tr("Mark"));
    for (std::size_t item = 0; item < marks.levels.size(); ++item) {
        QStringList& row = grid.rows.emplace_back(QStringList{cohort.results.items[item].label()});
        std::ranges::transform(marks.criteria, marks.levels[item], std::back_inserter(row),
                               levelCell);
        row.append(markCell(cohort.results, marks, item, MarkColumn::Points));
    }
    return grid;
}

Report classReport(const Cohort& cohort)
{
    Report report{Tr::tr("Class report"), subtitleFor(cohort.task)};
    report.add(provenanceOf(cohort.results));
    addCaveats(report, cohort.results);
    addSummary(report, cohort.marks);
    if (!cohort.marks.criteria.empty()) {
        report.heading(Tr::tr("Levels"));
        report.add(levelsGrid(cohort));
        report.note(Tr::tr(
            "A question mark shows a level that you would more likely than not give otherwise."));
    } else if (!cohort.results.rubric().empty()) {
        report.heading(Tr::tr("What tells the texts apart"));
        report.add(rubricGrid(cohort.results));
    }
    report.heading(Tr::tr("Marks"));
    report.add(marksGrid(cohort));
    report.note(Tr::tr("The likely range is the 95% interval of the mark that the scores give. The "
                       "chance of another grade is shown from 20%."));
    if (!cohort.marks.log.empty()) {
        report.heading(Tr::tr("Overrides"));
        report.add(overridesGrid(cohort));
    }
    return report;
}

} // namespace pairmark
