#include "core/items/blinding/search/Cues.h"

#include "core/base/Dictionary.h"
#include "core/items/blinding/Pattern.h"

namespace pairmark::blinding::cues {
namespace {

const QString farewell =
    uR"((?:sincerely|regards|\w*rgds|faithfully|truly|wishes|thanks?(?: you)?|gratitude|best|respectfully|warmly|cordially|cheers|yours|love|from)"
    uR"(|grüßen|grüssen|grüße|gruß|cordialement|salutations|atentamente|cordialmente|saludos?|saluti|groet))"_s;
const QString separator = uR"((?:^\W*|[|•·/(\t~] *|  | \p{Pd} |[,;] ))"_s;

} // namespace

const QRegularExpression& label()
{
    static const QString role =
        uR"((?:student|pupil|learner|applicant|candidate?|entrant|writer|speaker|performer|trainee|participant|alumn[oa]|alun[oa]|estudiante|élève|étudiante?|schüler(?:in)?|verfasser(?:in)?))"_s;
    static const QString name =
        uR"((?:(?:full|first|last|given|family|preferred|middle|other|your|my|%1(?:['’]s)?) )?(?:(?:sur|fore|nick|vor|nach)?name(?:s|\(s\))?|(?:pré)?noms?|nombres?|apellidos?|nam[ae]|nome))"
        uR"((?: with initials| of (?:the )?%1| complet[oe]?| (?:y|et|and|&) \w+| del? \w+)?)"_s.arg(
            role);
    static const QRegularExpression form = pattern(
        uR"((?i)%3(?:(?:%1|%2|from|known as|curriculum vitae|sign(?:ed|ature)?|firma)(?: *[:|=\t]| \p{Pd}|  | ?[._…]{2,})[\h:*_.…]*|(?:name|(?:curriculum vitae|résumé|resume|cv) (?:of|de|von)) (?=(?-i)\p{Lu})))"_s
            .arg(name, role, separator));
    return form;
}

const QRegularExpression& byline()
{
    static const QRegularExpression form = pattern(
        uR"((?i)%1(?:authors?|autora?|auteure?) ?:\h*|(?:^\W*|\b(?:written|submitted|posted|typed|prepared|presented|done|made|handed in|report|essay|story|poem|speech|paper|project(?: is)?)"
        uR"(|rendue?|réalisée?|rédigée?|présentée?|vorgelegt|verfasst|eingereicht|presentado|elaborado|escrito) )(?:by|par|von|por)(?: ?:\h*| ))"_s
            .arg(separator));
    return form;
}

const QRegularExpression& introduction()
{
    static const QRegularExpression form = pattern(
        uR"((?i)(?:my (?:full |first |real |nick)?name(?: is|['’]?s)|the name['’]s|maiden name(?: is| was|,)|\bcalls? me|(?:know|remember)s? me as|I go by|m['’]appelle|mon nom est|me llam(?:o|an)|mi nombre es|mein name ist|ich hei(?:ß|ss)e|\bnée|article should be addressed to) ["“']?)"_s);
    return form;
}

bool isKeyOfIntroduction(QStringView word)
{
    static const WordList keys("name names nickname me by m'appelle nom nombre ich nee addressed");
    return keys.contains(word);
}

const QRegularExpression& selfReference()
{
    static const QRegularExpression form = pattern(
        uR"((?:\bI(?: am|['’]?m|,)|[Mm]yself,?|This is|(?m:^)It['’]s|before you is|undersigned,|soussignée?,?|[Jj]e suis|\bSoy|\b[Yy]o,|[Ii]ch bin) (?=\p{Lu}))"_s);
    return form;
}

const QRegularExpression& closingBefore()
{
    static const QRegularExpression form = pattern(
        uR"((?i)(?:^\W*(?:\w+ ){0,3}|[.!] (?:\w+ ){0,2})(?:%1[,!:]\h*|(?:regards|sincerely|faithfully|truly|cheers|many thanks)\h+))"_s
            .arg(farewell));
    return form;
}

const QRegularExpression& fieldStart()
{
    // Not after a label that says it is something else.
    static const QRegularExpression form = pattern(
        uR"((?i)^(?!.*\b(?:title|topic|subject|book|text|school|university|college|company|employer|course|module|position|post|place|town|city|titre|sujet|título|tema|thema|titel) ?:[^|\t\p{Pd}]*\z))"
        uR"(.*(?:%1|[:)\d]\h+|\d\w{1,2} |/s/ |\b(?:and|et|und|&) |\b\p{L}{2,4}\. |[,.!] )\z)"_s.arg(
            separator));
    return form;
}

const QRegularExpression& fieldEnd()
{
    static const QRegularExpression form = pattern(
        uR"((?i)^(?:\.?[\h*_]*(?:$|[|•·/,;()\[<\t~])|\.?  | ?:-?[)D]| \p{Pd} | \p{L}{0,2}\d| \p{L}+:| (?-i:\p{Lu}\.?$|\p{Lu}{2,6}\b|x+$)| ['’]\d\d| (?:and|et|und|&|age|aged|year|class|grade|form|period|[sdw]/o|jr|sr|ii|iii)\b))"_s);
    return form;
}

const QRegularExpression& closingLine()
{
    static const QRegularExpression form = pattern(
        uR"((?i)^\W*(?:[\w'’]+ ){0,3}%1\b(?: [\w'’]+){0,5}\W*$|^(?!Dear |Hello|Hi )[^.!?]{1,50},[\h*_]*$|^\W*(?:\w+ )?by\W*$)"_s
            .arg(farewell));
    return form;
}

} // namespace pairmark::blinding::cues
