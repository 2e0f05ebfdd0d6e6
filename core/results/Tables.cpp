#include "core/results/Tables.h"

#include "core/base/Csv.h"
#include "core/base/Tr.h"
#include "core/project/Texts.h"

namespace pairmark::tables {
namespace {

constexpr int decimals = 4;

/// On every row, so that a simulated score says so wherever it is pasted.
QString judgeNames(const Results& results)
{
    QStringList names;
    for (const Judge& judge : results.judges) {
        names.append(judge.name);
    }
    return names.join(u" + ");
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
    csv.texts({u"overall se"_s, u"judge"_s}).endRow();
    for (std::size_t index = 0; index < results.items.size(); ++index) {
        const stats::Estimate overall = results.overall.scores[index];
        csv.text(results.items[index].identifier)
            .text(results.items[index].name)
            .number(overall.value, decimals);
        for (const FittedFeature* fitted : kept) {
            csv.number(fitted->scores[index].value, decimals)
                .number(fitted->scores[index].error, decimals);
        }
        csv.number(overall.error, decimals).text(judges).endRow();
    }
    return csv.utf8();
}

QByteArray longScores(const Results& results)
{
    std::vector<const FittedFeature*> listed = results.rubric();
    listed.insert(listed.begin(), &results.overall);
    const QString judges = judgeNames(results);
    CsvWriter csv = withHeader(u"item,feature,score,se,low,high,judge"_s);
    csv.endRow();
    for (std::size_t index = 0; index < results.items.size(); ++index) {
        for (const FittedFeature* fitted : listed) {
            const stats::Estimate score = fitted->scores[index];
            csv.text(results.items[index].identifier).text(fitted->feature.name);
            for (const double value : {score.value, score.error, score.low(), score.high()}) {
                csv.number(value, decimals);
            }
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

} // namespace pairmark::tables
