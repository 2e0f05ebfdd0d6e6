#include "core/feedback/ItemReports.h"

#include "core/base/Tr.h"
#include "core/rubric/import/RankingCells.h"
#include "core/rubric/scores/Explanations.h"
#include "core/rubric/scores/ShownScale.h"
#include "core/scale/published/ReportParts.h"

#include <QLocale>

#include <ranges>

namespace pairmark {
namespace {

/// `score` is as shown.
QString levelOf(const stats::Estimate& score)
{
    if (!score.isKnown()) {
        return Tr::tr("not scored");
    }
    if (score.low() > shownAverage) {
        return Tr::tr("above average");
    }
    return score.high() < shownAverage ? Tr::tr("below average") : Tr::tr("around average");
}

/// Each feature is drawn in its own SDs, so that the same position means the same on all.
Report::Bars profileOf(const Results& results, std::size_t item,
                       const std::function<QString(const stats::Estimate&)>& describe)
{
    Report::Bars bars{-3.2, 3.2, 0, {Tr::tr("weaker"), Tr::tr("average"), Tr::tr("stronger")}};
    for (const FittedFeature* fitted : results.scored()) {
        const stats::Estimate score = fitted->scores[item];
        const double spread = std::sqrt(results.covariance[bars.rows.size()][bars.rows.size()]);
        bars.rows.push_back(
            barFor(displayName(fitted->feature), {score.value / spread, score.error / spread},
                   score.isKnown() ? describe(fitted->shown(item)) : levelOf(score)));
    }
    // A mean of the features has a spread of its own, which the covariance does not hold.
    if (results.isOverallAveraged && bars.rows.size() > 1) {
        bars.rows.erase(bars.rows.begin());
    }
    return bars;
}

QString judgeIn(const Encounter& encounter, const Results& results, const QString& lateJudge)
{
    const bool isListed = encounter.judge >= 0 && encounter.judge < std::ssize(results.judges);
    return isListed ? results.judges[encounter.judge].judge.name : lateJudge;
}

QString otherScoreText(const Encounter& encounter, int place, const Results& results)
{
    const Encounter::Shown& other = encounter.shown[place];
    // A late item that shared the call had no score yet.
    const int index = std::isnan(other.score) ? indexOfItem(results.items, other.item) : -1;
    return scoreText(index >= 0 ? results.overall.shown(index).value
                                : results.overall.shownScale.of({other.score}).value);
}

QStringList pairRow(const Encounter& encounter, const Results& results, const QString& lateJudge)
{
    const int other = 1 - encounter.place;
    std::map<int, QStringList> byOutcome;
    for (const auto& [index, fitted] : std::views::enumerate(results.scored())) {
        const stats::Verdict verdict = encounter.verdictOn(index, other);
        const QString name = displayName(fitted->feature);
        if (direction(verdict) != 0 || verdict == stats::Verdict::Equal) {
            byOutcome[encounter.outcomeOn(index, other)].append(
                hasMargin(verdict) && isRemarked(verdict) ? name + u'*' : name);
        }
    }
    return {judgeIn(encounter, results, lateJudge),
            encounter.place == 0 ? Tr::tr("first") : Tr::tr("second"),
            otherScoreText(encounter, other, results),
            byOutcome[1].join(u"; "),
            byOutcome[-1].join(u"; "),
            byOutcome[0].join(u"; ")};
}

void addPairs(Report& report, const std::vector<Encounter>& record, const Results& results,
              const QString& lateJudge)
{
    Report::Grid pairs{{Tr::tr("Judge"), Tr::tr("Shown"), Tr::tr("Other's score"),
                        Tr::tr("Stronger on"), Tr::tr("Weaker on"), Tr::tr("Equal on")}};
    for (const Encounter& encounter : record) {
        if (encounter.size() == 2) {
            pairs.rows.append(pairRow(encounter, results, lateJudge));
        }
    }
    if (std::ranges::all_of(pairs.rows,
                            [](const QStringList& row) { return row.back().isEmpty(); })) {
        pairs.header.removeLast();
        std::ranges::for_each(pairs.rows, [](QStringList& row) { row.removeLast(); });
    }
    if (!pairs.rows.isEmpty()) {
        report.add(pairs);
        report.note(
            Tr::tr("Each row is a comparison with another text, which is not named. * marks a "
                   "difference that the judge called clear. "
                   "Losing to a strong text costs little, and beating a weak one earns little."));
    }
}

void addRanking(Report& report, const Encounter& encounter, const Results& results,
                const QString& lateJudge)
{
    QStringList labels;
    QStringList scores;
    for (int place = 0; place < encounter.size(); ++place) {
        const QString letter(QChar(u'A' + place));
        const QString score = otherScoreText(encounter, place, results);
        labels.append(place == encounter.place ? u'[' + letter + u']' : letter);
        scores.append(place == encounter.place
                          ? Tr::tr("%1 is this text").arg(labels.back())
                          : letter + u' ' + (score.isEmpty() ? u"–"_s : score));
    }
    Report::Grid grid{{Tr::tr("Feature"), Tr::tr("From strongest to weakest")}};
    for (const auto& [index, fitted] : std::views::enumerate(results.scored())) {
        if (const std::optional<stats::Order> order = encounter.orderOn(index)) {
            grid.rows.append({displayName(fitted->feature), rankingText(*order, labels)});
        }
    }
    report.say(
        Tr::tr("In the order shown, with the others' overall scores: %1.").arg(scores.join(u", ")),
        Tr::tr("A ranking by %1.").arg(judgeIn(encounter, results, lateJudge)));
    report.add(grid);
}

QString methodText(const Marking& marking)
{
    switch (marking.method) {
    case Marking::Method::Boundaries:
        return Tr::tr("the lowest overall score for each mark: %1").arg(marking.rule);
    case Marking::Method::Distribution:
        return Tr::tr("the share that gets each mark: %1").arg(marking.rule);
    case Marking::Method::Examples:
        break;
    }
    return Tr::tr("a line through the marks that were given by hand");
}

} // namespace

void addProfile(Report& report, const Results& results, std::size_t item)
{
    report.heading(Tr::tr("Your profile"));
    report.add(profileOf(results, item, levelOf));
    report.note(
        Tr::tr("The dark mark is the best estimate, and the band shows how far off it could be. "
               "The profile comes from comparing the texts with each other, with the help of a "
               "language model."));
}

void addSimulationNote(Report& report, const Results& results)
{
    if (results.isSimulated()) {
        report.note(Tr::tr(
            "This is a sample: the judge is simulated, and the text and its writer are invented."));
    }
}

Report appealRecord(const Cohort& cohort, std::size_t item, const std::vector<Encounter>& record,
                    const QString& lateJudge, const QStringList& judgedTexts)
{
    const auto& [task, results, marks] = cohort;
    Report report{Tr::tr("Record for %1").arg(results.items[item].label()), subtitleFor(task)};
    Report::Grid facts{{}, {{Tr::tr("Item"), results.items[item].identifier}}};
    if (const Mark& mark = marks.marks[item]; mark.isGiven()) {
        facts.rows.append({Tr::tr("Mark"),
                           fullMarkText(marks.scheme, mark.points) + u", "_s + mark.sourceText()});
        if (!std::isnan(mark.computed)) {
            facts.rows.append({Tr::tr("From the scores"),
                               Tr::tr("%1; the 95% interval is %2")
                                   .arg(marks.scheme.text(mark.computed), marks.rangeText(mark))});
            facts.rows.append(
                {Tr::tr("Marks follow"),
                 marks.levelLines.empty()
                     ? methodText(marks.marking)
                     : Tr::tr(
                           "the sum of its levels, which follow those that were given by hand")});
        }
    }
    for (const auto& [index, criterion] : std::views::enumerate(marks.criteria)) {
        if (const LevelCell& cell = marks.levels[item][index]; cell.level >= 0) {
            facts.rows.append({criterion.name, criterion.textAt(cell.level) + u", "_s
                                                   + (cell.isGiven ? Tr::tr("marked by hand")
                                                                   : Tr::tr("from the scores"))});
        }
    }
    facts.rows += provenanceOf(results).rows;
    if (const QStringList notes = notesOn(results, item); !notes.isEmpty()) {
        facts.rows.append({Tr::tr("Notes"), notes.join(u", ")});
    }
    report.add(facts);
    if (const Report::Grid log = overridesGrid(cohort, results.items[item].id);
        !log.rows.isEmpty()) {
        report.heading(Tr::tr("Overrides"));
        report.add(log);
    }
    report.heading(Tr::tr("Scores"));
    report.add(profileOf(results, item, qOverload<const stats::Estimate&>(scoreText)));
    report.note(Tr::tr("500 is average. Each band holds the true score 19 times out of 20, unless "
                       "the judge is consistently wrong about this text."));

    report.heading(Tr::tr("The %Ln comparison(s) behind the scores", nullptr, int(record.size())));
    addPairs(report, record, results, lateJudge);
    auto rankings =
        record | std::views::filter([](const Encounter& each) { return each.size() > 2; });
    for (const Encounter& encounter : rankings) {
        addRanking(report, encounter, results, lateJudge);
    }
    if (!rankings.empty()) {
        report.note(Tr::tr(
            "In a ranking, >> is a gap that the judge called clear, > a slight one and = a tie."));
    }
    if (!results.rubric().empty()) {
        report.heading(Tr::tr("The rubric"));
        report.add(rubricGrid(results));
    }
    for (const QString& judgedText : judgedTexts) {
        report.heading(&judgedText == judgedTexts.constData()
                           ? Tr::tr("The text, as the judge saw it")
                           : Tr::tr("The text, as the judge saw it in other comparisons"));
        for (const QString& paragraph : judgedText.split(u"\n\n"_s, Qt::SkipEmptyParts)) {
            report.say(paragraph);
        }
    }
    addSimulationNote(report, results);
    return report;
}

} // namespace pairmark
