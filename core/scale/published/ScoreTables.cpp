#include "core/scale/published/ScoreTables.h"

#include "core/base/Tr.h"
#include "core/rubric/scores/Explanations.h"
#include "core/rubric/scores/FeatureNotes.h"
#include "core/rubric/scores/Standings.h"
#include "core/store/Parts.h"

namespace pairmark {

namespace {

constexpr int decimals = 1;

void writeScores(Project& /*project*/, const Results& results, TableWriter& table,
                 Monitor& /*monitor*/)
{
    requireScores(results);
    const std::vector<const FittedFeature*> kept = results.rubric();
    const QString judges = judgeNames(results);
    table.texts(u"item,name,overall"_s.split(u','));
    for (const FittedFeature* fitted : kept) {
        table.text(fitted->feature.name).text(fitted->feature.name + u" se"_s);
    }
    table.texts(u"overall se,best rank,worst rank,ties,flags,scale,judge"_s.split(u',')).endRow();
    const std::vector<stats::RankRange> ranks = overallRanks(results);
    for (std::size_t index = 0; index < results.items.size(); ++index) {
        const stats::Estimate overall = results.overall.shown(index);
        table.text(results.items[index].identifier)
            .text(results.items[index].name)
            .number(overall.value, decimals);
        for (const FittedFeature* fitted : kept) {
            const stats::Estimate score = fitted->shown(index);
            table.number(score.value, decimals).number(score.error, decimals);
        }
        table.number(overall.error, decimals);
        for (const int rank : {ranks[index].best, ranks[index].worst, ranks[index].ties}) {
            table.count(results.isRankable(index) ? rank : stats::unknown);
        }
        table.text(flagsOf(results, index)).text(results.scale).text(judges).endRow();
    }
}

void writeLongScores(Project& /*project*/, const Results& results, TableWriter& table,
                     Monitor& /*monitor*/)
{
    requireScores(results);
    const std::vector<const FittedFeature*> listed = results.scored();
    const QString judges = judgeNames(results);
    table.texts(u"item,feature,score,se,low,high,judge,flags"_s.split(u',')).endRow();
    for (std::size_t index = 0; index < results.items.size(); ++index) {
        for (const FittedFeature* fitted : listed) {
            table.text(results.items[index].identifier).text(fitted->feature.name);
            addEstimate(table, fitted->scores[index]);
            table.text(judges).text(flagsOf(results, index)).endRow();
        }
    }
}

void writeCorrelations(Project& /*project*/, const Results& results, TableWriter& table,
                       Monitor& /*monitor*/)
{
    requireScores(results);
    const auto [names, values] = correlationsOf(results);
    table.text(u"feature"_s).texts(names).endRow();
    for (qsizetype row = 0; row < names.size(); ++row) {
        table.text(names[row]);
        std::ranges::for_each(values[row], [&](double value) { table.number(value, 3); });
        table.endRow();
    }
}

void writePositionBiases(Project& /*project*/, const Results& results, TableWriter& table,
                         Monitor& /*monitor*/)
{
    requireScores(results);
    table.texts(u"judge,feature,bias,se,low,high"_s.split(u',')).endRow();
    for (std::size_t index = 0; const FittedJudge& fitted : results.judges) {
        const auto addRow = [&](const QString& feature, const stats::Estimate& bias) {
            if (bias.isKnown()) {
                addEstimate(table.text(fitted.judge.name).text(feature), bias);
                table.endRow();
            }
        };
        addRow({}, fitted.positionBias);
        for (const FittedFeature* feature : results.scored()) {
            addRow(feature->feature.name, feature->positionBiases[index]);
        }
        ++index;
    }
}

} // namespace

QString flagsOf(const Results& results, std::size_t item)
{
    const auto& [isCutOff, isThin, isContradictory] = results.doubts[item];
    QString flags;
    for (const auto& [isSet, word] : {std::pair(bool(results.isLate[item]), u"late "),
                                      {isCutOff, u"unlinked "},
                                      {isThin, u"few-comparisons "},
                                      {isContradictory, u"contradictory "}}) {
        flags.append(QStringView(isSet ? word : u""));
    }
    return (flags + keywordsOf(results.items[item])).trimmed();
}

const ScoreTable& scoreTableNamed(const QString& name)
{
    const std::vector<ScoreTable>& all = registered<ScoreTable>();
    return all.at(std::ranges::find(all, name, &ScoreTable::name) - all.begin());
}

void registerScoreTables()
{
    registerPart(ScoreTable{u"scores"_s, nullptr, writeScores});
    registerPart(
        ScoreTable{u"scores-long"_s,
                   QT_TRANSLATE_NOOP("pairmark::Tr", "Scores in logits, a row for each &feature…"),
                   writeLongScores});
    registerPart(ScoreTable{u"correlations"_s, QT_TRANSLATE_NOOP("pairmark::Tr", "C&orrelations…"),
                            writeCorrelations});
    registerPart(ScoreTable{u"biases"_s, QT_TRANSLATE_NOOP("pairmark::Tr", "&Position bias…"),
                            writePositionBiases});
}

} // namespace pairmark
