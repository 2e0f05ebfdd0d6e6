#include "core/items/Quotations.h"

#include "core/base/Tr.h"
#include "core/items/Names.h"
#include "core/items/blinding/Words.h"

#include <QRegularExpression>

namespace pairmark {
namespace {

/// One character for each of the text's, so that positions carry over.
QString levelled(QString text)
{
    for (QChar& character : text) {
        if (QStringView(u"‘’“”„«»\"`").contains(character)) {
            character = u'\'';
        } else {
            character =
                character.category() == QChar::Punctuation_Dash ? u'-' : character.toCaseFolded();
        }
    }
    return text;
}

QString keyOf(QStringList words)
{
    words.sort();
    return words.join(u' ');
}

} // namespace

std::optional<QString> findQuotation(const QString& quote, const QString& text)
{
    static const QRegularExpression wrapping(uR"(^('|…|\.\.\.| )+|('|…|\.\.\.| )+$)"_s);
    const QString plain = text.normalized(QString::NormalizationForm_C).simplified();
    const QString wanted =
        levelled(quote.normalized(QString::NormalizationForm_C).simplified()).remove(wrapping);
    const qsizetype start = wanted.isEmpty() ? -1 : levelled(plain).indexOf(wanted);
    if (start < 0) {
        return std::nullopt;
    }
    // A mark at either end is the writer's own if its partner is inside.
    static const QRegularExpression mark(u"[\"“”„«»]"_s);
    QString found = plain.mid(start, wanted.size());
    for (const qsizetype from : {start - 1, start}) {
        if (QString wider = plain.mid(from, wanted.size() + 1);
            found.count(mark) % 2 == 1 && wider.count(mark) % 2 == 0) {
            return wider;
        }
    }
    return found;
}

Roll::Roll(Project& project, const std::vector<Item>& items)
{
    constexpr qsizetype maxWords = 6;
    for (const Item& item : items) {
        for (const QString& name : namesOf(project, item)) {
            // One word alone is too often an ordinary one.
            if (const QStringList words = blinding::foldedWords(name);
                words.size() > 1 && words.size() <= maxWords) {
                m_names.insert(keyOf(words), item.id);
                m_mostWords = std::max(m_mostWords, words.size());
            }
        }
    }
}

bool Roll::namesAnother(const QString& text, const Item& own) const
{
    const QStringList words = blinding::foldedWords(text);
    for (qsizetype start = 0; start < words.size(); ++start) {
        for (qsizetype count = 2; count <= std::min(m_mostWords, words.size() - start); ++count) {
            if (const QString key = keyOf(words.mid(start, count));
                m_names.contains(key) && !m_names.contains(key, own.id)) {
                return true;
            }
        }
    }
    return false;
}

} // namespace pairmark
