#include "core/items/people/PartClues.h"

#include "core/base/Text.h"
#include "core/items/blinding/Blinding.h"
#include "core/items/blinding/Contacts.h"
#include "core/items/blinding/NameClues.h"
#include "core/items/blinding/Pattern.h"

#include <QSet>

namespace pairmark {
namespace {

/// A writer's own name and address stand this near the top of a text, or its foot.
constexpr qsizetype letterheadCharacters = 400;

struct KindWords {
    QStringView kind;
    QRegularExpression words;
};

const std::array<KindWords, 3>& kindWords()
{
    const auto any = [](const QString& words) {
        return blinding::pattern(uR"((?i)(?<!\p{L})(?:%1)(?!\p{L}))"_s.arg(words));
    };
    static const std::array<KindWords, 3> all{
        {{otherKind,
          any(uR"((?:letters? of )?(?:references?|recommendations?)(?: letter)?|transcripts?|portfolio)"
              uR"(|certificates?|diploma|dipl[oô]me|(?:arbeits)?zeugnis(?:se)?|writing sample)"_s)},
         {cvKind,
          any(uR"(c\.?v\.?|r[eé]sum[eé](?! d[eu'’])|curr[ií]cul(?:um|o)(?: ?vitae)?|lebenslauf|hoja de vida)"_s)},
         {letterKind,
          any(uR"((?:cover(?:ing)?|motivation(?:al)?|application)[ -]?letter|letter of (?:motivation|application|interest))"
              uR"(|(?:personal|supporting) statement|lettre(?: de)? motivation|carta(?: de)? (?:presentaci[oó]n|motivaci[oó]n))"
              uR"(|anschreiben|motivationsschreiben)"_s)}}};
    return all;
}

/// "JaneDoe_CoverLetter2" as "Jane Doe Cover Letter2".
QString spacedLabel(const QString& label)
{
    return blinding::withHumpsSpaced(label.normalized(QString::NormalizationForm_C));
}

bool isFullName(const QString& name)
{
    return !nameKey(name).isEmpty();
}

/// A label may also name the employer or the post, and a text a referee.
QString writerOf(const Part& part)
{
    QString label = spacedLabel(part.label);
    for (const KindWords& each : kindWords()) {
        label.replace(each.words, u"/"_s);
    }
    const QString labelled = nameInLabel(label, {});
    const QString key = nameKey(labelled);
    const QStringList lines = part.text.split(u'\n', Qt::SkipEmptyParts);
    for (const QString& line : lines.mid(0, 2) + lines.mid(lines.size() - 2)) {
        if (!key.isEmpty() && line.size() < 3 * labelled.size() && nameKey(line) == key) {
            return betterSpelling(line.simplified(), labelled);
        }
    }
    // A reference is signed by somebody else.
    QStringList own =
        part.kind == otherKind ? QStringList() : namesIn(part.text, {.labels = {part.label}});
    const QString partial = own.value(0);
    own.removeIf(std::not_fn(isFullName));
    const QString letters = blinding::foldedWords(label).join(QString());
    for (const QString& name : std::as_const(own)) {
        if (nameKey(name) == key) {
            return betterSpelling(name, labelled);
        }
        if (std::ranges::any_of(blinding::foldedWords(name), [&](const QString& word) {
                return word.size() > 2 && letters.contains(word);
            })) {
            return name;
        }
    }
    const bool isSomeoneElse = !own.isEmpty() && part.text.contains(labelled, Qt::CaseInsensitive);
    const QString name = isSomeoneElse ? own.front() : labelled;
    return name.isEmpty() ? partial : name;
}

QString ownAddressIn(const Part& part)
{
    const QStringList addresses = blinding::emailAddressesIn(
        part.text.left(letterheadCharacters) + u'\n'
        + (part.kind == cvKind ? QString() : part.text.right(letterheadCharacters / 2)));
    for (const QString& word : blinding::foldedWords(part.writer)) {
        for (const QString& address : addresses) {
            if (word.size() > 2 && address.section(u'@', 0, 0).contains(word)) {
                return address;
            }
        }
    }
    static const QRegularExpression office(
        u"^(jobs?|careers?|hr|recruit|hiring|appl|info|people|talent)[a-z]*@"_s);
    return addresses.value(0).contains(office) ? QString() : addresses.value(0);
}

} // namespace

QString kindInLabel(const QString& label)
{
    const QString spaced = spacedLabel(label);
    // An "essay with references" is no reference.
    static const QRegularExpression ownWork(
        u"(?i)essay|assignment|homework|coursework|statement"_s);
    const auto* found = std::ranges::find_if(kindWords(), [&](const KindWords& each) {
        return spaced.contains(each.words) && (each.kind != otherKind || !spaced.contains(ownWork));
    });
    return found == kindWords().end() ? QString() : found->kind.toString();
}

bool looksLikeCv(const QString& text)
{
    static const QRegularExpression title =
        blinding::pattern(uR"((?im)^(?:curr[ií]culum vitae|lebenslauf|resume|cv)\W*$)"_s);
    static const QRegularExpression section = blinding::pattern(
        uR"((?im)^(?:(?:work |professional )?(?:experience|employment|history)(?: history)?|education|(?:key )?skills|qualifications)"
        uR"(|exp[eé]riences?(?: professionnelles?)?|formations?|comp[eé]tences|experiencia(?: \w+)?|formaci[oó]n|educaci[oó]n)"
        uR"(|berufserfahrung|ausbildung|kenntnisse):? *$)"_s);
    // An essay may have such headings too, but over paragraphs.
    constexpr qsizetype usualLine = 90;
    return text.left(120).contains(title)
           || (text.count(section) > 1
               && text.size() < usualLine * text.split(u'\n', Qt::SkipEmptyParts).size());
}

QString kindOfDocument(const QString& path, const QString& text)
{
    // The file's own name outranks its folder's, and an e-mail's is only its subject.
    for (const QString& label : {path.section(u'/', -1), path}) {
        if (const QString kind = kindInLabel(label); !kind.isEmpty() && !path.endsWith(u".eml")) {
            return kind;
        }
    }
    return (looksLikeCv(text) ? cvKind : letterKind).toString();
}

void identify(Part& part)
{
    if (part.kind.isEmpty()) {
        part.kind = kindOfDocument(part.label, part.text);
    }
    if (part.writer.isEmpty()) {
        part.writer = writerOf(part);
    }
    if (part.email.isEmpty() && part.kind != otherKind) {
        part.email = ownAddressIn(part);
    }
}

QString nameKey(const QString& name)
{
    QStringList words = blinding::foldedWords(blinding::withHumpsSpaced(name));
    const bool isUnspacedName = name.size() > 1 && isUnspaced(name.front());
    // An initial comes and goes, but "O'Brien" is one word.
    words.removeIf([&](const QString& word) { return word.size() < 2 && !isUnspacedName; });
    if (words.size() < 2 && !isUnspacedName) {
        return {};
    }
    // Surname first or last is only a turn of the same letters.
    const QString letters = words.join(QString()).remove(u'\'').left(80);
    const QString twice = letters + letters;
    QStringView least = letters;
    for (qsizetype start = 1; start < letters.size(); ++start) {
        least = std::min(least, QStringView(twice).sliced(start, letters.size()));
    }
    return least.toString();
}

bool mayBeOneName(const QString& first, const QString& second)
{
    const QStringList words = blinding::foldedWords(first);
    return first.isEmpty() || second.isEmpty()
           || (isFullName(first) && nameKey(first) == nameKey(second))
           || std::ranges::any_of(blinding::foldedWords(second),
                                  [&](const QString& word) { return words.contains(word); });
}

bool namesAgree(const QString& first, const QString& second)
{
    std::array names{blinding::foldedWords(first), blinding::foldedWords(second)};
    std::ranges::sort(names, {}, &QStringList::size);
    const auto isInitial = [](const QString& word) { return word.size() == 1; };
    const auto isInLonger = [&](const QString& word) {
        return std::ranges::any_of(names[1], [&](const QString& other) {
            return word == other
                   || ((isInitial(word) || isInitial(other)) && word.front() == other.front());
        });
    };
    const bool haveInitials =
        std::ranges::any_of(names[0], isInitial) && std::ranges::any_of(names[1], isInitial);
    return std::ranges::all_of(names[0], isInLonger)
           || (!haveInitials && isFullName(first) && nameKey(first) == nameKey(second));
}

const QString& betterSpelling(const QString& first, const QString& second)
{
    const auto merit = [](const QString& name) {
        return std::tuple(!name.isEmpty(), name != name.toUpper() && name != name.toLower(),
                          !name.contains(u','), std::ranges::count_if(name, [](QChar each) {
                              return each.isLetter() && each.unicode() > 127;
                          }));
    };
    return merit(second) > merit(first) ? second : first;
}

} // namespace pairmark
