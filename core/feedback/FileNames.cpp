#include "core/feedback/FileNames.h"

#include "core/base/Tr.h"

#include <QRegularExpression>
#include <QSet>

namespace pairmark {
namespace {

QString safely(QString words)
{
    static const QRegularExpression unsafe(uR"([^\p{L}\p{M}\p{N}@ _-]+)"_s);
    return words.replace(unsafe, u" "_s).simplified().left(60);
}

} // namespace

QStringList sheetNamesOf(const std::vector<Item>& items)
{
    QStringList names;
    QSet<QString> taken;
    for (const Item& item : items) {
        const QString label = item.name.isEmpty() || item.name == item.identifier
                                  ? item.identifier
                                  : item.name + u' ' + item.identifier;
        const QString stem = safely(label) + u" feedback"_s;
        QString name = stem.trimmed();
        for (int copy = 2; taken.contains(name.toCaseFolded()); ++copy) {
            name = stem + u' ' + QString::number(copy);
        }
        taken.insert(name.toCaseFolded());
        names.append(name);
    }
    return names;
}

QString uploadNameOf(Project& project, const Item& item)
{
    static const QRegularExpression notLetters(uR"(\P{L})"_s);
    const ItemDetails details = readDetails(project, item.id);
    const QString platform = valueIn(details.metadata, u"platform"_s).value_or(QString());
    const QString name =
        item.name.isEmpty() ? u"Participant"_s : safely(item.name).replace(u'_', u' ');
    if (item.identifier.toLongLong() <= 0) {
        return {};
    }
    if (platform == u"Moodle") {
        return u"%1_%2_assignsubmission_file_feedback"_s.arg(name, item.identifier);
    }
    // Canvas goes by the two numbers: the user's, and that of the file which they handed in.
    return platform == u"Canvas" && details.attempt > 0
               ? u"%1_%2_%3_feedback"_s.arg(name.toLower().remove(notLetters), item.identifier,
                                            QString::number(details.attempt))
               : QString();
}

} // namespace pairmark
