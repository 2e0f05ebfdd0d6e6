#include "core/formats/pdf/Lines.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/formats/Ink.h"

#include <QRegularExpression>

#include <span>

namespace pairmark::pdf {
namespace {

// In ems.
constexpr double minWordGap = 0.13;
constexpr double minColumnGap = 2.5;
constexpr double maxBaselineShift = 0.6;

bool isBlank(const Span& glyph)
{
    return glyph.text.front().isSpace();
}

bool isRightToLeft(const Span& glyph)
{
    const QChar::Direction direction = glyph.text.front().direction();
    return direction == QChar::DirR || direction == QChar::DirAL;
}

bool isLeftToRight(const Span& glyph)
{
    return glyph.text.front().isLetterOrNumber() && !isRightToLeft(glyph);
}

/// TeX draws an accent as a glyph of its own, over or under its letter.
bool attachAccent(const Span& accent, Span& letter)
{
    constexpr QStringView spacing = u"`´ˆ˜¯˘˙¨˚˝ˇ¸˛";
    constexpr QStringView combining =
        u"\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030A\u030B\u030C\u0327\u0328";
    const qsizetype index = spacing.indexOf(accent.text.front());
    const double middle = (accent.left + accent.right) / 2;
    if (index < 0 || !letter.text.front().isLetter() || middle < letter.left
        || middle > letter.right) {
        return false;
    }
    letter.text.replace(u'ı', u'i').append(combining[index]);
    return true;
}

/// From left to right, without the copies that some writers draw to make text bold.
std::vector<Span> arranged(std::span<const Span> drawn)
{
    std::vector<Span> glyphs;
    for (Span glyph : drawn) {
        const bool isMark =
            glyph.text.front().isMark() && glyph.right - glyph.left < 0.1 * glyph.size;
        if (!glyphs.empty() && isMark) {
            glyphs.back().text += glyph.text;
        } else if (!glyphs.empty() && attachAccent(glyphs.back(), glyph)) {
            glyphs.back() = glyph;
        } else if (glyphs.empty() || !attachAccent(glyph, glyphs.back())) {
            glyphs.push_back(glyph);
        }
    }
    std::ranges::stable_sort(glyphs, {}, &Span::left);
    const auto copies = std::ranges::unique(glyphs, [](const Span& one, const Span& next) {
        return one.text == next.text && next.left - one.left < 0.3 * (one.right - one.left);
    });
    glyphs.erase(copies.begin(), copies.end());
    return glyphs;
}

/// Spaced-out headings have a gap after every letter, and a wider one after each word.
double usualGap(const std::vector<Span>& glyphs)
{
    std::vector<double> gaps;
    for (std::size_t index = 1; index < glyphs.size(); ++index) {
        gaps.push_back((glyphs[index].left - glyphs[index - 1].right) / glyphs[index].size);
    }
    if (gaps.size() < 4) {
        return 0;
    }
    const auto low = gaps.begin() + std::ssize(gaps) / 3;
    std::ranges::nth_element(gaps, low);
    return *low > 0 && *low < 0.4 ? *low : 0;
}

std::vector<Span> withSpaces(const std::vector<Span>& glyphs)
{
    const double tracking = usualGap(glyphs);
    std::vector<Span> spaced;
    bool isAfterBlank = false;
    for (const Span& glyph : glyphs) {
        if (isBlank(glyph)) {
            isAfterBlank = true;
            continue;
        }
        if (!spaced.empty()) {
            const Span& last = spaced.back();
            const double gap =
                (glyph.left - last.right) / std::max(glyph.size, last.size) - tracking;
            const bool isTight = isUnspaced(last.text.back()) && isUnspaced(glyph.text.front());
            if (isAfterBlank || gap > (isTight ? 1 : minWordGap)) {
                spaced.push_back({gap > (isAfterBlank ? 3 : 1) * minColumnGap ? u"\t"_s : u" "_s,
                                  last.right, glyph.left});
            }
        }
        spaced.push_back(glyph);
        isAfterBlank = false;
    }
    return spaced;
}

/// Returns whether the line as a whole reads from right to left.
bool putInReadingOrder(std::vector<Span>& glyphs)
{
    const bool isMirrored =
        std::ranges::count_if(glyphs, isRightToLeft) > std::ranges::count_if(glyphs, isLeftToRight);
    if (isMirrored) {
        std::ranges::reverse(glyphs);
    }
    const auto isMain = isMirrored ? isRightToLeft : isLeftToRight;
    const auto isEmbedded = isMirrored ? isLeftToRight : isRightToLeft;
    for (auto start = glyphs.begin();
         (start = std::find_if(start, glyphs.end(), isEmbedded)) != glyphs.end();) {
        auto end = std::find_if(start, glyphs.end(), isMain);
        while (!isEmbedded(*std::prev(end))) {
            --end;
        }
        std::reverse(std::exchange(start, end), end);
    }
    return isMirrored;
}

QString withLigaturesSpelled(QString text)
{
    // Presentation forms: Latin ligatures, and the joined shapes of Arabic letters.
    static const QRegularExpression forms(uR"([\x{FB00}-\x{FDFF}\x{FE70}-\x{FEFC}]+)"_s);
    // Calibri's ligatures have no code point, and some writers give their glyph numbers instead.
    static const std::array<std::pair<QRegularExpression, QString>, 5> calibri{
        {{QRegularExpression(u"(?<=[a-zA-Z])Ɵ|Ɵ(?=[a-z])"_s), u"ti"_s},
         {QRegularExpression(u"(?<=[a-zA-Z])ƞ(?=[a-z])"_s), u"tf"_s},
         {QRegularExpression(u"(?<=[a-z]|\\bA)Ō"_s), u"ft"_s},
         {QRegularExpression(u"(?<=[a-z]|\\bA)Ʃ"_s), u"tt"_s},
         {QRegularExpression(u"(?<=[a-z]|\\bA)ƫ(?=[a-z])"_s), u"tti"_s}}};
    if (std::ranges::all_of(std::as_const(text), [](QChar each) { return each.unicode() < 256; })) {
        return text;
    }
    for (const QRegularExpressionMatch& match : forms.globalMatch(QString(text))) {
        text.replace(match.captured(), match.captured().normalized(QString::NormalizationForm_KC));
    }
    for (const auto& [glyph, letters] : calibri) {
        text.replace(glyph, letters);
    }
    // What a font of pictures draws at the start of a line is a bullet.
    static const QRegularExpression bullet(uR"(^[\x{F020}-\x{F0FF}])"_s);
    // macOS gives every character that its one glyph for a hyphen stands for.
    static const QRegularExpression hyphens(uR"(-\x{AD}?\x{2010})"_s);
    text.replace(bullet, u"•"_s).replace(hyphens, u"-"_s);
    return inAlphabet(text, Alphabet::Unicode).normalized(QString::NormalizationForm_C);
}

Line lineOf(std::span<const Span> drawn)
{
    std::vector<Span> glyphs = withSpaces(arranged(drawn));
    if (glyphs.empty()) {
        return {};
    }
    // The middle glyph is seldom a superscript or a drop cap.
    Line line{
        *std::ranges::find_if_not(glyphs.begin() + std::ssize(glyphs) / 2, glyphs.end(), isBlank)};
    line.left = glyphs.front().left;
    line.right = glyphs.back().right;
    // Mirrored, so that a line always starts at its left.
    if (putInReadingOrder(glyphs)) {
        line.left = -std::exchange(line.right, -line.left);
    }
    line.text.clear();
    bool isFirstWord = true;
    for (const Span& glyph : glyphs) {
        const bool isRaised =
            glyph.size < 0.85 * line.size && glyph.baseline < line.baseline - 0.2 * line.size;
        line.text += isRaised ? raised(glyph.text) : glyph.text;
        isFirstWord = isFirstWord && !isBlank(glyph);
        line.firstWordWidth += isFirstWord ? glyph.right - glyph.left : 0;
        isFirstWord = isFirstWord && glyph.text != u"-" && !isUnspaced(glyph.text.front());
    }
    line.text = withLigaturesSpelled(line.text);
    return line;
}

} // namespace

std::vector<Line> linesOf(const std::vector<Span>& glyphs)
{
    std::vector<Line> lines;
    for (auto start = glyphs.begin(); start != glyphs.end();) {
        const auto isElsewhere = [](const Span& one, const Span& next) {
            // A line of small text can stand so close under a large name that only this tells.
            const auto [small, large] = std::minmax(one.size, next.size);
            const bool startsOver = large > 1.5 * small && next.right < one.left - small;
            return one.quarterTurns != next.quarterTurns || startsOver
                   || std::abs(one.baseline - next.baseline)
                          > maxBaselineShift * std::max(one.size, next.size);
        };
        const auto last = std::adjacent_find(start, glyphs.end(), isElsewhere);
        const auto end = last == glyphs.end() ? last : std::next(last);
        if (Line line = lineOf({std::exchange(start, end), end}); !line.text.isEmpty()) {
            lines.push_back(std::move(line));
        }
    }
    return lines;
}

} // namespace pairmark::pdf
