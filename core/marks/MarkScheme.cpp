#include "core/marks/MarkScheme.h"

#include "core/base/Error.h"
#include "core/base/Text.h"

#include <QRegularExpression>

#include <cmath>

namespace pairmark {
namespace {

constexpr double slack = 1e-7;
constexpr double maxPoints = 10'000;

/// So that 0.1 + 0.2 is the mark 0.3.
double tidy(double points)
{
    return std::round(points * 1e6) / 1e6;
}

} // namespace

std::vector<std::pair<QString, QString>> splitAssignments(const QString& list)
{
    // A comma may also be a decimal one, or stand in a name. Between two equals signs, the
    // separator is the last comma that has a space after it, or else the last of all.
    static const QRegularExpression separator(
        uR"([;\n]|=[^=;\n]*\K, (?=[^=;\n]*=)|=[^=;\n]*\K,(?=[^=;\n]*=)|,\s*$)"_s);
    std::vector<std::pair<QString, QString>> parts;
    for (const QString& part : list.split(separator)) {
        const QStringList sides = part.split(u'=');
        if (sides.size() == 2 && !sides[0].trimmed().isEmpty() && !sides[1].trimmed().isEmpty()) {
            parts.emplace_back(sides[0].trimmed(), sides[1].trimmed());
        } else if (!part.trimmed().isEmpty()) {
            throw inputError(Tr::tr("“%1” is not of the form A=90; put commas between several.")
                                 .arg(excerpt(part, 40)));
        }
    }
    return parts;
}

MarkScheme::MarkScheme(const Marking& marking)
    : m_min(marking.min)
    , m_max(marking.max)
    , m_step(marking.step)
{
    const bool isRange = m_min >= 0 && m_min < m_max && m_max <= maxPoints;
    if (!isRange) {
        throw inputError(
            Tr::tr("The lowest mark must be below the highest, and both between 0 and %L1.")
                .arg(maxPoints));
    }
    if (const double steps = (m_max - m_min) / m_step;
        !std::isfinite(steps) || m_step < 0.001 || steps < 0.5
        || std::abs(steps - std::round(steps)) > 1e-6) {
        throw inputError(Tr::tr("Steps of %1 do not lead from %2 to %3.")
                             .arg(numberText(m_step), numberText(m_min), numberText(m_max)));
    }
    QStringList seen;
    for (const auto& [letter, from] : splitAssignments(marking.letters)) {
        // The lowest letter is often given as 0, whatever the range.
        const double points =
            readNumber(QString(from).remove(u'%')) == 0.0 ? m_min : readPoints(from);
        const double lowest =
            nearest(m_min + m_step * std::ceil((points - m_min) / m_step - slack));
        if (seen.contains(foldedName(letter)) || !m_letters.emplace(lowest, letter).second) {
            throw inputError(
                Tr::tr("The letter “%1” is given twice, or starts at the same mark as another.")
                    .arg(letter));
        }
        seen.append(foldedName(letter));
    }
    if (hasLetters() && m_letters.begin()->first > m_min) {
        throw inputError(Tr::tr("No letter covers the marks below %1; add one that starts at %2.")
                             .arg(numberText(m_letters.begin()->first), numberText(m_min)));
    }
}

std::vector<double> MarkScheme::boundaries() const
{
    std::vector<double> starts;
    for (const auto& [points, letter] : m_letters) {
        if (points > m_min) {
            starts.push_back(points);
        }
    }
    return starts;
}

double MarkScheme::readPoints(const QString& mark) const
{
    const QString typed = mark.trimmed();
    std::optional<double> points = readNumber(typed);
    if (typed.endsWith(u'%')) {
        points = readNumber(typed.chopped(1)).value_or(-1) * m_max / 100;
    } else if (typed.count(u'/') == 1 && readNumber(typed.section(u'/', 1)) == m_max) {
        points = readNumber(typed.section(u'/', 0, 0));
    }
    if (!points || *points < m_min - slack || *points > m_max + slack) {
        throw inputError(Tr::tr("“%1” is not a mark from %2 to %3, nor one of the letters.")
                             .arg(excerpt(typed, 40), numberText(m_min), numberText(m_max)));
    }
    return tidy(*points);
}

double MarkScheme::readLowest(const QString& mark) const
{
    const auto found = std::ranges::find(
        m_letters, foldedName(mark), [](const auto& entry) { return foldedName(entry.second); });
    return found == m_letters.end() ? readPoints(mark) : found->first;
}

double MarkScheme::read(const QString& mark) const
{
    const QString typed = mark.trimmed().sliced(mark.trimmed().startsWith(u'#') ? 1 : 0);
    const double lowest = readLowest(typed);
    const bool isLetter = hasLetters() && foldedName(letterOf(lowest)) == foldedName(typed);
    if (const double points = readNumber(mark).value_or(-1);
        isLetter && points >= m_min && points <= m_max && letterOf(points) != letterOf(lowest)) {
        throw inputError(
            Tr::tr(
                "“%1” could be points or a letter; write %1/%2 for points, or #%1 for the letter.")
                .arg(typed, numberText(m_max)));
    }
    return isLetter ? nearest((lowest + topOfLetter(lowest)) / 2) : lowest;
}

GivenMark MarkScheme::given(const QString& mark, bool isRangeChosen) const
{
    const double points = read(mark);
    const bool isLetter =
        hasLetters() && foldedName(letterOf(points)) == foldedName(QString(mark).remove(u'#'));
    const bool isBare = !isRangeChosen && readNumber(mark).has_value();
    return {points, isBare ? std::nullopt : std::optional(m_max),
            isLetter ? letterOf(points) : QString()};
}

double MarkScheme::pointsOf(const GivenMark& mark) const
{
    const double points = tidy(mark.points * m_max / mark.outOf.value_or(m_max));
    const auto letter =
        std::ranges::find(m_letters, mark.letter, [](const auto& each) { return each.second; });
    return letter == m_letters.end() || letterOf(points) == mark.letter
               ? points
               : nearest((letter->first + topOfLetter(letter->first)) / 2);
}

double MarkScheme::nearest(double points) const
{
    return atOrBelow(points + m_step / 2);
}

double MarkScheme::atOrBelow(double points) const
{
    return tidy(
        std::clamp(m_min + m_step * std::floor((points - m_min) / m_step + slack), m_min, m_max));
}

double MarkScheme::topOfLetter(double points) const
{
    const auto next = m_letters.upper_bound(points);
    return next == m_letters.end() ? m_max : tidy(next->first - m_step);
}

QString MarkScheme::letterOf(double points) const
{
    const auto next = m_letters.upper_bound(points);
    return next == m_letters.begin() || std::isnan(points) ? QString() : std::prev(next)->second;
}

QString MarkScheme::text(double points) const
{
    return hasLetters() ? u"%1 (%2)"_s.arg(numberText(points), letterOf(points))
                        : numberText(points);
}

} // namespace pairmark
