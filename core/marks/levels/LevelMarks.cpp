#include "core/marks/levels/LevelMarks.h"

#include "core/base/Error.h"
#include "core/marks/Curves.h"
#include "core/marks/levels/LevelLines.h"

#include <ranges>

namespace pairmark {
namespace {

/// How alike a marker's departures from the lines are on two criteria of one text.
constexpr double haloCorrelation = 0.5;
constexpr double beyondAnyLevel = 1e9;

QString pinNameOf(const QString& scale, const Criterion& criterion)
{
    return u"%1\n%2/%3"_s.arg(scale, QString::number(qint64(criterion.id)),
                              QString::number(criterion.top()));
}

std::vector<MarkCurve> pinnedOrFitted(Project& project, const Criteria& criteria,
                                      const Results& results, const GivenLevels& given)
{
    std::vector<MarkCurve> lines;
    for (const Criterion& criterion : criteria) {
        if (const auto line = readPinnedCurve(project, pinNameOf(results.scale, criterion));
            line && scoresOn(criterion, results) != nullptr) {
            lines.push_back(*line);
        }
    }
    if (lines.size() == criteria.size()) {
        return lines;
    }
    requireMarkable(results);
    return levelLines(criteria, results, examplesAmong(given, results));
}

int nearestLevel(double level, const Criterion& criterion)
{
    return int(std::lround(std::clamp<double>(level, 0, criterion.top())));
}

/// Adds up one item's criteria, in the rubric's own points.
class Tally {
public:
    /// `line` and `score` are what a level that was not given follows from.
    LevelCell add(const Criterion& criterion, int given, const MarkCurve* line,
                  stats::Estimate score)
    {
        LevelCell cell{.level = given, .isGiven = given >= 0};
        m_isAllGiven = m_isAllGiven && cell.isGiven;
        const stats::Estimate estimate =
            line != nullptr && score.isKnown() ? estimateAt(*line, score) : stats::Estimate();
        if (estimate.isKnown()) {
            cell.computed = nearestLevel(estimate.value, criterion);
        }
        const auto pointsNear = [&](double level) {
            return std::isnan(level) ? stats::unknown
                                     : criterion.pointsAt(nearestLevel(level, criterion));
        };
        m_computed += pointsNear(estimate.value);
        m_low += pointsNear(estimate.low());
        m_high += pointsNear(estimate.high());
        if (cell.isGiven || !estimate.isKnown()) {
            const double points = cell.isGiven ? criterion.pointsAt(given) : stats::unknown;
            m_points += points;
            m_expected += points;
            m_forecast += points;
            return cell;
        }
        const stats::Estimate forecast = forecastAt(*line, score);
        cell.level = cell.computed;
        cell.doubt =
            chanceOutside(forecast, cell.level == 0 ? -beyondAnyLevel : cell.level - 0.5,
                          cell.level == criterion.top() ? beyondAnyLevel : cell.level + 0.5);
        const double step = (criterion.points - criterion.pointsAt(0)) / criterion.top();
        const auto pointsBetween = [&](double level) {
            return criterion.pointsAt(cell.level)
                   + step * (std::clamp<double>(level, 0, criterion.top()) - cell.level);
        };
        m_points += criterion.pointsAt(cell.level);
        m_expected += pointsBetween(estimate.value);
        m_error += step * estimate.error;
        m_forecast += pointsBetween(forecast.value);
        m_spreads += step * forecast.error;
        m_squares += std::pow(step * forecast.error, 2);
        return cell;
    }

    Mark mark(const MarkScheme& scheme, double total) const
    {
        if (std::isnan(m_points)) {
            return {};
        }
        const double factor = scheme.max() / total;
        const auto markOf = [&](double points) {
            return std::isnan(points) ? points : scheme.nearest(factor * points);
        };
        Mark mark{m_isAllGiven ? Mark::Source::Example : Mark::Source::Scores, markOf(m_points),
                  markOf(m_computed), markOf(m_low), markOf(m_high)};
        if (m_isAllGiven) {
            return mark;
        }
        const double spread =
            std::sqrt(std::lerp(m_squares, m_spreads * m_spreads, haloCorrelation));
        mark.missChance = missChanceOf({factor * m_forecast, factor * spread}, mark.points, scheme);
        const std::vector<double> boundaries = scheme.boundaries();
        const auto above = std::ranges::upper_bound(boundaries, mark.points);
        const double from = above == boundaries.begin() ? -beyondAnyLevel : *(above - 1);
        const double to = above == boundaries.end() ? beyondAnyLevel : *above;
        mark.crossingChance =
            chanceOutside({factor * m_expected + scheme.step() / 2, factor * m_error}, from, to);
        mark.isBorderline = mark.low < from || mark.high >= to;
        return mark;
    }

private:
    bool m_isAllGiven = true;
    double m_points = 0;
    double m_computed = 0; ///< This and the next two are by the scores alone.
    double m_low = 0;
    double m_high = 0;
    double m_expected = 0; ///< Before each level is rounded.
    double m_error = 0;    ///< Of that. The scores' errors go together, so they simply add up.
    double m_forecast = 0;
    double m_spreads = 0;
    double m_squares = 0;
};

} // namespace

void addLevels(Marks& marks, Project& project, const Results& results, bool hasOverallExamples)
{
    marks.criteria = readCriteria(project);
    if (marks.criteria.empty()) {
        return;
    }
    const GivenLevels given = readGivenLevels(project, marks.criteria);
    const bool setsMarks = marks.marking.method == Marking::Method::Examples;
    std::vector<MarkCurve> lines;
    try {
        lines = pinnedOrFitted(project, marks.criteria, results, given);
    } catch (const Error& error) {
        marks.problem = setsMarks && !hasOverallExamples ? error.message() : marks.problem;
    }
    const auto fitted =
        marks.criteria
        | std::views::transform([&](const Criterion& each) { return scoresOn(each, results); })
        | std::ranges::to<std::vector>();
    const double total = totalOf(marks.criteria);
    marks.levels.resize(results.items.size());
    for (std::size_t item = 0; item < results.items.size(); ++item) {
        const auto own = given.find(results.items[item].id);
        const bool isScored = !lines.empty() && results.isRankable(item);
        Tally tally;
        for (const auto& [index, criterion] : std::views::enumerate(marks.criteria)) {
            marks.levels[item].push_back(
                tally.add(criterion, own == given.end() ? -1 : own->second[index],
                          isScored ? &lines[index] : nullptr,
                          isScored ? fitted[index]->scores[item] : stats::Estimate()));
        }
        if (const Mark mark = tally.mark(marks.scheme, total);
            setsMarks && (mark.isGiven() || !lines.empty())) {
            marks.marks[item] = mark;
        }
    }
    if (setsMarks && !lines.empty()) {
        marks.levelLines = lines;
        marks.curve.reset();
        marks.problem.clear();
    }
}

void pinLevelLines(Project& project, const QString& scale, const Criteria& criteria,
                   const std::vector<MarkCurve>& lines)
{
    for (const auto& [index, criterion] : std::views::enumerate(criteria)) {
        pinCurve(project, pinNameOf(scale, criterion),
                 lines.empty() ? std::nullopt : std::optional(lines[index]));
    }
}

} // namespace pairmark
