#include "core/rubric/import/LevelHeadings.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"

#include <QRegularExpression>

#include <ranges>

namespace pairmark {
namespace {

/// Of a band such as "7-8", the top.
std::optional<Level> numberedLevel(const QString& heading)
{
    static const QString number =
        uR"((?:[\d.,]+ ?(?:\p{Pd}|to) ?)?(?<worth>\d+(?:[.,]\d+)?) ?(?:%|pts?\.?|points?|marks?|puntos?)?)"_s;
    static const std::array forms{
        QRegularExpression(uR"((?i)^(?<name>.*?) ?[(\[]%1[)\]]$)"_s.arg(number)),
        QRegularExpression(uR"((?i)^\(?%1\)?(?:[ :=.\p{Pd}]+(?<name>.*))?$)"_s.arg(number)),
        QRegularExpression(uR"((?i)^(?<name>.*?)[ :=,\p{Pd}]+%1$)"_s.arg(number))};
    static const QRegularExpression bare(u"(?i)^(level|band|score|niveau|nivel)?$"_s);
    for (const QRegularExpression& form : forms) {
        if (const QRegularExpressionMatch match = form.match(heading); match.hasMatch()) {
            const QString name = match.captured(u"name");
            return Level{.name = name.contains(bare) ? heading : name,
                         .worth = readNumber(match.captured(u"worth")).value_or(0)};
        }
    }
    return std::nullopt;
}

/// 1 for the word of a top level, -1 for that of a bottom one.
int endNamedBy(const QString& heading)
{
    static const QRegularExpression bottom(
        u"(?i)poor|beginn|weak|inadequate|below|emerging|novice|unsatisf|limited|not yet|not meet|needs|fail|insuf|faible|d[ée]butant"_s);
    static const QRegularExpression top(
        u"(?i)exce[le]|outstanding|advanced|exemplary|master|distin|strong|expert|above|sobresaliente|tr[eè]s bien"_s);
    return heading.contains(bottom) ? -1 : int(heading.contains(top));
}

} // namespace

std::map<int, Level> levelsNamedBy(const std::map<int, QString>& headings)
{
    std::map<int, Level> levels;
    std::map<int, QString> worded;
    for (const auto& [column, heading] : headings) {
        static const QRegularExpression remarks(
            u"(?i)^(|notes?|comments?|score|feedback|remarks?)$"_s);
        if (const std::optional<Level> level = numberedLevel(heading.simplified())) {
            levels[column] = *level;
        } else if (!heading.contains(remarks)) {
            worded[column] = heading;
        }
    }
    if (levels.size() > 1) {
        return levels;
    }
    levels.clear();
    const int rise = worded.size() < 2
                         ? 0
                         : endNamedBy(worded.rbegin()->second) - endNamedBy(worded.begin()->second);
    for (const auto& [rank, entry] : std::views::enumerate(worded)) {
        if (rise != 0) {
            levels[entry.first] = {.name = entry.second,
                                   .worth =
                                       double(rise > 0 ? rank + 1 : std::ssize(worded) - rank)};
        }
    }
    return levels;
}

} // namespace pairmark
