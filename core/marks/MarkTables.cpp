#include "core/marks/MarkTables.h"

#include "core/base/Tr.h"
#include "core/marks/Marks.h"
#include "core/rubric/scores/Explanations.h"
#include "core/scale/published/ScoreTables.h"
#include "core/store/Exports.h"
#include "core/store/Parts.h"

#include <ranges>

namespace pairmark {

namespace {

void writeMarks(Project& project, const Results& results, TableWriter& table, Monitor& monitor)
{
    const Marks marks = deriveMarks(project, results);
    marks.requireSome();
    if (const QString note = marks.curve ? outlierText(results, marks) : marks.problem;
        !note.isEmpty()) {
        monitor.notice(note);
    }
    const QStringList sources{{}, u"scores"_s, u"example"_s, u"override"_s};
    const QString judges = judgeNames(results);
    const auto points = [&](double value) {
        table.number(value, value == std::round(value) ? 0 : 3);
    };
    table
        .texts(
            u"item,name,mark,percent,letter,low,high,source,borderline,flags,scale,judge,chance_of_another_grade"_s
                .split(u','))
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
            .number(mark.isGiven() ? mark.crossingChance : stats::unknown, 2)
            .endRow();
    }
}

void writeLevels(Project& project, const Results& results, TableWriter& table, Monitor& monitor)
{
    const Marks marks = deriveMarks(project, results);
    requireLevels(marks.criteria);
    if (!marks.problem.isEmpty()) {
        monitor.notice(marks.problem);
    }
    table.texts(u"item,name,feature,level,points,source,doubt,flags"_s.split(u',')).endRow();
    for (const auto& [index, item] : std::views::enumerate(results.items)) {
        for (const auto& [criterion, cell] : std::views::zip(marks.criteria, marks.levels[index])) {
            const bool isKnown = cell.level >= 0;
            const double points = isKnown ? criterion.pointsAt(cell.level) : stats::unknown;
            const QString source = cell.isGiven ? u"given"_s : u"scores"_s;
            table
                .texts({item.identifier, item.name, criterion.name,
                        isKnown ? criterion.levels[cell.level].name : QString()})
                .number(points, points == std::round(points) ? 0 : 3)
                .text(isKnown ? source : QString())
                .number(isKnown ? cell.doubt : stats::unknown, 2)
                .text(flagsOf(results, index))
                .endRow();
        }
    }
}

void writeOverrides(Project& project, TableWriter& table)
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

} // namespace

void registerMarkTables()
{
    registerPart(ScoreTable{u"marks"_s, nullptr, writeMarks});
    registerPart(ScoreTable{u"levels"_s, nullptr, writeLevels});
    registerPart(PlainTable{u"overrides"_s, nullptr, writeOverrides});
}

} // namespace pairmark
