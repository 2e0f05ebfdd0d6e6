#include "core/results/Tables.h"

#include "core/base/Csv.h"
#include "core/base/Tr.h"
#include "core/project/Backlog.h"
#include "core/project/Texts.h"
#include "core/results/Standings.h"

namespace pairmark::tables {
namespace {

constexpr int decimals = 4;

/// On every row, so that a simulated score says so wherever it is pasted.
QString judgeNames(const Results& results)
{
    QStringList names;
    for (const FittedJudge& fitted : results.judges) {
        names.append(fitted.judge.name);
    }
    return names.join(u" + ");
}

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
    return flags.trimmed();
}

void addEstimate(CsvWriter& csv, const stats::Estimate& estimate)
{
    for (const double value : {estimate.value, estimate.error, estimate.low(), estimate.high()}) {
        csv.number(value, decimals);
    }
}

CsvWriter withHeader(const QString& columns)
{
    CsvWriter csv;
    csv.texts(columns.split(u','));
    return csv;
}

QString cellFor(stats::Verdict verdict)
{
    if (direction(verdict) != 0) {
        return direction(verdict) > 0 ? u"A"_s : u"B"_s;
    }
    return verdict == stats::Verdict::NotAsked ? u"?"_s : QString();
}

} // namespace

QByteArray scores(const Results& results)
{
    const std::vector<const FittedFeature*> kept = results.rubric();
    const QString judges = judgeNames(results);
    CsvWriter csv = withHeader(u"item,name,overall"_s);
    for (const FittedFeature* fitted : kept) {
        csv.text(fitted->feature.name).text(fitted->feature.name + u" se"_s);
    }
    csv.texts(u"overall se,best rank,worst rank,ties,flags,scale,judge"_s.split(u',')).endRow();
    const std::vector<stats::RankRange> ranks = overallRanks(results);
    for (std::size_t index = 0; index < results.items.size(); ++index) {
        const stats::Estimate overall = results.overall.scores[index];
        csv.text(results.items[index].identifier)
            .text(results.items[index].name)
            .number(overall.value, decimals);
        for (const FittedFeature* fitted : kept) {
            csv.number(fitted->scores[index].value, decimals)
                .number(fitted->scores[index].error, decimals);
        }
        csv.number(overall.error, decimals);
        for (const int count : {ranks[index].best, ranks[index].worst, ranks[index].ties}) {
            csv.number(overall.isKnown() ? count : stats::unknown);
        }
        csv.text(flagsOf(results, index)).text(results.scale).text(judges).endRow();
    }
    return csv.utf8();
}

QByteArray longScores(const Results& results)
{
    const std::vector<const FittedFeature*> listed = results.scored();
    const QString judges = judgeNames(results);
    CsvWriter csv = withHeader(u"item,feature,score,se,low,high,judge"_s);
    csv.endRow();
    for (std::size_t index = 0; index < results.items.size(); ++index) {
        for (const FittedFeature* fitted : listed) {
            csv.text(results.items[index].identifier).text(fitted->feature.name);
            addEstimate(csv, fitted->scores[index]);
            csv.text(judges).endRow();
        }
    }
    return csv.utf8();
}

QByteArray rubric(const Results& results)
{
    CsvWriter csv = withHeader(u"feature,description,reliability,times_cited,kept,judge"_s);
    csv.endRow();
    for (const FittedFeature& fitted : results.features) {
        csv.text(fitted.feature.name).text(fitted.feature.description);
        csv.number(fitted.reliability, 3).number(fitted.timesCited);
        csv.text(fitted.isKept ? u"yes"_s : u"no"_s).text(judgeNames(results)).endRow();
    }
    return csv.utf8();
}

QByteArray positionBiases(const Results& results)
{
    CsvWriter csv = withHeader(u"judge,feature,bias,se,low,high"_s);
    csv.endRow();
    for (std::size_t index = 0; const FittedJudge& fitted : results.judges) {
        const auto addRow = [&](const QString& feature, const stats::Estimate& bias) {
            if (bias.isKnown()) {
                addEstimate(csv.text(fitted.judge.name).text(feature), bias);
                csv.endRow();
            }
        };
        addRow({}, fitted.positionBias);
        for (const FittedFeature* feature : results.scored()) {
            addRow(feature->feature.name, feature->positionBiases[index]);
        }
        ++index;
    }
    return csv.utf8();
}

QByteArray verdicts(const std::vector<Item>& items, const std::vector<Feature>& features,
                    const stats::Evidence& evidence)
{
    CsvWriter csv = withHeader(u"first,second"_s);
    for (const Feature& feature : features) {
        csv.text(feature.name);
    }
    csv.endRow();
    for (std::size_t index = 0; index < evidence.pairs.size(); ++index) {
        csv.text(items[evidence.pairs[index].first].identifier)
            .text(items[evidence.pairs[index].second].identifier);
        for (const std::vector<stats::Verdict>& column : evidence.verdicts) {
            csv.text(cellFor(column[index]));
        }
        csv.endRow();
    }
    return csv.utf8();
}

QByteArray items(Project& project)
{
    CsvWriter csv = withHeader(u"item,name,status,words,text"_s);
    csv.endRow();
    for (const Item& item : readItems(project)) {
        csv.text(item.identifier)
            .text(item.name)
            .text(item.text ? u"ready"_s : u"no text"_s)
            .number(item.words);
        csv.text(item.text ? readText(project, *item.text) : QString()).endRow();
    }
    return csv.utf8();
}

QByteArray failures(Project& project)
{
    CsvWriter csv = withHeader(u"prompt,item,other,attempts,cause"_s);
    csv.endRow();
    for (const auto& [prompt, items, attempts, cause] : readFailures(project)) {
        csv.text(prompt)
            .text(items.value(0))
            .text(items.value(1))
            .number(attempts)
            .text(cause)
            .endRow();
    }
    return csv.utf8();
}

} // namespace pairmark::tables
