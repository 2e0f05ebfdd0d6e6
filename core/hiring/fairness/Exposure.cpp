#include "core/hiring/fairness/Exposure.h"

#include "core/base/Tr.h"
#include "core/scale/Scales.h"
#include "core/store/Texts.h"

#include <QRegularExpression>

#include <set>

namespace pairmark {
namespace {

bool hasWord(const QString& text, const QString& word)
{
    const auto isLetterAt = [&](qsizetype at) {
        return at >= 0 && at < text.size() && text[at].isLetterOrNumber();
    };
    for (qsizetype at = 0; (at = text.indexOf(word, at, Qt::CaseInsensitive)) >= 0; ++at) {
        if (!isLetterAt(at - 1) && !isLetterAt(at + word.size())) {
            return true;
        }
    }
    return false;
}

bool statesGroup(const QString& text, const Metadata& metadata, const QStringList& columns)
{
    // A table may say "sex" and "F" where the text says "Gender: female".
    static const QRegularExpression detail(
        uR"((?i)\b(gender|sex|age|date of birth|born|nationality|citizenship|ethnicity|race|religion|marital status|disability) ?:)"_s);
    return text.contains(detail) || std::ranges::any_of(columns, [&](const QString& column) {
               const QString value = valueIn(metadata, column).value_or(QString()).simplified();
               const bool isTelling =
                   value.size() > 3 || (value.size() == 3 && value.toLower() != u"yes");
               return text.contains(column + u':', Qt::CaseInsensitive)
                      || (isTelling && hasWord(text, value));
           });
}

} // namespace

QStringList itemsTellingGroups(Project& project, const std::vector<Item>& items,
                               const std::vector<Metadata>& metadata, const QStringList& columns)
{
    if (columns.isEmpty()) {
        return {};
    }
    std::set<int> telling;
    for (const auto& [id, text] : readSentTexts(project)) {
        const int index = indexOfItem(items, id);
        const bool keptNames =
            text == items.at(index).text
            && (text != items[index].blindedText || !readDetails(project, id).isBlind);
        if (keptNames || statesGroup(readText(project, text), metadata.at(index), columns)) {
            telling.insert(index);
        }
    }
    QStringList labels;
    for (const int index : telling) {
        labels.append(items[index].label());
    }
    return labels;
}

} // namespace pairmark
