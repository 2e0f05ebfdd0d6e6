#include "core/judge/Unwrapping.h"

#include "core/base/Tr.h"

#include <QRegularExpression>

namespace pairmark {
namespace {

/// Each costs a pass over the rest of the text.
constexpr int maxBrokenObjects = 100;

/// Just past the brace that closes the one at `start`, or the text's end.
qsizetype endOfObject(QStringView text, qsizetype start)
{
    bool isInString = false;
    for (qsizetype depth = 0, at = start; at < text.size(); ++at) {
        if (text[at] == u'"') {
            isInString = !isInString;
        } else if (isInString) {
            at += text[at] == u'\\' ? 1 : 0;
        } else if (text[at] == u'{') {
            ++depth;
        } else if (text[at] == u'}' && --depth == 0) {
            return at + 1;
        }
    }
    return text.size();
}

} // namespace

std::optional<Json> unwrapAnswer(const QString& text)
{
    // Objects are skipped whole, so that a tag which an answer quotes is not taken for one.
    static const QRegularExpression landmark(
        uR"((?i)(?<object>\{\s*")|[<\[](?<closing>/)?(think|thinking|thought|reasoning)[>\]])"_s);
    std::vector<std::optional<Json>> objects; // A broken one counts against the others too.
    bool isThinking = false;
    int broken = 0;
    for (auto match = landmark.match(text); match.hasMatch() && broken <= maxBrokenObjects;) {
        qsizetype next = match.capturedEnd();
        if (match.hasCaptured(u"object")) {
            const qsizetype start = match.capturedStart();
            const qsizetype end = endOfObject(text, start);
            std::optional<Json> object =
                parseJson(QStringView(text).sliced(start, end - start).toUtf8());
            next = object ? end : next;
            broken += object ? 0 : 1;
            if (!isThinking) {
                objects.push_back(std::move(object));
            }
        } else if (!match.hasCaptured(u"closing")) {
            isThinking = true;
        } else if (!std::exchange(isThinking, false)) {
            objects.clear(); // Some templates open the thinking themselves, so all so far was that.
        }
        match = landmark.match(text, next, QRegularExpression::NormalMatch,
                               QRegularExpression::DontCheckSubjectStringMatchOption);
    }
    const bool isOne = !objects.empty() && broken <= maxBrokenObjects
                       && std::ranges::count(objects, objects.front()) == std::ssize(objects);
    return isOne ? objects.front() : std::nullopt;
}

} // namespace pairmark
