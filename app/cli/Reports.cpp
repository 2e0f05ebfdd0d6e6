#include "app/cli/Reports.h"

#include "core/base/Tr.h"
#include "core/report/Report.h"
#include "core/rubric/scores/Explanations.h"
#include "core/rubric/scores/FeatureNotes.h"
#include "core/rubric/scores/ShownScale.h"
#include "core/rubric/scores/Standings.h"
#include "core/scale/published/Published.h"
#include "core/workflow/NextVersion.h"

namespace pairmark::cli {
void declareOutput(const Command& command, std::optional<QString>& output)
{
    command.option("-o,--output", "FILE", output,
                   Tr::tr("A report (.pdf, .html) or a table (.csv, .xlsx) (default: print it)"));
}

void declareActor(const Command& command, std::optional<QString>& name)
{
    command.option("--by", "NAME", name, Tr::tr("Who this is recorded under (default: you)"));
}

void ShortlistOptions::declare(const Command& command)
{
    command.option(
        "--top", "K", m_size,
        Tr::tr("How many (default: as given to run, or else %1)").arg(ShortlistChoice().size));
    command.flag("--must-haves", m_needsMustHaves,
                 Tr::tr("Only among those who meet every must-have"));
}

ShortlistChoice ShortlistOptions::choice(Project& project) const
{
    return {m_size.value_or(usualShortlistSize(project)), m_needsMustHaves};
}

void deliver(const Findings& findings, const std::optional<QString>& output, const Project& project,
             Console& console)
{
    if (output) {
        saveFindings(findings, *output, project);
    } else {
        console.print(plainTextOf(findings.report));
    }
}

void printRubric(Project& project, const Results& results, Console& console)
{
    QList<QStringList> rows{
        {Tr::tr("Feature"), Tr::tr("Reliability"), Tr::tr("Cited"), Tr::tr("Status")}};
    if (results.isWeighted()) {
        rows.front().append(Tr::tr("Weight"));
    }
    for (const FittedFeature& fitted : results.features) {
        rows.append({fitted.feature.name, reliabilityText(fitted.reliability),
                     QString::number(fitted.timesCited), standingOf(fitted)});
        if (results.isWeighted()) {
            rows.back().append(fitted.isKept ? QString::number(results.weightOf(fitted.feature))
                                             : QString());
        }
    }
    QStringList lines = results.features.empty() ? QStringList() : aligned(rows) << QString();
    lines << headline(results) << thresholdText(results) << positionBiasLines(results)
          << caveats(results);
    for (const MergeSuggestion& suggestion :
         suggestMerges(results, readWordings(project), readFeatures(project))) {
        lines << suggestion.sentence();
    }
    if (!readScaleNames(project).isEmpty()) {
        lines << changeText(publishedOrUnscored(project, results));
    }
    console.print(lines.join(u'\n').trimmed());
}

void printFeature(Project& project, const Feature& feature, Console& console)
{
    QList<QStringList> rows{{Tr::tr("Cited"), Tr::tr("Wording"), Tr::tr("Description")}};
    for (const Wording& wording :
         wordingsOf(feature.id, readWordings(project), readFeatures(project))) {
        rows.append(
            {QString::number(wording.timesCited), wordingLabel(wording), wording.description});
    }
    const QStringList lines = QStringList{feature.name, feature.description} + notesOn(feature);
    console.print(
        (rows.size() > 1 ? lines + QStringList{QString()} + aligned(rows) : lines).join(u'\n'));
}

void printItems(const Results& results, const std::vector<std::size_t>& items, Console& console)
{
    if (items.empty()) {
        console.print(Tr::tr("Every item with a text already has its scores."));
        return;
    }
    const std::vector<stats::RankRange> ranks = overallRanks(results);
    QList<QStringList> rows{{Tr::tr("Item"), Tr::tr("Overall"), Tr::tr("Rank"), Tr::tr("Note")}};
    for (const std::size_t item : items) {
        rows.append({results.items[item].identifier, scoreText(results.overall.shown(item)),
                     rankText(ranks[item]), notesOn(results, item).join(u", ")});
    }
    console.print((aligned(rows) << caveats(results)).join(u'\n'));
}

void printMatch(const Results& results, std::size_t one, std::size_t other, Console& console)
{
    QList<QStringList> rows;
    for (const FittedFeature* fitted : results.scored()) {
        rows.append({fitted->feature.name, matchText(results, *fitted, one, other)});
    }
    console.print((aligned(rows) << caveats(results)).join(u'\n'));
}

void printNextVersion(Project& project, Console& console, const QString& name)
{
    Monitor quiet;
    if (const std::optional<workflow::NextVersion> next =
            workflow::previewNextVersion(project, quiet, name)) {
        console.notice(plainTextOf(next->report));
        if (name.isEmpty()) {
            console.notice(Tr::tr("To adopt it: %1")
                               .arg(u"pairmark-cli freeze PROJECT --name "_s + next->name));
        }
    }
}

} // namespace pairmark::cli
