#include "core/items/lms/Schemes.h"

#include "core/base/Tr.h"

#include <QRegularExpression>

namespace pairmark::lms {
namespace {

using Content = Label::Content;

/// `doejane_LATE_3143_207797_essay.docx`, `anon_x7Qz2_207797_essay.docx`, `doejane_3143_text.html`.
std::optional<Label> readCanvas(const QString& path)
{
    static const QRegularExpression scheme(
        uR"(^(.*?)/(?|()(LATE_)?anon_([A-Za-z\d]{5})|([^/\s\p{Lu}.-]+?)(_LATE|_late)?_([1-9]\d*)))"
        uR"(_(?:(text|link)\.html$|([1-9]\d+)_(.+)))"_s);
    const QRegularExpressionMatch match = scheme.match(path);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const QString page = match.captured(5);
    const Content pageContent = page == u"text" ? Content::Typed : Content::Link;
    return Label{.platform = Platform::Canvas,
                 .download = match.captured(1),
                 .account = match.captured(4),
                 .name = match.captured(2),
                 .isLate = match.hasCaptured(3),
                 .attempt = match.captured(6).toLongLong(),
                 .fileName = match.captured(7),
                 .content = page.isEmpty() ? Content::Upload : pageContent};
}

/// `Jane Doe_1234_assignsubmission_file/essay.docx`, also flat or with a trailing underscore.
std::optional<Label> readMoodle(const QString& path)
{
    static const QRegularExpression scheme(
        uR"(^(.*?)/([^/]+)_(\d+)_assignsubmission_(file|onlinetext)_?/?(.*))"_s);
    const QRegularExpressionMatch match = scheme.match(path);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    return Label{.platform = Platform::Moodle,
                 .download = match.captured(1),
                 .account = match.captured(3),
                 .name = match.captured(2).replace(u'_', u' '),
                 .fileName = match.captured(5)};
}

/// `Essay 1_jdoe_attempt_2026-03-04-10-22-01_essay.docx`; the word "attempt" may be translated.
std::optional<Label> readBlackboard(const QString& path)
{
    static const QRegularExpression scheme(
        uR"(^(.*?)/([^/]+)_([^/_]+)_[^/_\d]+_(\d{4}(?:-\d\d){5})(?:\.txt$|_(.+)))"_s);
    const QRegularExpressionMatch match = scheme.match(path);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    return Label{.platform = Platform::Blackboard,
                 .download = match.captured(1),
                 .assignment = match.captured(2),
                 .account = match.captured(3),
                 .attempt = match.captured(4).remove(u'-').toLongLong(),
                 .fileName = match.captured(5),
                 .content = match.captured(5).isEmpty() ? Content::Receipt : Content::Upload};
}

/// `Submitted files/Jane Doe/Essay 1/Version 2/essay.docx`. Either the first folder or the version
/// may be missing.
std::optional<Label> readTeams(const QString& path)
{
    static const QRegularExpression marked(
        uR"((?i)^(.*?/(?:Submitted|(Working)) files)(?:\.zip)?/([^/]+)/([^/]+)/(?:Version (\d{1,9})/)?(.+))"_s);
    static const QRegularExpression versioned(
        uR"(^(.*?)()/([^/]+)/([^/]+)/Version (\d{1,9})/(.+))"_s);
    QRegularExpressionMatch match = marked.match(path);
    match = match.hasMatch() ? match : versioned.match(path);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    return Label{.platform = Platform::Teams,
                 .download = match.captured(1),
                 .assignment = match.captured(4),
                 .account = match.captured(3),
                 .name = match.captured(3),
                 .attempt = match.captured(5).toLongLong(),
                 .fileName = match.captured(6),
                 .content = match.captured(2).isEmpty() ? Content::Upload : Content::Draft};
}

} // namespace

std::optional<Label> readLabel(const QString& path)
{
    // The outermost match wins, because writers may name their own files in any way.
    std::optional<Label> best;
    for (const auto read : {readMoodle, readBlackboard, readTeams, readCanvas}) {
        if (std::optional<Label> label = read(path.normalized(QString::NormalizationForm_C));
            label && (!best || label->download.size() < best->download.size())) {
            best = std::move(label);
        }
    }
    return best;
}

} // namespace pairmark::lms
