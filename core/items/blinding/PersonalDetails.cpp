#include "core/items/blinding/PersonalDetails.h"

#include "core/items/blinding/Pattern.h"

namespace pairmark::blinding {

void removePersonalDetails(QString& text)
{
    // Only a form has these labels.
    static const QString formLabel =
        uR"((?:(?:date|place|year|country)(?: (?:and|&) place)? of birth|birth ?(?:date|day|place)|d\.? ?o\.? ?b\.?|(?:marital|civil|family) status|(?:maiden|birth) name|nom de (?:naissance|jeune fille)|geburtsname|(?:preferred |my )?pronouns)"
        uR"(|(?:date|lieu)(?: et lieu)? de naissance|situation (?:familiale|de famille|matrimoniale)|[ée]tat civil|pronoms)"
        uR"(|(?:fecha|lugar)(?: y (?:lugar|fecha))? de nacimiento|estado civil|pronombres)"
        uR"(|geburts(?:datum|ort|tag|jahr)(?:(?: und |/| / )-?\w+)?|familienstand|pronomen|staatsangehörigkeit|staatsbürgerschaft|konfession))"_s;
    // These also start an essay's title, so what follows them must be as short as a form's entry.
    static const QString wordLabel =
        uR"((?:gender|sex|nationality|citizenship|religion|ethnicity|race|caste|children|genre|sexe|nationalit[ée]|g[ée]nero|sexo|nacionalidad|religi[óo]n|hijos|enfants|geschlecht|nationalität|kinder))"_s;
    static const QString numberLabel =
        uR"((?:age|[âa]ge|edad|alter|born|née?|né\(e\)|nacid[oa]|geboren|geb\.))"_s;

    static const QString start = uR"((?:^[^\w\n]*|(?<=[|•·;,\t(/] )|(?<=[\t(])|(?<=  ))\K)"_s;
    static const QString colon = uR"([*_]*(?:\h*[:=|]|\h+\p{Pd}|\t|  |\h?\.{2,})[\h*_:.]*)"_s;
    // Up to the next field.
    static const QString value = uR"((?:(?!  |\h\p{L}+:)[^\n|•·;\t)\[]){1,70}(?<! ))"_s;
    static const QString end = uR"((?=\h*(?:$|[|•·;\t)\[])|  |\h\p{L}+:))"_s;
    static const QString entry =
        uR"((?!(?:an?|the|is|how|why|what|une?|le|la|el|ein|eine)\b)(?:[\p{L}\d'’.-]+(?:[,/&]? ?(?:\([\p{L} ]+\))?)){1,4}?(?<! ))"_s;
    static const QStringList patterns{
        start + formLabel + u"(?:"_s + colon + uR"(|\h(?=\d))\n{0,2})"_s + value,
        u'^' + formLabel + uR"(\h*\n{1,2}[^\n]{1,40}$)"_s,
        start + wordLabel + colon + entry + end,
        uR"(^(?:gender|sex|nationality|citizenship|nationalité|nacionalidad|geschlecht)\h*\n{1,2}\p{L}+(?:[ /,]+\p{L}+)?$)"_s,
        start + numberLabel + u"(?:"_s + colon
            + uR"(|\h(?:(?:on|in|le|en|el|am|à)\h)?)(?=(?:\p{L}+,? ){0,2}\d)(?=[^\n]{0,50}(?:$|[|•·]))(?![^\n]*\p{L}{3}\.$)(?![^\n|•·]*, (?:he|she|they|\p{L}+ (?:was|is|\p{L}+ed))\b))"_s
            + value + end,
        uR"(\(?\b(?:she/(?:her|they)|he/(?:him|they)|they/them|elle/elle|il/lui|sie/ihr|er/ihm|ella/ella|él/él)(?:/\p{L}+)?\b\)?(?=\h*(?:$|[|•·,])))"_s};
    static const QRegularExpression detail = pattern(u"(?im)"_s + patterns.join(u'|'));

    // They stand on short lines, and to try every place in the prose would take long.
    const auto isProse = [](QStringView line) {
        const auto marksField = [](QChar each) {
            return each.isDigit() || QStringView(u":=|/\t–—").contains(each);
        };
        return line.size() > 200
               || (line.size() > 50 && std::ranges::none_of(line, marksField)
                   && !line.contains(u"  ") && !line.contains(u" - "));
    };
    QString kept;
    QString run;
    const auto flush = [&] {
        kept += run.replace(detail, u"[detail]"_s);
        run.clear();
    };
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        const bool isSkipped = isProse(line);
        if (isSkipped && !run.isEmpty()) {
            flush();
        }
        (isSkipped ? kept : run).append(line).append(u'\n');
    }
    flush();
    text = kept.chopped(1);
}

} // namespace pairmark::blinding
