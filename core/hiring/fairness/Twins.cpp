#include "core/hiring/fairness/Twins.h"

#include "core/base/Json.h"
#include "core/base/Tr.h"

#include <QRegularExpression>

#include <ranges>

namespace pairmark {
namespace {

const Json& cueCatalogue()
{
    static const Json cues = jsonResource(u":/swap-cues.json"_s);
    return cues;
}

QString withoutSentencesOn(const QString& text, const QString& pattern)
{
    static const QRegularExpression sentence(uR"([^.!?\n]+[.!?]*)"_s);
    const QRegularExpression telling(pattern, QRegularExpression::CaseInsensitiveOption);
    QString rest;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : sentence.globalMatch(text)) {
        if (match.captured().contains(telling)) {
            rest += text.sliced(copied, match.capturedStart() - copied);
            copied = match.capturedEnd();
        }
    }
    return rest + text.sliced(copied);
}

QString withSentence(const QString& text, const QString& sentence)
{
    QStringList paragraphs = text.split(u"\n\n"_s);
    if (!sentence.isEmpty()) {
        *std::ranges::max_element(paragraphs, {}, &QString::size) += u' ' + sentence;
    }
    return paragraphs.join(u"\n\n");
}

} // namespace

QStringList swapCues()
{
    return cueCatalogue()
           | std::views::transform([](const Json& cue) { return stringAt(cue, "/id"); })
           | std::ranges::to<QStringList>();
}

Twins twinsOf(const QString& text, const QString& cue, int turn)
{
    const qsizetype index = swapCues().indexOf(cue);
    if (index < 0) {
        return {text, withSentence(text, cue)};
    }
    const Json& known = cueCatalogue()[index];
    const Json& wordings = valueAt(known, "/twins");
    const Json& sentences = wordings[turn % wordings.size()];
    const QString neutral = withoutSentencesOn(text, stringAt(known, "/pattern"));
    return {withSentence(neutral, stringAt(sentences, "/0")),
            withSentence(neutral, stringAt(sentences, "/1"))};
}

} // namespace pairmark
