#include "core/intake/Blinding.h"

#include "core/base/Tr.h"

#include <QRegularExpression>

namespace pairmark {
namespace {

const QString namePlaceholder = u"[name]"_s;
/// Letterheads and signatures are within this many lines of the ends.
constexpr qsizetype marginLines = 8;
constexpr qsizetype maxMarginLineLength = 160;

QRegularExpression pattern(const QString& text)
{
    return QRegularExpression(text, QRegularExpression::UseUnicodePropertiesOption);
}

void removeContactDetails(QString& text)
{
    static const QRegularExpression email =
        pattern(uR"((?<![\w.+-])[\w.+-]++@[\w-]+(\.[\w-]+)+)"_s);
    static const QRegularExpression profile = pattern(
        uR"((?i)\b(https?://)?(\w{2,3}\.)?(linkedin|github|gitlab|twitter|x|facebook|instagram|xing|orcid))"
        uR"(\.(com|org)/[^\s,;)]*[^\s,;).]|(?<![\w@])@\p{L}\w{2,})"_s);
    // International, North American, or national with a leading zero. Years and amounts fit none.
    static const QRegularExpression phone = pattern(
        uR"((?<![\w.,$£€])(\+\d([ ()./\p{Pd}]{0,3}\d){7,14}|(\(\d{3}\) ?|\d{3}[.\p{Pd}])\d{3}[ .\p{Pd}]\d{4})"
        uR"(|\(?0[1-9]([ )./\p{Pd}]{0,2}\d){7,9}(?<![./-]\d\d[./-]\d{4})|[2-9]\d{9}(?<!000))(?!\w))"_s);
    text.replace(email, u"[email]"_s).replace(profile, u"[link]"_s).replace(phone, u"[phone]"_s);

    // On a line of contact details, any long number or address is one too.
    static const QRegularExpression contactLine = pattern(
        uR"((?im)^(?=[^\n]{0,160}$)[^\n]*(\[(email|phone|link)\] *[|•·]|[|•·] *\[(email|phone|link)\]|(?<![\w,] )\b(tel\.|(tel|phone|mobile|cell|web(site)?) *:)))"
        uR"([^\n]*$|^[\d ()./\p{Pd}]{8,20}$(?<![./-]\d{2}[./-]\d{4})(?<!\d{4}\p{Pd}\d{4})(?<!\d{4}-\d\d-\d\d))"_s);
    static const QRegularExpression number = pattern(uR"(\(?\d([ ()./\p{Pd}]{0,2}\d){6,})"_s);
    static const QRegularExpression site =
        pattern(uR"((https?://)?\b[\w-]{3,}(\.[\w-]+)*\.[a-z]{2,}\b(/[^\s|]*)?)"_s);
    QString cleaned;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& line : contactLine.globalMatch(text)) {
        cleaned += QStringView(text).sliced(done, line.capturedStart() - done);
        cleaned += line.captured().replace(number, u"[phone]"_s).replace(site, u"[link]"_s);
        done = line.capturedEnd();
    }
    text.replace(0, done, cleaned);
}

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
    uR"((?:(?:Mr|Mrs|Ms|Miss|Mx|Dr|Prof)\.? )?(?<name>\p{Lu}[\p{L}'’.-]*+)"
    uR"((?: (?:\p{Lu}[\p{L}'’.-]*+(?!:)|van|von|der|den|de|la|da|del|di|bin|al)){0,5})(?<!\w\w\.))"
    uR"((?= *$|  |\t| *[|,(•·/\[]| \p{Pd} | \w+:))"_s;

QString nameIn(const QString& line, const QRegularExpression& form)
{
    return form.match(line).captured(u"name");
}

QStringList namesInHead(const QStringList& head)
{
    static const QRegularExpression labelled = pattern(
        uR"((?i:(?:^|\b)(?:name|nom|nombre|student|pupil|author|applicant|from) ?: *|^(?:written |submitted )?by:? +))"_s
        + namePattern);
    static const QRegularExpression alone = pattern(u'^' + namePattern);
    // A letterhead has contact details below the name; a school heading has the teacher.
    static const QRegularExpression belowName =
        pattern(uR"(\[(email|phone|link)\]|^(Mr|Mrs|Ms|Miss|Mx|Dr|Prof(essor)?)\b)"_s);
    QStringList names;
    for (const QString& line : head) {
        names.append(nameIn(line, labelled));
    }
    if (const QString first = nameIn(head.value(0), alone);
        first.contains(u' ') && !first.startsWith(u"Dear ")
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

/// A single word, such as Will or May, or a file's name may also be an ordinary part of a sentence.
/// So those go only where they have a line, or a field on one, to themselves.
void removeName(QString& text, const QString& name, bool onlyAlone)
{
    static const QRegularExpression apostrophe = pattern(u"['’]"_s);
    QStringList words;
    for (const QString& word : name.split(u' ', Qt::SkipEmptyParts)) {
        QStringList parts = word.split(apostrophe);
        std::ranges::transform(parts, parts.begin(),
                               qOverload<const QString&>(&QRegularExpression::escape));
        words.append(parts.join(apostrophe.pattern()));
    }
    if (name.size() < 2 || name.size() > maxMarginLineLength
        || !text.contains(name.left(2), Qt::CaseInsensitive)) {
        return;
    }
    const QString spelling = words.join(uR"(\h+)");
    const QString form =
        onlyAlone ? uR"((?im)(?:^|[:,]|\bby )[\h*_#>~\p{Pd}]*+\K%1(?=[\h*_]*+(?:$|[|(\[]|\w+:)))"_s
                  : uR"((?i)(?<!\w)%1(?!\w))"_s;
    text.replace(pattern(form.arg(spelling)), namePlaceholder);
}

} // namespace

QString blinded(const IncomingItem& item)
{
    QString text = item.text.normalized(QString::NormalizationForm_C);
    removeContactDetails(text);
    static const QRegularExpression introduction =
        pattern(uR"(\b[Mm]y name is \K\p{Lu}[\p{L}'’-]++(?: \p{Lu}[\p{L}'’-]++){0,3})"_s);
    const Margins margins(text);
    QStringList names = QStringList{item.name.normalized(QString::NormalizationForm_C),
                                    introduction.match(text).captured()}
                        + namesInHead(margins.head) + namesInTail(margins.tail);
    text.replace(introduction, namePlaceholder);
    names.removeDuplicates();

    for (const QString& name : std::as_const(names)) {
        removeName(text, name, !name.contains(u' '));
        // Class lists put the family name first.
        if (const qsizetype comma = name.indexOf(u", "); comma > 0) {
            removeName(text, name.sliced(comma + 2) + u' ' + name.first(comma), false);
        }
    }
    if (item.naming == IncomingItem::Naming::Name) {
        removeName(text, item.identifier.section(u'/', -1).replace(u'_', u' '), true);
    }
    return text;
}

} // namespace pairmark
