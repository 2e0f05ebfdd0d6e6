#include "core/scale/published/GroundTables.h"

#include "core/base/Error.h"
#include "core/rubric/import/RankingCells.h"
#include "core/rubric/scores/Explanations.h"
#include "core/rubric/scores/FeatureNotes.h"
#include "core/rubric/scores/Standings.h"
#include "core/scale/Grounds.h"
#include "core/scale/published/ScoreTables.h"
#include "core/store/Parts.h"

#include <ranges>
#include <span>

namespace pairmark {

namespace {

QString cellFor(stats::Verdict verdict)
{
    if (direction(verdict) != 0) {
        return direction(verdict) > 0 ? u"A"_s : u"B"_s;
    }
    if (verdict == stats::Verdict::Equal) {
        return u"="_s;
    }
    return verdict == stats::Verdict::NotAsked ? u"?"_s : QString();
}

/// Empty if the comparison has no margins.
QString clearWinsIn(std::size_t pair, const std::vector<Feature>& features,
                    const stats::Evidence& evidence)
{
    bool hasMargins = false;
    QStringList names;
    for (std::size_t feature = 0; feature < features.size(); ++feature) {
        if (const stats::Verdict verdict = evidence.verdicts[feature][pair]; hasMargin(verdict)) {
            hasMargins = true;
            names += isRemarked(verdict) ? QStringList{features[feature].name} : QStringList();
        }
    }
    return hasMargins && names.isEmpty() ? u"(none)"_s : names.join(clearWinsSeparator);
}

void writeRubric(Project& project, const Results& results, TableWriter& table, Monitor& /*monitor*/)
{
    requireScores(results);
    const Grounds grounds = groundsOf(project, results);
    const std::vector<Wording> wordings = grounds.wordings.value_or(std::vector<Wording>());
    constexpr std::size_t maxExamples = 5;

    table
        .texts(
            u"feature,description,reliability,times_cited,kept,judge,low,high,weight,protected,examples"_s
                .split(u','))
        .endRow();
    for (const FittedFeature& fitted : results.features) {
        const Feature& feature = fitted.feature;
        const std::vector<Wording> own = wordingsOf(feature.id, wordings, grounds.features);
        const auto examples = std::span(own).first(std::min(own.size(), maxExamples))
                              | std::views::transform(wordingLabel)
                              | std::ranges::to<QStringList>();
        table.text(feature.name)
            .text(feature.description)
            .number(fitted.reliability, 3)
            .count(fitted.timesCited);
        table.yesNo(fitted.isKept).text(judgeNames(results)).text(feature.low).text(feature.high);
        table.number(results.isWeighted() ? results.weightOf(feature) : stats::unknown, 3)
            .text(feature.protectedAttribute)
            .text(examples.join(u"; "))
            .endRow();
    }
}

/// Without the rankings, whose pairs would pass for many separate verdicts.
stats::Evidence pairsIn(const stats::Evidence& all)
{
    stats::Evidence pairs{.verdicts =
                              std::vector<std::vector<stats::Verdict>>(all.verdicts.size())};
    for (const stats::Call call : all.calls()) {
        if (call.size == 2) {
            pairs.add(all.lineupOf(call), all.verdictsIn(call));
        }
    }
    return pairs;
}

void writeVerdicts(Project& project, const Results& results, TableWriter& table,
                   Monitor& /*monitor*/)
{
    Verdicts verdicts = groundsOf(project, results).verdicts;
    verdicts.evidence = pairsIn(verdicts.evidence);
    const std::vector<Item>& items = verdicts.items;
    const std::vector<Feature>& features = verdicts.features;
    const stats::Evidence& evidence = verdicts.evidence;
    table.texts(u"first,second"_s.split(u','));
    for (const Feature& feature : features) {
        table.text(feature.name);
    }
    // Within one column, only this tells a winner that had to be named from one that was cited.
    std::vector<bool> isNamed(evidence.pairs.size());
    for (const std::vector<stats::Verdict>& column : evidence.verdicts) {
        const bool hasOpen = std::ranges::any_of(column, stats::isOpen);
        for (std::size_t index = 0; hasOpen && index < column.size(); ++index) {
            isNamed[index] =
                isNamed[index] || (direction(column[index]) != 0 && !isOpen(column[index]));
        }
    }
    const bool isMixed = std::ranges::contains(isNamed, true);
    const bool hasMargins = std::ranges::any_of(evidence.verdicts, [](const auto& column) {
        return std::ranges::any_of(column, stats::hasMargin);
    });
    table.texts(isMixed ? QStringList{askedByNameColumn.toString()} : QStringList());
    table.texts(hasMargins ? QStringList{clearWinsColumn.toString()} : QStringList()).endRow();
    for (std::size_t index = 0; index < evidence.pairs.size(); ++index) {
        table.text(items[evidence.pairs[index].first].identifier)
            .text(items[evidence.pairs[index].second].identifier);
        for (const std::vector<stats::Verdict>& column : evidence.verdicts) {
            table.text(cellFor(column[index]));
        }
        if (isMixed) {
            table.yesNo(isNamed[index]);
        }
        if (hasMargins) {
            table.text(clearWinsIn(index, features, evidence));
        }
        table.endRow();
    }
}

void writeRankings(Project& project, const Results& results, TableWriter& table,
                   Monitor& /*monitor*/)
{
    const Verdicts verdicts = groundsOf(project, results).verdicts;
    table.text(shownColumn.toString());
    for (const Feature& feature : verdicts.features) {
        table.text(feature.name);
    }
    table.endRow();
    for (const stats::Call call : verdicts.evidence.calls()) {
        if (call.size == 2) {
            continue;
        }
        QStringList shown;
        for (const int item : verdicts.evidence.lineupOf(call)) {
            shown.append(verdicts.items[item].identifier);
        }
        table.text(shown.join(shownSeparator));
        for (const std::vector<stats::Verdict>& column : verdicts.evidence.verdicts) {
            const std::optional<stats::Order> order = orderOf(column, call);
            table.text(order ? rankingText(*order, shown) : u"?"_s);
        }
        table.endRow();
    }
}

void writeCitations(Project& project, const Results& results, TableWriter& table,
                    Monitor& /*monitor*/)
{
    const Grounds grounds = groundsOf(project, results);
    if (!grounds.wordings) {
        throw inputError(Tr::tr("The scale “%1” does not hold its citations; those of the live fit "
                                "can be exported (--live).")
                             .arg(results.scale));
    }
    const std::vector<Feature>& features = grounds.features;
    table.texts(u"wording,description,times_cited,feature,reversed"_s.split(u',')).endRow();
    for (const Wording& wording : *grounds.wordings) {
        const auto addRow = [&](const QString& feature, const QString& isReversed) {
            table.text(wording.name)
                .text(wording.description)
                .count(wording.timesCited)
                .text(feature)
                .text(isReversed)
                .endRow();
        };
        for (const auto& [id, isReversed] : wording.meanings) {
            const auto feature = std::ranges::find(features, rootOf(features, id), &Feature::id);
            addRow(feature == features.end() ? QString() : feature->name,
                   isReversed ? u"yes"_s : u"no"_s);
        }
        if (wording.meanings.empty()) {
            addRow({}, {});
        }
    }
}

} // namespace

void registerGroundTables()
{
    registerPart(
        ScoreTable{u"rubric"_s, QT_TRANSLATE_NOOP("pairmark::Tr", "&Rubric…"), writeRubric});
    registerPart(ScoreTable{u"verdicts"_s, QT_TRANSLATE_NOOP("pairmark::Tr", "&Verdicts…"),
                            writeVerdicts, false});
    registerPart(ScoreTable{u"rankings"_s, QT_TRANSLATE_NOOP("pairmark::Tr", "Ran&kings…"),
                            writeRankings, false});
    registerPart(ScoreTable{u"citations"_s, QT_TRANSLATE_NOOP("pairmark::Tr", "&Citations…"),
                            writeCitations, false});
}

} // namespace pairmark
