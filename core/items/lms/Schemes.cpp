#include "core/items/lms/Schemes.h"

#include "core/base/Tr.h"

#include <QDateTime>
#include <QLocale>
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

/// From 1 to 12, or 0. Brightspace writes it in the teacher's language.
int monthIn(const QString& date)
{
    static const QRegularExpression word(uR"(\p{L}{3,})"_s);
    const QString name = word.match(date).captured();
    for (const auto language : {QLocale::English, QLocale::French, QLocale::Spanish,
                                QLocale::German, QLocale::Dutch, QLocale::Portuguese}) {
        for (int month = 1; month <= 12 && !name.isEmpty(); ++month) {
            if (QLocale(language).monthName(month).startsWith(name, Qt::CaseInsensitive)) {
                return month;
            }
        }
    }
    return 0;
}

/// "Mar 3, 2026 915 PM" or "3 mars 2026 21h15" as 20260303211500, or 0.
qint64 brightspaceTime(const QString& written)
{
    static const QRegularExpression form(
        uR"((?i)(?<!\d)(\d\d?)\D+(\d{4})\D+?(\d\d?)[ _:h.]*(\d\d)(?!\d)\s*(?:([ap])\.?\s?m)?)"_s,
        QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch match = form.match(written);
    const auto number = [&](int index) { return match.captured(index).toInt(); };
    const int afternoon = match.captured(5).toLower() == u"p" ? 12 : 0;
    const QDate date(number(2), monthIn(written), number(1));
    const QTime time(match.hasCaptured(5) ? (number(3) % 12) + afternoon : number(3), number(4));
    return date.isValid() && time.isValid()
               ? (date.toString(u"yyyyMMdd") + time.toString(u"HHmmss")).toLongLong()
               : 0;
}

/// `41207-88310 - Jane Doe - Mar 3, 2026 915 PM/essay.docx`, or flat with " - " before the file.
std::optional<Label> readBrightspace(const QString& path)
{
    static const QRegularExpression scheme(
        uR"(^(.*?)/(\d+)-\d+ - ([^/]+?) ?- ((?:(?! - )[^/])*\b20\d\d\b[^/]*?)(?:/| - )(.+))"_s);
    const QRegularExpressionMatch match = scheme.match(path);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    return Label{.platform = Platform::Brightspace,
                 .download = match.captured(1),
                 .account = match.captured(2),
                 .name = match.captured(3),
                 .attempt = brightspaceTime(match.captured(4)),
                 .fileName = match.captured(5)};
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
    for (const auto read : {readMoodle, readBlackboard, readBrightspace, readTeams, readCanvas}) {
        if (std::optional<Label> label = read(path.normalized(QString::NormalizationForm_C));
            label && (!best || label->download.size() < best->download.size())) {
            best = std::move(label);
        }
    }
    return best;
}

} // namespace pairmark::lms
