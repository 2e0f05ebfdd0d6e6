#include "core/judge/requests/Chat.h"

#include "core/base/Files.h"
#include "core/base/Tr.h"
#include "core/judge/requests/Requests.h"
#include "core/store/Texts.h"

namespace pairmark {
namespace {

constexpr QStringView begin = u"=== BEGIN ";
constexpr QStringView end = u"\n=== END ";

} // namespace

qsizetype Chat::utf8Size() const
{
    return system.toUtf8().size() + user.toUtf8().size() + schema.toUtf8().size();
}

Chat readChat(Project& project, RequestId id)
{
    const Request request = readRequest(project, id);
    Chat chat{.prompt = request.prompt,
              .system = readText(project, request.instructions),
              .schema = readText(project, request.schema)};
    for (const auto& [label, text, isShared] : request.passages) {
        chat.user += fence({{label, readText(project, text)}});
        chat.sharedLength = isShared ? chat.user.size() : chat.sharedLength;
    }
    return chat;
}

QString fence(const std::vector<Passage>& passages)
{
    QString fenced;
    for (const auto& [label, text] : passages) {
        const QString code = QString::fromLatin1(sha256(text.toUtf8()).first(8).toHex());
        const QString tag = u"%1 %2 ===\n"_s.arg(label, code);
        fenced.append(begin).append(tag).append(text).append(end).append(tag).append(u'\n');
    }
    return fenced;
}

std::vector<Passage> unfence(QStringView fenced)
{
    std::vector<Passage> passages;
    while (fenced.startsWith(begin)) {
        const qsizetype start = fenced.indexOf(u'\n') + 1;
        const QString tag = fenced.first(start).mid(begin.size()).toString();
        const QString closing = end.toString() + tag + u'\n';
        const qsizetype stop = fenced.indexOf(closing, start);
        if (start == 0 || stop < 0) {
            return {};
        }
        passages.push_back(
            {tag.section(u' ', 0, 0), fenced.sliced(start, stop - start).toString()});
        fenced = fenced.sliced(stop + closing.size());
    }
    return fenced.isEmpty() ? passages : std::vector<Passage>();
}

qint64 tokensNeeded(Project& project, RequestId id)
{
    constexpr qint64 shortAnswer = 400;
    return qint64(estimatedTokens(double(requestBytes(project, id)))) + shortAnswer;
}

double estimatedTokens(double utf8Size)
{
    return utf8Size / 4.2;
}

} // namespace pairmark
