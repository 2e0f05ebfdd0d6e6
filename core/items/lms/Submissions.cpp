#include "core/items/lms/Submissions.h"

#include "core/base/Tr.h"
#include "core/items/blinding/Words.h"

#include <QDateTime>
#include <QRegularExpression>

#include <map>
#include <set>

namespace pairmark::lms {
namespace {

using File = Submission::File;
using Download = std::vector<File>;

template <typename Key>
std::size_t countDistinct(const Download& files, Key key)
{
    std::set<QString> values;
    for (const File& file : files) {
        values.insert(std::invoke(key, file.label));
    }
    return values.size();
}

/// `smith_2026_10_essay.docx` fits Canvas's scheme by chance. Taking its year for an account would
/// join different people's work.
bool isReallyCanvas(const Download& files)
{
    const auto person = [](const Label& label) { return label.account + u'/' + label.name; };
    const auto isChance = [](const File& file) {
        const int year = file.label.account.toInt();
        const bool isDate =
            year >= 1990 && year <= 2100 && file.label.attempt > 0 && file.label.attempt <= 31;
        return isDate || blinding::isNeverAName(file.label.name);
    };
    return countDistinct(files, person) == countDistinct(files, &Label::account)
           && 2 * std::ranges::count_if(files, isChance) < std::ssize(files);
}

/// "Version 2" and "Working files" are names that people give their own folders too. Taking such a
/// folder for one writer would join a whole class's work, or leave it out as drafts.
bool isReallyTeams(const Download& files, bool hasSubmittedFolder)
{
    constexpr std::size_t usualFiles = 3;
    if (files.front().label.content == Label::Content::Draft) {
        return hasSubmittedFolder;
    }
    const auto attempt = [](const Label& label) {
        return u"%1/%2/%3"_s.arg(label.account, label.assignment, QString::number(label.attempt));
    };
    return files.size() <= usualFiles * countDistinct(files, attempt)
           && (hasSubmittedFolder || countDistinct(files, &Label::account) > 1);
}

/// An assignment's title and a user name may both hold underscores. Everyone shares the title.
void separateUserNames(Download& files)
{
    QString title = files.front().label.assignment;
    for (const File& file : files) {
        while (!title.isEmpty() && !(file.label.assignment + u'_').startsWith(title + u'_')) {
            title.truncate(title.lastIndexOf(u'_'));
        }
    }
    for (auto& [source, label] : files) {
        if (!title.isEmpty()) {
            label.account = (label.assignment + u'_' + label.account).sliced(title.size() + 1);
            label.assignment = title;
        }
    }
}

/// Canvas keeps a file that was sent again as "essay-1.docx".
QString withoutCopyNumber(const Label& label)
{
    static const QRegularExpression copyNumber(uR"(-\d{1,2}(?=\.\w+$))"_s);
    return QString(label.fileName).remove(copyNumber);
}

void keepLatestAttempt(std::vector<File>& files)
{
    std::set<QString> names;
    for (const File& file : files) {
        names.insert(file.label.fileName);
    }
    // In Canvas, only copies of one file compete. With no plain "part", "part-1" is not a copy.
    const auto rivalry = [&](const Label& label) {
        const QString plain = withoutCopyNumber(label);
        const QString original = names.contains(plain) ? plain : label.fileName;
        return label.platform == Platform::Canvas ? original : QString();
    };
    std::map<QString, qint64> latest;
    for (const File& file : files) {
        qint64& attempt = latest[rivalry(file.label)];
        attempt = std::max(attempt, file.label.attempt);
    }
    std::erase_if(files, [&](const File& file) {
        const bool isUndated =
            file.label.platform == Platform::Brightspace && file.label.attempt == 0;
        return !isUndated && file.label.attempt < latest[rivalry(file.label)];
    });
}

Metadata metadataOf(const Label& label, bool isLate)
{
    switch (label.platform) {
    case Platform::Canvas:
        return {{u"platform"_s, u"Canvas"_s}, {u"late"_s, isLate ? u"yes"_s : u"no"_s}};
    case Platform::Moodle:
        return {{u"platform"_s, u"Moodle"_s}};
    case Platform::Blackboard:
    case Platform::Brightspace:
        return {{u"platform"_s,
                 label.platform == Platform::Blackboard ? u"Blackboard"_s : u"Brightspace"_s},
                {u"submitted"_s,
                 QDateTime::fromString(QString::number(label.attempt), u"yyyyMMddHHmmss"_s)
                     .toString(u"yyyy-MM-dd HH:mm:ss")}};
    case Platform::Teams:
        break;
    }
    return {{u"platform"_s, u"Teams"_s},
            {u"version"_s, QString::number(std::max(label.attempt, 1LL))}};
}

Submission submissionOf(std::vector<File> files, bool namesAssignment)
{
    keepLatestAttempt(files);
    const Label latest =
        std::ranges::max(files, {}, [](const File& file) { return file.label.attempt; }).label;
    const bool isLate =
        std::ranges::any_of(files, [](const File& file) { return file.label.isLate; });
    const bool isCanvas = latest.platform == Platform::Canvas;
    IncomingItem item{
        .identifier = namesAssignment ? latest.account + u'/' + latest.assignment : latest.account,
        .naming = IncomingItem::Naming::Account,
        .writer = {.name = isCanvas ? QString() : latest.name,
                   .squashedName = isCanvas ? latest.name : QString(),
                   .id = latest.account},
        .source = sourceOf(latest.assignment.isEmpty() ? latest.download : latest.assignment),
        .attempt = latest.attempt,
        .metadata = metadataOf(latest, isLate)};
    return {std::move(item), std::move(files)};
}

void addSubmissions(Download files, std::vector<Submission>& submissions)
{
    std::erase_if(files,
                  [](const File& file) { return file.label.content == Label::Content::Draft; });
    if (!files.empty() && files.front().label.platform == Platform::Blackboard) {
        separateUserNames(files);
    }
    // Blind marking gives everyone the word for "participant" as their name.
    const bool isAnonymous =
        countDistinct(files, &Label::name) == 1 && countDistinct(files, &Label::account) > 2;
    const bool hasSeveralAssignments = countDistinct(files, &Label::assignment) > 1;
    std::vector<Download> people;
    std::map<std::pair<QString, QString>, std::size_t> places;
    for (File& file : files) {
        if (isAnonymous || file.label.name == u"Participant") {
            file.label.name.clear();
        }
        const std::size_t place =
            places.try_emplace({file.label.account, file.label.assignment}, people.size())
                .first->second;
        people.resize(places.size());
        people[place].push_back(std::move(file));
    }
    for (Download& own : people) {
        submissions.push_back(submissionOf(std::move(own), hasSeveralAssignments));
    }
}

} // namespace

std::vector<Submission> takeSubmissions(std::vector<SourceFile>& files)
{
    std::map<std::pair<QString, Platform>, Download> downloads;
    for (const SourceFile& file : files) {
        if (const std::optional<Label> label = readLabel(file.fullPath)) {
            downloads[{label->download, label->platform}].push_back({file, *label});
        }
    }
    std::vector<Submission> submissions;
    std::set<QString> taken;
    const bool hasSubmittedFolder = std::ranges::any_of(downloads, [](const auto& each) {
        return each.first.first.endsWith(u"/Submitted files", Qt::CaseInsensitive);
    });
    for (auto& [key, download] : downloads) {
        if ((key.second != Platform::Canvas || isReallyCanvas(download))
            && (key.second != Platform::Teams || isReallyTeams(download, hasSubmittedFolder))) {
            for (const File& file : download) {
                taken.insert(file.source.fullPath);
            }
            // Brightspace's list of what is in the download names everyone.
            if (key.second == Platform::Brightspace) {
                taken.insert(key.first + u"/index.html"_s);
            }
            addSubmissions(std::move(download), submissions);
        }
    }
    std::erase_if(files, [&](const SourceFile& file) { return taken.contains(file.fullPath); });
    return submissions;
}

} // namespace pairmark::lms
