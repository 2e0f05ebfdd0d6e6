#include "core/intake/blinding/NameClues.h"

#include "core/intake/blinding/Pattern.h"

namespace pairmark::blinding {
namespace {

/// Letterheads and signatures are within this many lines of the ends.
constexpr qsizetype marginLines = 8;
constexpr qsizetype maxMarginLineLength = 160;
/// A word that a text uses this often is what it is about, not who wrote it.
constexpr int topicMentions = 3;

/// The lines at either end of the text, without Markdown's decoration.
struct Margins {
    QStringList head;
    QStringList tail;

    explicit Margins(const QString& text)
    {
        static const QRegularExpression decoration = pattern(uR"([*_#>]|^\s*[\p{Pd}~]+|\\$)"_s);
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
      uR"((?= *$|  |\t| *[|,(•·/\[]| \p{Pd} | \w+:))"_s;

QString nameIn(const QString& line, const QRegularExpression& form)
{
    return form.match(line).captured(u"name");
}

/// Such as "Cover Letter" or "Hiring Manager".
bool isRole(const QString& phrase)
{
    const Words words(phrase);
    for (qsizetype word = 0; word < words.size(); ++word) {
        if (isNeverAName(words.folded(word)) && !isWordLikeName(words.folded(word))
            && words.folded(word).size() > 1) {
            return true;
        }
    }
    return false;
}

QStringList namesInHead(const QStringList& head)
{
    static const QRegularExpression labelled = pattern(
        uR"((?i:(?:^|\b)(?:name|nom|nombre|student|pupil|author|applicant|from) ?: *|^(?:written |submitted )?by:? +))"_s
        + namePattern);
    static const QRegularExpression alone = pattern(u'^' + namePattern);
    // A letterhead has contact details below the name; a school heading has the teacher.
    static const QRegularExpression belowName =
        pattern(uR"(^(?=.{0,120}$).*\[(email|phone|link|address|id)\]|^%1\b)"_s.arg(anyTitle));
    QStringList names;
    for (const QString& line : head) {
        names.append(nameIn(line, labelled));
    }
    if (const QString first = nameIn(head.value(0), alone);
        first.contains(u' ') && !first.startsWith(u"Dear ") && !isRole(first)
        && !head.mid(0, 5).filter(belowName).isEmpty()) {
        names.append(first);
    }
    return names;
}

QStringList namesInTail(const QStringList& tail)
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

bool isTopic(const Words& text, QStringView word)
{
    return !isWordLikeName(word)
           && (text.count(word, false) > 0 || text.count(word, true) >= topicMentions);
}

} // namespace

QStringList namesDeclaredIn(const QString& text)
{
    static const QRegularExpression introduction = pattern(
        uR"(\b(?:[Mm]y name is|[Jj]e m['’]appelle|[Mm]e llamo|[Mm]ein Name ist) \K\p{Lu}[\p{L}'’-]++(?: \p{Lu}[\p{L}'’-]++){0,3})"_s);
    const Margins margins(text);
    QStringList names = namesInHead(margins.head) + namesInTail(margins.tail);
    names.append(introduction.match(text).captured());
    names.removeAll(QString());

    // One who signs "Ann" may have "Ann Lee" in the heading.
    static const QRegularExpression alone = pattern(u'^' + namePattern);
    for (const QString& name : QStringList(names)) {
        for (const QString& line : margins.head) {
            if (line.startsWith(name + u' ', Qt::CaseInsensitive) && line.count(u' ') < 3
                && !isRole(line)) {
                names.append(nameIn(line, alone));
            }
        }
    }
    names.removeDuplicates();
    return names;
}

QString nameSpelling(const Words& text, const QString& squashed)
{
    const Words parts(squashed);
    QString key;
    for (qsizetype part = 0; part < parts.size(); ++part) {
        key += parts.folded(part);
    }
    const auto letters = [&](qsizetype word) { return text.folded(word).toString().remove(u'\''); };
    for (qsizetype first = 0; first < text.size(); ++first) {
        // The key may hold a middle name that the text leaves out, or the other way round.
        qsizetype last = first;
        qsizetype matched = 0;
        bool isAtStart = false;
        for (qsizetype word = first; word < std::min(text.size(), first + 5); ++word) {
            const bool isInitial = text.folded(word).size() == 1 && word > first;
            if (!isInitial && (text.folded(word).size() < 2 || !key.contains(letters(word)))) {
                break;
            }
            last = isInitial ? last : word;
            matched += isInitial ? 0 : letters(word).size();
            isAtStart = isAtStart || (!isInitial && key.startsWith(letters(word)));
            if (text.gapAfter(word).size() > 2 || text.gapAfter(word).contains(u'\n')) {
                break;
            }
        }
        const bool isProper = text.isCapitalised(first) && text.isCapitalised(last);
        if (last > first && isAtStart
            && (matched == key.size() || (isProper && 2 * matched > key.size()))) {
            return text.text().sliced(text.start(first), text.end(last) - text.start(first));
        }
    }
    return {};
}

QStringList namePartsIn(const Words& text, const QString& squashed)
{
    static const QRegularExpression sentenceEnd = pattern(uR"([.!?"“])"_s);
    const QString key =
        Words(squashed).size() > 0 ? Words(squashed).folded(0).toString() : QString();
    QStringList parts;
    for (qsizetype word = 0; word < text.size(); ++word) {
        const QStringView part = text.folded(word);
        if (part.size() >= 3 && text.isCapitalised(word)
            && (key.startsWith(part) || key.endsWith(part)) && !isNeverAName(part)
            && !parts.contains(part)) {
            // "And" starts both a sentence and "andersonkim".
            const bool isLine = text.gapAfter(word).startsWith(u'\n') || word + 1 == text.size();
            if (isLine
                || (word > 0 && !text.gapAfter(word - 1).contains(sentenceEnd)
                    && !text.gapAfter(word - 1).contains(u'\n'))) {
                parts.append(part.toString());
            }
        }
    }
    return parts;
}

QStringList namesSuggestedBy(const Words& text, QString label)
{
    static const QRegularExpression camelHump = pattern(uR"((?<=\p{Ll}{2})(?<!Mac)(?=\p{Lu}))"_s);
    static const QRegularExpression separator = pattern(uR"([\d/(]| - )"_s);
    const Words words(label.replace(camelHump, u" "_s));
    QStringList names(1);
    for (qsizetype word = 0; word < words.size(); ++word) {
        const QStringView part = words.folded(word);
        if (isNeverAName(part) || isTopic(text, part)) {
            names.emplaceBack();
            continue;
        }
        names.back() = (names.back() + u' ' + part.toString()).trimmed();
        if (words.gapAfter(word).contains(separator)) {
            names.emplaceBack();
        }
    }
    for (QString& name : names) {
        if (const QString spelled =
                name.size() > 4 && !name.contains(u' ') ? nameSpelling(text, name) : QString();
            !spelled.isEmpty()) {
            name = spelled;
        }
    }
    names.removeIf([](const QString& name) { return name.isEmpty() || name.count(u' ') > 3; });
    return names;
}

void removeAddressees(QString& text)
{
    static const QRegularExpression addressee = pattern(
        uR"((?m)^[\h*_]*+(?:(?:Dear|Hello|Hi|Liebe[r]?|Sehr geehrte[r]?|Cher|Chère|Estimad[oa]|Querid[oa]) (?:%1\.? )*+|(?:(?:Teacher|Instructor|Attn|To) ?: *)?(?:%1\.? )++))"
        uR"(\K\p{Lu}[\p{L}'’.-]*+(?: \p{Lu}[\p{L}'’.-]*+){0,3}(?<!\w\w\.)(?=[\h*_]*+(?:$|[,:!])))"_s
            .arg(anyTitle));
    constexpr qsizetype headLength = 1000;
    const QString head = text.left(headLength);
    qsizetype shift = 0;
    for (const QRegularExpressionMatch& match : addressee.globalMatch(head)) {
        if (!isRole(match.captured())) {
            text.replace(match.capturedStart() + shift, match.capturedLength(), namePlaceholder);
            shift += namePlaceholder.size() - match.capturedLength();
        }
    }
}

} // namespace pairmark::blinding
