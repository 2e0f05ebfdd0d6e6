#include "core/formats/pdf/Paragraphs.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/formats/pdf/Hyphens.h"

#include <QRegularExpression>

namespace pairmark::pdf {
namespace {

/// In ems. Nothing narrower is a column of prose.
constexpr double minColumnWidth = 12;
/// A column's edge is judged from this many lines on either side.
constexpr std::size_t nearbyLines = 6;

bool isSimilarInSize(const Line& one, const Line& other)
{
    return std::abs(one.size - other.size) < 0.13 * std::max(one.size, other.size);
}

/// Whether the next line's first word would not have fitted on this one.
bool isFull(const std::vector<Line>& lines, std::size_t index)
{
    const Line& line = lines[index];
    double edge = line.right;
    for (std::size_t near = index - std::min(index, nearbyLines);
         near < std::min(lines.size(), index + nearbyLines + 1); ++near) {
        const Line& other = lines[near];
        if (other.page == line.page && std::abs(other.left - line.left) < 4 * line.size) {
            edge = std::max(edge, other.right);
        }
    }
    return line.right - line.left >= minColumnWidth * line.size
           && line.right + 0.6 * line.size + lines[index + 1].firstWordWidth > edge;
}

/// In ems. Negative where the text goes on in another column or on another page.
double pitchAfter(const std::vector<Line>& lines, std::size_t index)
{
    const Line& line = lines[index];
    const Line& next = lines[index + 1];
    return next.page == line.page ? (next.baseline - line.baseline) / line.size : -1;
}

double usualPitch(const std::vector<Line>& lines)
{
    std::vector<double> pitches;
    for (std::size_t index = 0; index + 1 < lines.size(); ++index) {
        if (const double pitch = pitchAfter(lines, index); pitch > 0.8 && isFull(lines, index)) {
            pitches.push_back(pitch);
        }
    }
    std::ranges::sort(pitches);
    // With few samples, the only full line may also end its paragraph.
    return pitches.empty() ? 1.2 : std::min(pitches[pitches.size() / 3], 2.8);
}

bool endsSentence(const Line& line)
{
    static const QRegularExpression end(uR"([.!?:。！？]["'”’)\]\d\p{No}]*$)"_s);
    return line.text.right(8).contains(end);
}

bool precedesListItem(const Line& line, const Line& next)
{
    static const QRegularExpression bullet(uR"(^[•◦▪●○■‣])"_s);
    static const QRegularExpression number(uR"(^([-–*]|\d{1,2}[.)])\s)"_s);
    return next.text.contains(bullet) || (next.text.contains(number) && endsSentence(line));
}

enum class Joint { Wrap, Line, Paragraph };

Joint jointAfter(const std::vector<Line>& lines, std::size_t index, double usual)
{
    const Line& line = lines[index];
    const Line& next = lines[index + 1];
    const double pitch = pitchAfter(lines, index);
    if (!isSimilarInSize(line, next) || pitch > 1.25 * usual) {
        return Joint::Paragraph;
    }
    // Across columns and pages, an indent shows only against the line after.
    const Line& flush = pitch > 0 || index + 2 == lines.size() ? line : lines[index + 2];
    const bool isIndented = next.left - flush.left > 0.8 * line.size;
    if (isIndented && endsSentence(line)) {
        return Joint::Paragraph;
    }
    const bool runsOn =
        !endsSentence(line) && next.text.front().isLower()
        && (line.right - line.left >= minColumnWidth * line.size || line.text.endsWith(u'-'));
    const bool isTabular = line.text.contains(u'\t') && next.text.contains(u'\t');
    if (!precedesListItem(line, next) && (runsOn || (!isTabular && isFull(lines, index)))) {
        return Joint::Wrap;
    }
    return pitch < 0 ? Joint::Paragraph : Joint::Line;
}

void wrap(QString& text, const QString& line, const QString& next, const Hyphens& hyphens)
{
    constexpr QChar softHyphen(0xAD);
    const QChar last = line.back();
    const bool isDashed = last.category() == QChar::Punctuation_Dash && line.size() > 1
                          && !line[line.size() - 2].isSpace();
    if (last == softHyphen || (isDashed && hyphens.splitsWord(line, next))) {
        text.chop(1);
    } else if (!isDashed && (!isUnspaced(last) || !isUnspaced(next.front()))) {
        text += u' ';
    }
}

} // namespace

QString paragraphsOf(const std::vector<Line>& lines, const QString& producer)
{
    const double usual = usualPitch(lines);
    const Hyphens hyphens(lines, producer);
    QString text;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const Line& line = lines[index];
        text += line.text;
        const bool isLast = index + 1 == lines.size();
        const bool isDropCap =
            !isLast && line.text.size() == 1 && line.size > 1.8 * lines[index + 1].size;
        if (isLast || isDropCap) {
            continue;
        }
        if (const Joint joint = jointAfter(lines, index, usual); joint == Joint::Wrap) {
            wrap(text, line.text, lines[index + 1].text, hyphens);
        } else {
            text += joint == Joint::Line ? u"\n"_s : u"\n\n"_s;
        }
    }
    return text;
}

} // namespace pairmark::pdf
