#include "core/items/blinding/Headings.h"

#include "core/items/blinding/Pattern.h"

namespace pairmark::blinding {
namespace {

/// Letterheads and signatures are within this many lines of the ends.
constexpr qsizetype marginLines = 10;
constexpr qsizetype maxMarginLineLength = 160;

/// The lines at either end of the text, without decoration or a nickname in brackets.
struct Margins {
    QStringList head;
    QStringList tail;

    explicit Margins(const QString& text)
    {
        static const QRegularExpression decoration = pattern(
            uR"([*_#>]|^\s*([\p{Pd}~]+|/s/|\(%1\.?\))|\\$|,? [JS]r\.$| ["“(]\p{Lu}\p{L}+["”)](?= \p{Lu}))"_s
                .arg(anyTitle));
        const QList<QStringView> lines = QStringView(text).split(u'\n');
        const auto collect = [](auto line, const auto& end) {
            QStringList found;
            for (; line != end && found.size() < marginLines; ++line) {
                if (const QString bare =
                        line->left(maxMarginLineLength).toString().remove(decoration).trimmed();
                    !bare.isEmpty()) {
                    found.append(bare);
                }
            }
            return found;
        };
        head = collect(lines.begin(), lines.end());
        tail = collect(lines.rbegin(), lines.rend());
        std::ranges::reverse(tail);
    }
};

/// Capitalised words after any title, up to the end of the line or of a field on it.
const QString namePattern =
    u"(?:"_s + anyTitle
    + uR"(\.? )?(?<name>\p{Lu}[\p{L}'’.-]*+)"
      uR"((?: (?:\p{Lu}[\p{L}'’.-]*+(?!:)|van|von|der|den|de|la|da|del|di|bin|al)){0,5})(?<!\w\w\.))"
      uR"((?= *$|  |\t| *[|,(•·/\[<]| \p{Pd} | \w+:| \d\w{0,3}$))"_s;

QString nameIn(const QString& line, const QRegularExpression& form)
{
    return form.match(line).captured(u"name");
}

/// Such as "Cover Letter" or "Hiring Manager".
bool isRole(const QString& phrase)
{
    return std::ranges::any_of(foldedWords(phrase), [](const QString& word) {
        return word.size() > 1 && isNeverAName(word) && !isWordLikeName(word);
    });
}

bool isAboutTopic(const QString& phrase, const Words& text)
{
    return std::ranges::any_of(foldedWords(phrase),
                               [&](const QString& word) { return text.isAbout(word); });
}

/// The full name with which the line starts, if it looks like one.
QString fullNameOn(const QString& line)
{
    static const QRegularExpression alone = pattern(u'^' + namePattern);
    const QString name = nameIn(line, alone);
    const bool isHeading = line.size() < 80 && !line.endsWith(u'.');
    return isHeading && name.contains(u' ') && name.count(u' ') < 4 && !isRole(name) ? name
                                                                                     : QString();
}

QStringList labelledNames(const QStringList& head, const Words& text)
{
    static const QRegularExpression labelled = pattern(
        uR"((?i:(?:^|\b)(?:name|nom|nombre|student|pupil|applicant|from) ?: *))"_s + namePattern);
    // A book report names the book's author in the same way.
    static const QRegularExpression byline = pattern(
        uR"((?i:^author: *|(?:^|\b(?:written|submitted|prepared|report|essay|story|poem) )by:? +))"_s
        + namePattern);
    QStringList names;
    for (const QString& line : head) {
        const QString author = nameIn(line, byline);
        names << nameIn(line, labelled) << (isAboutTopic(author, text) ? QString() : author);
    }
    return names;
}

/// A letterhead has contact details below the name, and a school heading the teacher or the class.
QString nameAtTop(const QStringList& head)
{
    static const QRegularExpression belowName = pattern(
        uR"(^(?=.{0,120}$).*\[(email|phone|link|address|id)\]|^%1\b|^(?=.{0,40}$).*\b(Period|Grade|Class|Year|English) \d)"_s
            .arg(anyTitle));
    static const QRegularExpression runningHead = pattern(uR"(^\p{L}+ \d$)"_s);
    const qsizetype top = head.value(0).contains(runningHead) ? 1 : 0;
    return head.mid(top, 3).filter(belowName).isEmpty() ? QString() : fullNameOn(head.value(top));
}

QStringList signedNames(const QStringList& tail)
{
    static const QString closing =
        uR"((?i:^(?:[\w']+ ){0,3}(?:sincerely|regards|faithfully|truly|wishes|thanks?|gratitude|best|respectfully|warmly|cordially|cheers|yours)"
        uR"(|grüßen|grüße|cordialement|salutations|atentamente|saludos?|saluti|groet)\b(?: [\w']+){0,5}))"_s;
    static const QRegularExpression closingLine =
        pattern(closing + uR"([,.!]?$|^(?!Dear |Hello|Hi )[^.!?]{1,50},$)"_s);
    static const QRegularExpression sameLine = pattern(closing + u", *"_s + namePattern);
    static const QRegularExpression signature = pattern(u'^' + namePattern);
    static const QRegularExpression plainSignature =
        pattern(uR"(^(?<name>\p{L}[\p{L}'’-]*(?: \p{L}[\p{L}'’-]*){0,2})$)"_s);
    QStringList names;
    for (qsizetype index = 0; index < tail.size(); ++index) {
        if (index + 3 >= tail.size()) {
            names.append(nameIn(tail[index], sameLine));
        }

        if (index > 0 && closingLine.match(tail[index - 1]).hasMatch()
            && !closingLine.match(tail[index]).hasMatch()) {
            const QString name = nameIn(tail[index], signature);
            const bool isLast = index + 1 == tail.size();
            names.append(name.isEmpty() && isLast ? nameIn(tail[index], plainSignature) : name);
        }
    }
    return names;
}

bool sharesAPart(const QString& name, const QStringList& others)
{
    const QStringList parts = foldedWords(others.join(u' '));
    return std::ranges::any_of(foldedWords(name), [&](const QString& part) {
        return part.size() > 1 && parts.contains(part);
    });
}

} // namespace

HeadingNames namesInHeadings(const Words& text, const QString& knownName)
{
    static const QRegularExpression introduction = pattern(
        uR"((?:[Mm]y name is|[Jj]e m['’]appelle|[Mm]e llamo|[Mm]ein Name ist) \K\p{Lu}[\p{L}'’-]++(?: \p{Lu}[\p{L}'’-]++){0,3})"_s);
    const Margins margins(text.text());
    HeadingNames names{labelledNames(margins.head, text) + signedNames(margins.tail)};
    names.certain << introduction.match(text.text()).captured() << knownName;
    names.certain.removeAll(QString());
    // At the top of a letter that is signed by someone else, it is the addressee's.
    if (const QString top = nameAtTop(margins.head); names.certain.isEmpty() && !top.isEmpty()) {
        names.certain.append(top);
    }

    const auto isProse = [](const QString& line) { return line.size() >= 100; };
    const auto endsSentence = [&](const QString& line) {
        return isProse(line) || line.endsWith(u'.');
    };
    QStringList lines(margins.head.begin(), std::ranges::find_if(margins.head, isProse));
    // A designer's letterhead gives each part of the name a line.
    if (lines.size() > 1 && !lines[0].contains(u' ') && !lines[1].contains(u' ')) {
        lines.append(lines[0] + u' ' + lines[1]);
    }
    for (auto line = margins.tail.rbegin(); line != margins.tail.rend() && !endsSentence(*line);
         ++line) {
        lines.append(*line);
    }
    const QStringList known = names.certain;
    for (const QString& line : std::as_const(lines)) {
        if (const QString name = fullNameOn(line);
            sharesAPart(name, known) && !isAboutTopic(name.section(u' ', -1), text)) {
            names.certain.append(name);
        } else if (!name.isEmpty() && !isAboutTopic(name, text)) {
            names.possible.append(name);
        }
    }
    names.certain.removeDuplicates();
    return names;
}

void removeAddressees(QString& text)
{
    static const QRegularExpression addressee = pattern(
        uR"((?m)^[\h*_]*+(?:(?:Dear|Hello|Hi|Liebe[r]?|Sehr geehrte[r]?|Cher|Chère|Estimad[oa]|Querid[oa]) (?:%1\.? )*+|(?:(?:Teacher|Instructor|Attn|To) ?: *)?(?:%1\.? )++))"
        uR"(\K\p{Lu}[\p{L}'’.-]*+(?: \p{Lu}[\p{L}'’.-]*+){0,3}(?<!\w\w\.)(?=[\h*_]*+(?:$|[,:!])))"_s
            .arg(anyTitle));
    constexpr qsizetype headLength = 1000;
    // Letters spaced out at the very top spell a name.
    static const QRegularExpression spacedOut = pattern(uR"(\A\p{Lu}( +\p{Lu}){5,}+(?=\n))"_s);
    const QString head = text.replace(spacedOut, namePlaceholder).left(headLength);
    qsizetype shift = 0;
    for (const QRegularExpressionMatch& match : addressee.globalMatch(head)) {
        if (!isRole(match.captured())) {
            text.replace(match.capturedStart() + shift, match.capturedLength(), namePlaceholder);
            shift += namePlaceholder.size() - match.capturedLength();
        }
    }
}

} // namespace pairmark::blinding
