#include "core/intake/Blinding.h"

#include "core/base/Tr.h"

#include <QRegularExpression>

namespace pairmark {
namespace {

const QString namePlaceholder = u"[name]"_s;

QRegularExpression pattern(const QString& text)
{
    return QRegularExpression(text, QRegularExpression::MultilineOption
                                        | QRegularExpression::UseUnicodePropertiesOption);
}

void removeContactDetails(QString& text)
{
    static const QRegularExpression email =
        pattern(uR"((?<![\w.+-])[\w.+-]++@[\w-]+(\.[\w-]+)+)"_s);
    static const QRegularExpression profile = pattern(
        uR"((?i)\b(https?://)?(\w{2,3}\.)?(linkedin|github|gitlab|twitter|x|facebook|instagram|xing|orcid))"
        uR"(\.(com|org)/[^\s,;)]*[^\s,;).])"_s);
    // International, North American, or national with a leading zero. Years and amounts fit none.
    static const QRegularExpression phone =
        pattern(uR"((?<![\w.,])(\+\d([ ().-]{0,2}\d){7,14}|(\(\d{3}\) ?|\d{3}[.-])\d{3}[ .-]\d{4})"
                uR"(|\(?0[1-9]([ ).-]{0,2}\d){8,9})(?!\w))"_s);
    text.replace(email, u"[email]"_s).replace(profile, u"[link]"_s).replace(phone, u"[phone]"_s);
}

/// The names that the text itself gives as its writer's.
QStringList declaredNames(const QString& text)
{
    static const QString name =
        uR"((?<name>\p{Lu}[\p{L}'’.-]*+(,? (\p{Lu}[\p{L}'’.-]*+|van|von|der|de|da|del|bin|al)){0,4}))"_s;
    static const QRegularExpression signOff = pattern(
        uR"(^\h*+(?i:(\w+ ){0,2}(sincerely|regards|faithfully|truly|wishes|thanks|gratitude)( yours)?)"
        uR"(|best|respectfully|warmly|cordially|thank you|cordialement|atentamente)(,\s*+|\h*+\n\s*+))"_s
        + name + uR"((?<!\.)\h*$)"_s);
    static const QRegularExpression byline =
        pattern(uR"(^\h*+(?i:(student |full )?name:|student:|author:|written by:?)\h*+)"_s + name
                + uR"(\h*$)"_s);
    QStringList names;
    for (const QRegularExpression* form : {&signOff, &byline}) {
        for (const QRegularExpressionMatch& match : form->globalMatch(text)) {
            names.append(match.captured(u"name"));
        }
    }
    return names;
}

bool isWordPart(const QString& text, qsizetype index)
{
    return index >= 0 && index < text.size() && text[index].isLetterOrNumber();
}

/// Whether only punctuation or a label follows and precedes the words on their line.
bool standsAlone(const QString& text, qsizetype start, qsizetype end)
{
    while (start > 0 && text[start - 1] == u' ') {
        --start;
    }
    while (end < text.size() && text[end] == u' ') {
        ++end;
    }
    return (start == 0 || QStringView(u"\n:,#").contains(text[start - 1]))
           && (end == text.size() || text[end] == u'\n');
}

/// A single word, such as Will or May, or a file name may also be an ordinary part of a sentence.
void removeName(QString& text, const QString& name, bool onlyAlone)
{
    if (name.size() < 2) {
        return;
    }
    for (qsizetype at = 0; (at = text.indexOf(name, at, Qt::CaseInsensitive)) >= 0; ++at) {
        const qsizetype end = at + name.size();
        if (onlyAlone ? standsAlone(text, at, end)
                      : !isWordPart(text, at - 1) && !isWordPart(text, end)) {
            text.replace(at, name.size(), namePlaceholder);
            at += namePlaceholder.size() - 1;
        }
    }
}

} // namespace

QString blinded(const IncomingItem& item)
{
    QString text = item.text.normalized(QString::NormalizationForm_C);
    removeContactDetails(text);

    QStringList names = declaredNames(text);
    names.prepend(item.name.normalized(QString::NormalizationForm_C));
    for (const QString& name : std::as_const(names)) {
        removeName(text, name, !name.contains(u' '));
        // Class lists put the family name first.
        if (const qsizetype comma = name.indexOf(u", "); comma > 0) {
            removeName(text, name.sliced(comma + 2) + u' ' + name.first(comma), false);
        }
    }
    if (item.naming == IncomingItem::Naming::FileName) {
        removeName(text, item.identifier.section(u'/', -1).replace(u'_', u' '), true);
    }
    return text;
}

} // namespace pairmark
