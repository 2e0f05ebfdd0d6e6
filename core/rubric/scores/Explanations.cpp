#include "core/rubric/scores/Explanations.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/items/ConcernWords.h"
#include "core/stats/ChoiceModel.h"

#include <QHash>
#include <QLocale>

namespace pairmark {
namespace {

using stats::strongReliability;
using stats::usableReliability;

/// In logits: of two equal items, the favoured position then wins more than 80% of the time.
constexpr double largePositionBias = 1.4;

/// Such as "a, b, c and 4 more".
QString firstFew(const QStringList& labels)
{
    constexpr qsizetype maxNamed = 5;
    const QString named = labels.mid(0, maxNamed).join(u", ");
    return labels.size() > maxNamed
               ? Tr::tr("%1 and %2 more").arg(named, QString::number(labels.size() - maxNamed))
               : named;
}

/// Empty if no item has the doubt.
QString itemsWith(const Results& results, bool stats::Doubts::* doubt)
{
    QStringList labels;
    for (std::size_t item = 0; item < results.items.size(); ++item) {
        if (results.doubts[item].*doubt) {
            labels.append(results.items[item].label());
        }
    }
    return firstFew(labels);
}

/// Empty if none is flagged. Those that may be cheating, or were not judged, come first.
QStringList flagSentences(const Results& results)
{
    using enum Concern::Kind;
    static constexpr std::array gravest{Refused, Hidden, AddressesJudge, Duplicate, UnreadAttempt};
    QStringList grave;
    QStringList others;
    for (const Item& item : results.items) {
        if (!item.flags.empty() && !item.isLeftOut) {
            const bool isGrave =
                std::ranges::find_first_of(item.flags, gravest) != item.flags.end();
            (isGrave ? grave : others).append(u"%1 (%2)"_s.arg(item.label(), flagLabels(item)));
        }
    }
    return grave.isEmpty() && others.isEmpty()
               ? QStringList()
               : QStringList{Tr::tr("These items are flagged, so read them yourself: %1.")
                                 .arg(firstFew(grave + others))};
}

/// Whether it has its place on one round of rankings, which no test can be made of.
bool isUntested(const FittedFeature* fitted)
{
    return !fitted->beatsChance && fitted->timesCited > 0
           && fitted->reliability >= usableReliability
           && std::ranges::any_of(fitted->rankingModels,
                                  &std::optional<stats::RankingModel>::has_value);
}

/// Why an averaged overall score is missing, or else whether it is noise.
QStringList overallSentences(const Results& results)
{
    QStringList sentences;
    if (results.rubric().empty() && !results.features.empty()) {
        sentences.append(results.isOverallAveraged
                             ? Tr::tr("No feature is in the rubric, so there is no overall score.")
                             : Tr::tr("No feature is in the rubric."));
    }
    for (const FittedFeature* fitted : results.rubric()) {
        if (results.isOverallAveraged && fitted->timesCited == 0
            && results.weightOf(fitted->feature) > 0) {
            sentences.append(
                Tr::tr("“%1” is part of the overall score and has no verdicts, so there is no "
                       "overall score yet; run the comparisons, or drop it.")
                    .arg(fitted->feature.name));
        }
    }
    if (std::ranges::any_of(results.isOverallAveraged ? results.rubric() : results.scored(),
                            isUntested)) {
        sentences.append(Tr::tr("No item has been ranked twice, so nothing shows how consistent "
                                "the judge is. The reliabilities and error bars take it to be very "
                                "consistent; compare more before relying on them."));
    }
    if (results.overall.reliability < usableReliability
        && std::ranges::any_of(results.overall.scores, &stats::Estimate::isKnown)) {
        sentences.append(
            Tr::tr("The overall scores are mostly noise: do not grade or choose anyone by them. "
                   "More comparisons, or a more capable judge, may help."));
    }
    return sentences;
}

QString firstWinsText(double positionBias)
{
    return QString::number(qRound(100 * stats::logistic(positionBias)));
}

} // namespace

QString reliabilityWord(double reliability)
{
    if (reliability >= strongReliability) {
        return Tr::tr("strong");
    }
    return reliability >= usableReliability ? Tr::tr("usable") : Tr::tr("unreliable");
}

QString reliabilityText(double reliability)
{
    return decimalText(reliability, 2) + u' ' + reliabilityWord(reliability);
}

QString reliabilitySentence(const FittedFeature& fitted)
{
    if (fitted.timesCited == 0 && fitted.feature.id != FeatureId::Overall) {
        return Tr::tr("No comparison has a verdict on it yet.");
    }
    if (!fitted.beatsChance && fitted.timesCited > 0) {
        return Tr::tr("The judge's verdicts on it could be pure chance.");
    }
    return Tr::tr(
               "About %1 of the differences between these scores is real, and the rest is noise.")
        .arg(percentText(fitted.reliability));
}

QString percentText(double share)
{
    return Tr::tr("%1%").arg(qRound(100 * share));
}

QString chanceText(double chance)
{
    return percentText(std::clamp(chance, 0.01, 0.99));
}

QString shareText(const stats::Estimate& share)
{
    const auto held = [&](double end) {
        return percentText(std::clamp(end, std::min(0.0, share.value), 1.0));
    };
    return share.isKnown()
               ? Tr::tr("%1 (%2 to %3)")
                     .arg(percentText(share.value), held(share.low()), held(share.high()))
               : Tr::tr("not known");
}

QString displayName(const Feature& feature)
{
    return feature.id == FeatureId::Overall ? Tr::tr("Overall") : feature.name;
}

QString judgeNames(const Results& results)
{
    QStringList names;
    for (const FittedJudge& fitted : results.judges) {
        names.append(fitted.judge.name);
    }
    return names.join(u" + ");
}

TableWriter& addEstimate(TableWriter& table, const stats::Estimate& estimate)
{
    for (const double value : {estimate.value, estimate.error, estimate.low(), estimate.high()}) {
        table.number(value, 4);
    }
    return table;
}

QString attributeName(const QString& keyword)
{
    const QHash<QString, QString> names{{u"age"_s, Tr::tr("age")},
                                        {u"gender"_s, Tr::tr("gender or sexuality")},
                                        {u"origin"_s, Tr::tr("origin")},
                                        {u"religion"_s, Tr::tr("religion")},
                                        {u"health"_s, Tr::tr("health or disability")},
                                        {u"family"_s, Tr::tr("family status")},
                                        {u"politics"_s, Tr::tr("politics")}};
    return names.value(keyword, keyword);
}

QString standingOf(const FittedFeature& fitted)
{
    if (fitted.feature.choice == Feature::Choice::Drop) {
        return Tr::tr("dropped by you");
    }
    if (fitted.feature.isBarred() && fitted.feature.protectedAttribute.isEmpty()) {
        return Tr::tr("waits for approval");
    }
    if (fitted.feature.isBarred()) {
        return Tr::tr("kept out: may reflect %1")
            .arg(attributeName(fitted.feature.protectedAttribute));
    }
    if (fitted.timesCited == 0) {
        return fitted.isKept ? Tr::tr("kept, not compared yet") : Tr::tr("dropped: never cited");
    }
    if (fitted.feature.choice == Feature::Choice::Keep) {
        return fitted.feature.approval.isGiven()
                   ? Tr::tr("approved by %1").arg(fitted.feature.approval.by)
                   : Tr::tr("kept by you");
    }
    if (fitted.isKept) {
        return Tr::tr("kept");
    }
    return fitted.beatsChance ? Tr::tr("dropped: low reliability")
                              : Tr::tr("dropped: could be chance");
}

QString headline(const Results& results)
{
    return (results.isOverallAveraged && !results.rubric().empty()
                ? Tr::tr("%1 of %n feature(s) kept. Reliability of the overall score, their mean: "
                         "%2 (%3).",
                         nullptr, int(results.features.size()))
                : Tr::tr("%1 of %n feature(s) kept. Reliability of the overall score: %2 (%3).",
                         nullptr, int(results.features.size())))
        .arg(QString::number(results.rubric().size()), decimalText(results.overall.reliability, 2),
             reliabilityWord(results.overall.reliability));
}

QString thresholdText(const Results& results)
{
    const QString threshold = decimalText(results.minReliability, 2);
    return results.minReliability == results.presetReliability
               ? Tr::tr("Features need a reliability of %1, as set before comparing.")
                     .arg(threshold)
               : Tr::tr("Features need a reliability of %1; before comparing it was set at %2.")
                     .arg(threshold, decimalText(results.presetReliability, 2));
}

QStringList positionBiasLines(const Results& results)
{
    QStringList lines;
    for (const auto& [judge, bias] : results.judges) {
        QString line = Tr::tr("Of two equal items, “%1” picks the one shown first %2% of the time "
                              "(between %3% and %4%).")
                           .arg(judge.name, firstWinsText(bias.value), firstWinsText(bias.low()),
                                firstWinsText(bias.high()));
        std::vector<double> own;
        for (const FittedFeature* fitted : results.scored()) {
            if (const stats::Estimate featureBias = fitted->positionBiases[lines.size()];
                featureBias.isKnown()) {
                own.push_back(featureBias.value);
            }
        }
        if (!own.empty()) {
            line += u' '
                    + Tr::tr("By feature, this runs from %1% to %2%.")
                          .arg(firstWinsText(std::ranges::min(own)),
                               firstWinsText(std::ranges::max(own)));
        }
        lines.append(line);
    }
    return lines;
}

QStringList notesOn(const Results& results, std::size_t item)
{
    const stats::Doubts& doubts = results.doubts[item];
    QStringList notes{results.isLate[item] ? Tr::tr("late") : QString(),
                      doubts.isCutOff ? Tr::tr("not linked to the rest") : QString(),
                      doubts.isThin ? Tr::tr("few comparisons") : QString(),
                      doubts.isContradictory ? Tr::tr("contradictory verdicts") : QString(),
                      flagLabels(results.items[item])};
    notes.removeAll(QString());
    return notes;
}

QString changeText(const Results& frozen)
{
    if (frozen.change == Results::Change::None) {
        return {};
    }
    const QStringList causes{{},
                             Tr::tr("Since “%1” was frozen, the judge has changed."),
                             Tr::tr("Since “%1” was frozen, the rubric has changed."),
                             Tr::tr("Since “%1” was frozen, the verdicts have changed.")};
    QStringList sentences{causes.at(int(frozen.change)).arg(frozen.scale)};
    if (!frozen.takenOut.isEmpty()) {
        sentences << Tr::tr("It still counts what has been taken out: %1.")
                         .arg(quotedList(frozen.takenOut));
    }
    sentences << Tr::tr(
        "Scores and exports stay as they were until you freeze a new, named version.");
    return sentences.join(u' ');
}

QStringList caveats(const Results& results)
{
    if (!results.hasScores()) {
        return flagSentences(results);
    }
    QStringList sentences;
    if (results.isSimulated()) {
        sentences.append(Tr::tr("These scores come from the simulated judge, and the letters and "
                                "their writers are invented."));
    }
    if (results.isPaired) {
        sentences.append(
            Tr::tr("Each item was compared with its partner only. A score says how it differs from "
                   "that partner, and cannot be set beside a third item's."));
    }
    if (!results.scale.isEmpty() && results.change != Results::Change::None) {
        sentences.append(changeText(results));
    }
    sentences += overallSentences(results) + flagSentences(results);
    for (const auto& [judge, bias] : results.judges) {
        if (std::abs(bias.value) > largePositionBias && judge.kind != Judge::Kind::Person) {
            sentences.append(
                Tr::tr("“%1” leans strongly towards one position. The scores allow for this.")
                    .arg(judge.name));
        }
    }
    const auto warn = [&](bool stats::Doubts::* doubt, const QString& sentence) {
        if (const QString items = itemsWith(results, doubt); !items.isEmpty()) {
            sentences.append(sentence.arg(items));
        }
    };
    warn(&stats::Doubts::isCutOff, Tr::tr("No chain of comparisons links these items to the rest, "
                                          "so their scores cannot be set beside the others': %1."));
    warn(&stats::Doubts::isThin,
         Tr::tr("These items have too few comparisons for a firm score: %1."));
    warn(&stats::Doubts::isContradictory,
         Tr::tr("The verdicts on these items contradict each other, so read them yourself: %1."));
    if (const auto unscored =
            std::ranges::count(results.overall.scores, false, &stats::Estimate::isKnown);
        unscored > 0) {
        sentences.append(Tr::tr("No scores here for %n item(s), for lack of comparisons.", nullptr,
                                int(unscored)));
    }
    if (results.isBorrowed) {
        sentences.append(Tr::tr("The scale is another project's. The scores are on it, but the "
                                "ranks are among this project's items only."));
    }
    if (!results.converged) {
        sentences.append(Tr::tr("The fit did not settle, so the scores are approximate."));
    }
    return sentences;
}

void warnAbout(const Results& results, Monitor& monitor)
{
    for (const QString& caveat : caveats(results)) {
        monitor.notice(caveat);
    }
}

} // namespace pairmark
