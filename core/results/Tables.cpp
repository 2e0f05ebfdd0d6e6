#include "core/results/Tables.h"

#include "core/base/Tr.h"
#include "core/project/Backlog.h"
#include "core/project/Concerns.h"
#include "core/project/Texts.h"
#include "core/results/Explanations.h"
#include "core/results/FeatureNotes.h"
#include "core/results/ShownScale.h"
#include "core/results/Standings.h"

#include <ranges>
#include <span>

namespace pairmark::tables {
namespace {

constexpr int decimals = 1;

QString keywordsOf(const Item& item)
{
    return (item.flags | std::views::transform(keywordOf) | std::ranges::to<QStringList>())
        .join(u' ');
}

QString cellFor(stats::Verdict verdict)
{
    if (direction(verdict) != 0) {
        return direction(verdict) > 0 ? u"A"_s : u"B"_s;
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

void scores(const Results& results, TableWriter& table)
{
    const std::vector<const FittedFeature*> kept = results.rubric();
    const QString judges = judgeNames(results);
    table.texts(u"item,name,overall"_s.split(u','));
    for (const FittedFeature* fitted : kept) {
        table.text(fitted->feature.name).text(fitted->feature.name + u" se"_s);
    }
    table.texts(u"overall se,best rank,worst rank,ties,flags,scale,judge"_s.split(u',')).endRow();
    const std::vector<stats::RankRange> ranks = overallRanks(results);
    for (std::size_t index = 0; index < results.items.size(); ++index) {
        const stats::Estimate overall = shown(results.overall.scores[index]);
        table.text(results.items[index].identifier)
            .text(results.items[index].name)
            .number(overall.value, decimals);
        for (const FittedFeature* fitted : kept) {
            const stats::Estimate score = shown(fitted->scores[index]);
            table.number(score.value, decimals).number(score.error, decimals);
        }
        table.number(overall.error, decimals);
        for (const int rank : {ranks[index].best, ranks[index].worst, ranks[index].ties}) {
            table.count(results.isRankable(index) ? rank : stats::unknown);
        }
        table.text(flagsOf(results, index)).text(results.scale).text(judges).endRow();
    }
}

void longScores(const Results& results, TableWriter& table)
{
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

void rubric(const Results& results, const std::vector<Wording>& wordings,
            const std::vector<Feature>& features, TableWriter& table)
{
    constexpr std::size_t maxExamples = 5;

    table
        .texts(
            u"feature,description,reliability,times_cited,kept,judge,low,high,weight,protected,examples"_s
                .split(u','))
        .endRow();
    for (const FittedFeature& fitted : results.features) {
        const Feature& feature = fitted.feature;
        const std::vector<Wording> own = wordingsOf(feature.id, wordings, features);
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

void correlations(const Results& results, TableWriter& table)
{
    const auto [names, values] = correlationsOf(results);
    table.text(u"feature"_s).texts(names).endRow();
    for (qsizetype row = 0; row < names.size(); ++row) {
        table.text(names[row]);
        std::ranges::for_each(values[row], [&](double value) { table.number(value, 3); });
        table.endRow();
    }
}

void citations(const std::vector<Wording>& wordings, const std::vector<Feature>& features,
               TableWriter& table)
{
    table.texts(u"wording,description,times_cited,feature,reversed"_s.split(u',')).endRow();
    for (const Wording& wording : wordings) {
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

void positionBiases(const Results& results, TableWriter& table)
{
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

void verdicts(const std::vector<Item>& items, const std::vector<Feature>& features,
              const stats::Evidence& evidence, TableWriter& table)
{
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

void items(Project& project, TableWriter& table)
{
    const std::vector<Item> all = readItems(project);
    std::vector<Metadata> metadata;
    QStringList columns;
    for (const Item& item : all) {
        for (const auto& [name, value] :
             metadata.emplace_back(readDetails(project, item.id).metadata)) {
            if (!columns.contains(name)) {
                columns.append(name);
            }
        }
    }
    QStringList header = u"item,name,status,words,text,flags"_s.split(u',');
    for (const QString& name : std::as_const(columns)) {
        header.append(header.contains(name, Qt::CaseInsensitive) ? name + u" (imported)"_s : name);
    }
    table.texts(header).endRow();

    for (auto own = metadata.begin(); const Item& item : all) {
        const QString status = item.text ? u"ready"_s : u"no text"_s;
        table.text(item.identifier)
            .text(item.name)
            .text(item.isLeftOut ? u"left out"_s : status)
            .count(item.words);
        table.text(item.text ? readText(project, *item.text) : QString()).text(keywordsOf(item));
        for (const QString& name : std::as_const(columns)) {
            const auto entry = std::ranges::find(*own, name, &Metadata::value_type::first);
            table.text(entry == own->end() ? QString() : entry->second);
        }
        table.endRow();
        ++own;
    }
}

void failures(Project& project, TableWriter& table)
{
    table.texts(u"prompt,item,other,attempts,cause"_s.split(u',')).endRow();
    for (const auto& [prompt, items, attempts, cause] : readFailures(project)) {
        table.text(prompt)
            .text(items.value(0))
            .text(items.value(1))
            .count(attempts)
            .text(cause)
            .endRow();
    }
}

void marks(const Results& results, const Marks& marks, TableWriter& table)
{
    const QStringList sources{{}, u"scores"_s, u"example"_s, u"override"_s};
    const QString judges = judgeNames(results);
    const auto points = [&](double value) {
        table.number(value, value == std::round(value) ? 0 : 3);
    };
    table
        .texts(
            u"item,name,mark,percent,letter,low,high,source,borderline,flags,scale,judge"_s.split(
                u','))
        .endRow();
    for (std::size_t index = 0; index < results.items.size(); ++index) {
        const Mark& mark = marks.marks[index];
        table.text(results.items[index].identifier).text(results.items[index].name);
        points(mark.points);
        table.number(marks.scheme.percentOf(mark.points), 1)
            .text(marks.scheme.letterOf(mark.points));
        points(mark.low);
        points(mark.high);
        table.text(sources[int(mark.source)])
            .yesNo(mark.isBorderline)
            .text((flagsOf(results, index) + (mark.isOutlier ? u" off-the-line"_s : QString()))
                      .trimmed())
            .text(results.scale)
            .text(judges)
            .endRow();
    }
}

void overrides(Project& project, TableWriter& table)
{
    const std::vector<Item> all = readItems(project);
    table.texts(u"time,item,name,before,mark,reason,current"_s.split(u',')).endRow();
    const MarkScheme scheme(readMarking(project));
    for (const MarkEntry& entry : readOverrides(project)) {
        const Item& item = all.at(indexOfItem(all, entry.item));
        table.text(entry.madeAt).text(item.identifier).text(item.name);
        for (const std::optional<GivenMark>& mark : {entry.before, entry.mark}) {
            table.number(mark ? scheme.pointsOf(*mark) : stats::unknown, 3);
        }
        table.text(entry.reason).yesNo(entry.isCurrent).endRow();
    }
}

} // namespace pairmark::tables
