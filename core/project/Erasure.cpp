#include "core/project/Erasure.h"

#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/project/Query.h"
#include "core/project/Results.h"

#include <QRegularExpression>

#include <map>
#include <ranges>

namespace pairmark {

namespace {

/// As whole words. A full name counts in any letter case and in either order; an identifier only if
/// it cannot be an ordinary word, as that of "essay.docx" is.
QRegularExpression mentionsOf(const QString& name, const QString& identifier)
{
    static const QRegularExpression gap(uR"([\s,]+)"_s);
    static const QRegularExpression code(uR"([\d@])"_s);
    QStringList patterns{u"(?!)"_s};
    QStringList words = name.split(gap, Qt::SkipEmptyParts);
    std::ranges::for_each(words, [](QString& word) { word = QRegularExpression::escape(word); });
    for (qsizetype turn = 0; turn < words.size(); ++turn) {
        patterns.append((words.size() > 1 ? u"(?i:"_s : u"(?:"_s) + words.join(gap.pattern())
                        + u')');
        words.append(words.takeFirst());
    }
    if (identifier.size() > 4 && identifier.contains(code)) {
        patterns.append(QRegularExpression::escape(identifier));
    }
    // Scripts that put no space between words have no edges to look for.
    const QString letter = uR"([\p{Lu}\p{Ll}\p{N}\p{Arabic}\p{Hebrew}])"_s;
    return QRegularExpression(u"(?<!%1)(?:%2)(?!%1)"_s.arg(letter, patterns.join(u'|')));
}

void blankOut(Project& project, const QRegularExpression& mentions, const char* select,
              const char* update)
{
    std::map<qint64, QString> changed;
    for (Query query(project, select); query.next();) {
        if (auto text = query.get<QString>(1); text.contains(mentions)) {
            changed[query.get<qint64>(0)] = text.replace(mentions, u"[erased]"_s);
        }
    }
    for (const auto& [id, text] : changed) {
        Query(project, update, text, id).run();
    }
}

} // namespace

void eraseItems(Project& project, const std::vector<ItemId>& items)
{
    project.transact([&] {
        project.database().execute("CREATE TEMP TABLE erased_items (id INTEGER PRIMARY KEY)");
        Query(project, "INSERT OR IGNORE INTO erased_items SELECT value FROM json_each(?)",
              jsonText(items))
            .run();
        for (Query erased(project, "SELECT name, identifier FROM items WHERE id IN erased_items");
             erased.next();) {
            const QRegularExpression mentions =
                mentionsOf(erased.get<QString>(0), erased.get<QString>(1));
            blankOut(project, mentions, "SELECT id, reason FROM overrides",
                     "UPDATE overrides SET reason = ? WHERE id = ?");
            blankOut(project, mentions, "SELECT item, body FROM feedback",
                     "UPDATE feedback SET body = ? WHERE item = ?");
        }
        project.database().execute(readFile(u":/erase.sql"_s).constData());
        discardFit(project);
    });
}

QStringList itemsMentioning(Project& project, const QString& words)
{
    return Query(project,
                 "SELECT identifier FROM items JOIN texts ON texts.id = text WHERE instr(body, ?)",
                 words)
               .all<QString>()
           | std::ranges::to<QStringList>();
}

void compact(Project& project)
{
    project.database().execute("VACUUM");
}

int countErasures(Project& project)
{
    return Query(project, "SELECT count(*) FROM erasures").first<int>().value_or(0);
}

} // namespace pairmark
