#include "core/sample/Letters.h"

#include "core/base/Tr.h"
#include "core/sample/Catalogue.h"
#include "core/stats/Random.h"

namespace pairmark::sample {
namespace {

/// A capable model all but never puts two levels in the wrong order.
constexpr double logitsPerLevel = 4;
const QString paragraphBreak = u"\n\n"_s;

double scoreOf(std::size_t level, const Quality& feature)
{
    return logitsPerLevel * (double(level) - double(feature.levels.size() - 1) / 2);
}

bool consume(QStringView& text, QStringView words)
{
    const bool matches = text.startsWith(words);
    text = matches ? text.sliced(words.size()).trimmed() : text;
    return matches;
}

std::optional<double> consumeSentence(QStringView& text, const Quality& feature)
{
    for (std::size_t level = 0; level < feature.levels.size(); ++level) {
        for (const QString& sentence : feature.levels[level]) {
            if (consume(text, sentence)) {
                return scoreOf(level, feature);
            }
        }
    }
    return std::nullopt;
}

bool isSignature(QStringView text)
{
    const QStringList words = text.toString().split(u' ');
    return text == u"[name]"
           || (words.size() == 2 && catalogue().givenNames.contains(words[0])
               && catalogue().familyNames.contains(words[1]));
}

std::optional<std::vector<double>> readAs(QStringView text, const Template& layout)
{
    if (!consume(text, layout.greeting) || !consume(text, layout.opening)) {
        return std::nullopt;
    }
    std::vector<double> scores(catalogue().planted.size());
    for (const std::vector<int>& paragraph : layout.paragraphs) {
        for (const int feature : paragraph) {
            const std::optional<double> score = consumeSentence(text, catalogue().planted[feature]);
            if (!score) {
                return std::nullopt;
            }
            scores[feature] = *score;
        }
    }
    return consume(text, layout.signOff) && isSignature(text) ? std::optional(scores)
                                                              : std::nullopt;
}

} // namespace

std::vector<Letter> writeLetters(int count, std::uint64_t seed)
{
    const Catalogue& parts = catalogue();
    stats::Random random(seed);
    std::vector<QString> names;
    for (const QString& given : parts.givenNames) {
        for (const QString& family : parts.familyNames) {
            names.push_back(given + u' ' + family);
        }
    }
    random.shuffle(names);

    std::vector<Letter> letters;
    for (int index = 0; index < count; ++index) {
        const Template& layout = parts.templates[index % parts.templates.size()];
        Letter letter{.identifier = u"letter-%1"_s.arg(index + 1, 3, 10, QChar(u'0')),
                      .name = names[index % names.size()],
                      .scores = std::vector<double>(parts.planted.size())};
        QStringList paragraphs{layout.greeting};
        QStringList sentences{layout.opening};
        for (const std::vector<int>& paragraph : layout.paragraphs) {
            for (const int feature : paragraph) {
                const int level = random.below(parts.planted[feature].levels.size());
                letter.scores[feature] = scoreOf(level, parts.planted[feature]);
                sentences.append(random.pick(parts.planted[feature].levels[level]));
            }
            paragraphs.append(std::exchange(sentences, {}).join(u' '));
        }
        paragraphs.append(layout.signOff + u'\n' + letter.name);
        letter.text = paragraphs.join(paragraphBreak);
        letters.push_back(std::move(letter));
    }
    return letters;
}

std::optional<std::vector<double>> readLetter(QStringView text)
{
    for (const Template& layout : catalogue().templates) {
        if (auto scores = readAs(text.trimmed(), layout)) {
            return scores;
        }
    }
    return std::nullopt;
}

} // namespace pairmark::sample
