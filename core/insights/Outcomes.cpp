#include "core/insights/Outcomes.h"

#include "core/base/Error.h"
#include "core/base/Text.h"
#include "core/items/Preferences.h"
#include "core/rubric/scores/Explanations.h"
#include "core/scale/published/ReportParts.h"
#include "core/stats/Groups.h"

#include <QLocale>

#include <map>

namespace pairmark {
namespace {

constexpr int minCases = 20;

std::optional<double> readYesNo(const QString& cell)
{
    static const QStringList yes = u"yes y true t 1 oui sí si ja vrai verdadero wahr"_s.split(u' ');
    static const QStringList no = u"no n false f 0 non nein faux falso falsch"_s.split(u' ');
    const QString folded = foldedName(cell);
    return yes.contains(folded) || no.contains(folded) ? std::optional(double(yes.contains(folded)))
                                                       : std::nullopt;
}

KnownOutcome columnOutcome(Project& project, const std::vector<Item>& items, const QString& column)
{
    requireMetadata(project, {column});
    std::map<std::size_t, QString> cells;
    for (std::size_t item = 0; item < items.size(); ++item) {
        const QString cell =
            valueIn(readDetails(project, items[item].id).metadata, column).value_or(QString());
        if (!QStringList{{}, u"-"_s, u"na"_s, u"n/a"_s}.contains(foldedName(cell))) {
            cells[item] = cell;
        }
    }
    // Beside "1,25", "1,250" is no thousand.
    if (std::ranges::any_of(cells,
                            [](const auto& entry) { return hasDecimalComma(entry.second); })) {
        for (auto& [item, cell] : cells) {
            cell += cell.count(u',') == 1 && cell.back().isDigit() ? u"0"_s : QString();
        }
    }
    const auto yesNoCells = std::ranges::count_if(
        cells, [](const auto& entry) { return readYesNo(entry.second).has_value(); });
    const bool hasNumbers = std::ranges::any_of(cells, [](const auto& entry) {
        return !readYesNo(entry.second) && readNumber(entry.second);
    });
    const bool isYesNo = yesNoCells > 0 && !hasNumbers;
    KnownOutcome outcome{column, isYesNo ? KnownOutcome::Kind::YesNo : KnownOutcome::Kind::Number};
    std::map<std::optional<TextId>, int> firstWithText;
    for (const auto& [item, cell] : cells) {
        const std::optional<double> value =
            isYesNo ? readYesNo(cell) : readNumber(QString(cell).remove(u'%'));
        if (!value) {
            throw inputError(Tr::tr("“%1” must hold numbers, or yes and no, and %2 has “%3”.")
                                 .arg(column, items[item].label(), excerpt(cell, 40)));
        }
        const int group = items[item].text
                              ? firstWithText.try_emplace(items[item].text, item).first->second
                              : int(item);
        outcome.cases.push_back({item, {}, *value, group});
    }
    return outcome;
}

KnownOutcome preferenceOutcome(Project& project, const std::vector<Item>& items)
{
    const std::vector<Preference> preferences = readPreferences(project);
    if (preferences.empty()) {
        throw inputError(
            Tr::tr("Name the column that holds the outcome, or import pairs of texts."));
    }
    KnownOutcome outcome{Tr::tr("which text was preferred"), KnownOutcome::Kind::Preference};
    stats::Groups groups(int(items.size()));
    std::map<TextId, int> firstWithText;
    for (const auto& [preferred, rejected, context] : preferences) {
        const int one = indexOfItem(items, preferred);
        const int other = indexOfItem(items, rejected);
        outcome.cases.push_back({std::size_t(one), other});
        for (const std::optional<TextId> text :
             {context, items.at(one).text, items.at(other).text}) {
            if (text) {
                groups.link(one, firstWithText.try_emplace(*text, one).first->second);
            }
        }
    }
    for (KnownOutcome::Case& each : outcome.cases) {
        each.group = groups.leader(int(each.item));
    }
    return outcome;
}

/// The item's own value, or for a pair its lead over the rival.
double valueFor(const KnownOutcome::Case& known, const Predictor& predictor)
{
    const double own = predictor.values[known.item].value;
    return known.rival ? own - predictor.values[*known.rival].value : own;
}

} // namespace

/// A preference has no intercept, so it does not matter that the preferred item is always first.
stats::Observations observationsOf(const KnownOutcome& outcome,
                                   const std::vector<Predictor>& predictors)
{
    const bool isPaired = outcome.kind == KnownOutcome::Kind::Preference;
    stats::Observations observations{.isBinary = outcome.kind != KnownOutcome::Kind::Number,
                                     .hasIntercept = !isPaired,
                                     .noise = std::vector<double>(predictors.size())};
    std::map<int, int> groups;
    for (const auto& each : outcome.cases) {
        std::vector<double> row;
        for (const Predictor& predictor : predictors) {
            // Most of a paired score's error is shared with its partner, and no part of their gap.
            observations.noise[row.size()] +=
                isPaired
                    ? 0
                    : std::pow(predictor.values[each.item].error, 2) / double(outcome.cases.size());
            row.push_back(valueFor(each, predictor));
        }
        observations.add(std::move(row), each.value);
        observations.groups.push_back(
            groups.try_emplace(each.group, int(groups.size())).first->second);
    }
    return observations;
}

KnownOutcome readOutcome(Project& project, const std::vector<Item>& items, const QString& column)
{
    return column.isEmpty() ? preferenceOutcome(project, items)
                            : columnOutcome(project, items, column);
}

OutcomeModel modelOutcome(KnownOutcome outcome, const std::vector<Item>& items,
                          const std::vector<Predictor>& predictors)
{
    const auto isComplete = [](const KnownOutcome::Case& each, const Predictor& predictor) {
        return predictor.values[each.item].isKnown()
               && predictor.values[each.rival.value_or(each.item)].isKnown();
    };
    OutcomeModel model;
    model.skipped = int(std::erase_if(outcome.cases, [&](const KnownOutcome::Case& each) {
        return items[each.item].isLeftOut
               || !std::ranges::all_of(predictors, std::bind_front(isComplete, each));
    }));
    if (predictors.empty() || outcome.cases.size() < minCases) {
        throw inputError(Tr::tr("A model needs at least one feature, and %1 cases with both scores "
                                "and an outcome; there are %2 and %3.")
                             .arg(minCases)
                             .arg(predictors.size())
                             .arg(outcome.cases.size()));
    }
    const stats::Observations observations = observationsOf(outcome, predictors);
    const auto [lowest, highest] = std::ranges::minmax(observations.outcomes);
    if (observations.hasIntercept && lowest == highest) {
        throw inputError(Tr::tr("“%1” is the same for every item, so there is nothing to foretell.")
                             .arg(outcome.name));
    }
    model.regression = regress(observations);
    model.skill = crossValidate(observations);
    std::ranges::transform(predictors, std::back_inserter(model.predictors), &Predictor::name);

    Predictor length;
    for (const Item& item : items) {
        length.values.push_back(item.words > 0 ? stats::Estimate{std::log(item.words), 0}
                                               : stats::Estimate());
    }
    if (std::ranges::all_of(outcome.cases, [&](const KnownOutcome::Case& each) {
            return isComplete(each, length);
        })) {
        model.lengthSkill = crossValidate(observationsOf(outcome, {length}));
    }
    if (observations.isBinary) {
        const double yes =
            double(std::ranges::count(observations.outcomes, 1.0)) / double(outcome.cases.size());
        model.guessSkill = observations.hasIntercept ? std::max(yes, 1 - yes) : 0.5;
    }
    model.outcome = std::move(outcome);
    return model;
}

void addOutcomeModel(Report& report, const OutcomeModel& model)
{
    const bool isNumber = model.outcome.kind == KnownOutcome::Kind::Number;
    report.heading(isNumber ? Tr::tr("How much of its variance is foretold")
                            : Tr::tr("How often it is foretold"));
    report.add(Report::Bars{
        0,
        1,
        model.guessSkill,
        {percentText(0), percentText(0.5), percentText(1)},
        {barFor(Tr::tr("From the features"), model.skill, shareText(model.skill)),
         barFor(Tr::tr("From length alone"), model.lengthSkill, shareText(model.lengthSkill)),
         barFor(Tr::tr("By the same guess for all"), {model.guessSkill, 0},
                percentText(model.guessSkill))}});
    report.note(Tr::tr("On %Ln case(s), each foretold by a model that was fitted without it "
                       "(10-fold cross-validation).",
                       nullptr, int(model.outcome.cases.size()))
                + (model.skipped > 0 ? u' ' + Tr::tr("%L1 more had no scores.").arg(model.skipped)
                                     : QString()));

    report.heading(Tr::tr("What goes with it"));
    std::vector<Report::Bars::Row> rows;
    for (qsizetype index = 0; const stats::Estimate& weight : model.regression.weights) {
        const int decimals =
            std::clamp(1 - int(std::floor(std::log10(weight.margin() + 1e-9))), 0, 6);
        rows.push_back(barFor(model.predictors[index++], weight,
                              u"%1 ± %2"_s.arg(decimalText(weight.value, decimals),
                                               decimalText(weight.margin(), decimals))));
    }
    std::ranges::stable_sort(rows, std::greater(), &Report::Bars::Row::value);
    report.add(barsAboutZero(std::move(rows)));
    report.note(
        (isNumber ? Tr::tr("The change in the outcome for one more point on a feature, with the "
                           "others equal.")
                  : Tr::tr("The change in the log-odds for one more point on a feature, with the "
                           "others equal."))
        + u' '
        + Tr::tr("A 95% interval that crosses the line may be chance, and none shows a cause."));
}

void tables::outcomeModel(const OutcomeModel& model, TableWriter& table)
{
    const QString skill =
        model.outcome.kind == KnownOutcome::Kind::Number ? u"r2"_s : u"accuracy"_s;
    table.texts(u"measure,feature,value,se,low,high"_s.split(u',')).endRow();
    for (qsizetype index = 0; const stats::Estimate& weight : model.regression.weights) {
        addEstimate(table.text(u"weight"_s).text(model.predictors[index++]), weight).endRow();
    }
    addEstimate(table.text(skill).text({}), model.skill).endRow();
    addEstimate(table.text(u"length_"_s + skill).text({}), model.lengthSkill).endRow();
    addEstimate(table.text(u"guess_"_s + skill).text({}), {model.guessSkill, 0}).endRow();
}

} // namespace pairmark
