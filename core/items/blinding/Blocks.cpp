#include "core/items/blinding/Blocks.h"

#include "core/items/blinding/Pattern.h"

#include <ranges>

namespace pairmark::blinding {
namespace {

// In lines. A sidebar makes a long head.
constexpr qsizetype longestHead = 30;
constexpr qsizetype longestTail = 10;

qsizetype countPlainWords(const TextLine& line, const Words& words)
{
    return std::ranges::count_if(
        std::views::iota(line.firstWord, line.endWord), [&](qsizetype word) {
            const bool isPlaceholder =
                words.start(word) > 0 && words.text()[words.start(word) - 1] == u'[';
            return !words.isCapitalised(word) && !isPlaceholder && words.folded(word).size() > 1
                   && !isParticle(words.folded(word));
        });
}

bool isProse(const TextLine& line, const Words& words)
{
    if (line.endWord - line.firstWord > 16) {
        return true;
    }
    const qsizetype plain = countPlainWords(line, words);
    const QChar last = line.text.trimmed().back();
    const bool endsSentence =
        last == u'.'
        && (words.folded(line.endWord - 1).size() > 2 || !words.isCapitalised(line.endWord - 1));
    // A long title stands apart, where a wrapped line goes on in the next.
    const bool standsApart =
        last.isLetterOrNumber() && words.gapAfter(line.endWord - 1).contains(u"\n\n");
    return (plain >= 7 && !standsApart) || (endsSentence && plain > 0);
}

} // namespace

std::vector<TextLine> linesIn(const Words& words)
{
    static const QRegularExpression section = pattern(
        uR"((?i)^\W*(?:(?:work|professional|relevant|key) )?(?:experience|employment(?: history)?|education|qualifications|certifications|projects|publications|references|referees)"
        uR"(|works cited|bibliography|sources|expériences?(?: professionnelles?)?|formation|experiencia(?: laboral)?|formación|educación|berufserfahrung|ausbildung)\W*$)"_s);
    std::vector<TextLine> lines;
    bool isInSection = false;
    for (const QStringView text : QStringView(words.text()).tokenize(u'\n', Qt::SkipEmptyParts)) {
        const qsizetype start = text.data() - words.text().data();
        TextLine line{text, start, words.wordFrom(start), words.wordFrom(start + text.size())};
        if (line.endWord > line.firstWord) {
            line.isInSection = isInSection =
                isInSection || (text.size() < 40 && section.match(text).hasMatch());
            lines.push_back(line);
        }
    }
    const auto isShort = [&](const TextLine& line) { return !isProse(line, words); };
    for (TextLine& line : lines | std::views::reverse | std::views::take(longestTail)
                              | std::views::take_while(isShort)) {
        line.block = TextLine::Block::Tail;
    }
    for (TextLine& line : lines | std::views::take(longestHead) | std::views::take_while(isShort)) {
        line.block = TextLine::Block::Head;
    }
    return lines;
}

} // namespace pairmark::blinding
