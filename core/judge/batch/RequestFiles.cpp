#include "core/judge/batch/RequestFiles.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/judge/Judges.h"
#include "core/judge/batch/BatchApi.h"
#include "core/judge/requests/Requests.h"
#include "core/store/Operation.h"
#include "core/store/Project.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace pairmark {
namespace {

QString textOfAnswerFile(const QString& path)
{
    constexpr qint64 maxBytes = 2'000'000'000;
    std::optional<QString> text =
        QFileInfo(path).size() > maxBytes ? std::nullopt : decodeText(readFile(path), {});
    if (!text) {
        throw inputError(Tr::tr("%1 is not UTF-8 text of at most %L2 MB.")
                             .arg(shownPath(path))
                             .arg(maxBytes / 1'000'000));
    }
    return *std::move(text);
}

/// Servers put a publisher or a folder before a model's name, and a date, a revision or a file's
/// ending after it. Anything else, such as "-mini", makes it another model.
bool isSameModel(const QString& answered, const QString& asked)
{
    static const QRegularExpression path(uR"(^.*[/\\])"_s);
    static const QRegularExpression ending(uR"((?i)([-:@]latest|\.gguf)$)"_s);
    static const QRegularExpression revision(
        uR"(^([-@:](\d{4}-\d\d-\d\d|\d{8}|\d\d-\d\d|\d{3,4}))?$)"_s);
    const auto bare = [](QString name) { return name.remove(path).remove(ending).toCaseFolded(); };
    return bare(answered).startsWith(bare(asked))
           && bare(answered).sliced(bare(asked).size()).contains(revision);
}

void requireSameModel(const QString& answered, const QString& asked, const QString& path)
{
    if (!answered.isEmpty() && !isSameModel(answered, asked)) {
        throw inputError(Tr::tr("%1 says that “%2” answered, but “%3” was asked; if they are the "
                                "same model, replace the name in the file.")
                             .arg(shownPath(path), answered.left(100), asked));
    }
}

} // namespace

void writeRequestFile(const QString& path, Project& project, const std::vector<RequestId>& requests,
                      const CallOptions& options)
{
    writeFile(path, [&](const ByteSink& write) {
        for (const RequestId id : requests) {
            write(openAiBatchEntry(readCustomId(project, id), readChat(project, id), options)
                  + '\n');
        }
    });
}

AnswerTally readAnswerFile(const QString& path, Project& project, const Provider& provider,
                           const Budget& budget)
{
    const QString text = textOfAnswerFile(path);
    Ledger ledger(project, budget);
    AnswerTally tally;
    recordWork(project, [&] {
        for (int number = 0; const QStringView line : text.tokenize(u'\n')) {
            ++number;
            const Json json = parseJson(line.toUtf8()).value_or(Json());
            if (stringAt(json, "/custom_id").isEmpty()
                || !(json.contains("response") || json.contains("error"))) {
                if (!line.trimmed().isEmpty()) {
                    tally.unreadableLines.append(number);
                }
                continue;
            }
            const auto [customId, reply] = readOpenAiBatchResult(json, provider);
            const std::optional<RequestId> id = findRequest(project, customId);
            if (!id) {
                ++tally.foreign;
                continue;
            }
            requireSameModel(stringAt(json, "/response/body/model"),
                             readJudge(project, readRequest(project, *id).judge).name, path);
            if (isAnswered(project, *id)
                || hasFailedWith(project, *id, reply.content,
                                 reply.fault ? std::optional(reply.fault->cause) : std::nullopt)) {
                ++tally.known;
            } else if (ledger.record(*id, readChat(project, *id), reply)) {
                markFailed(project, *id);
                ++tally.failed;
            } else {
                ++tally.usable;
            }
        }
    });
    return tally;
}

} // namespace pairmark
