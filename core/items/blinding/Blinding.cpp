#include "core/items/blinding/Blinding.h"

#include "core/items/blinding/Addressees.h"
#include "core/items/blinding/Contacts.h"
#include "core/items/blinding/NameClues.h"
#include "core/items/blinding/NameRemoval.h"
#include "core/items/blinding/Pattern.h"
#include "core/items/blinding/PersonalDetails.h"
#include "core/items/blinding/search/NameEvidence.h"
#include "core/items/blinding/search/NameSearch.h"

#include <ranges>

namespace pairmark {
namespace {

using namespace blinding;

/// A shorter id may also be a year or an amount.
constexpr qsizetype minIdLength = 5;

void removeId(QString& text, const QString& id)
{
    const auto isInWord = [&](qsizetype at) {
        return at >= 0 && at < text.size() && text.at(at).isLetterOrNumber();
    };
    if (id.size() < minIdLength
        || std::ranges::none_of(id, [](QChar each) { return each.isDigit(); })) {
        return;
    }
    for (qsizetype at = 0; (at = text.indexOf(id, at, Qt::CaseInsensitive)) >= 0; ++at) {
        if (!isInWord(at - 1) && !isInWord(at + id.size())) {
            text.replace(at, id.size(), u"[id]"_s);
        }
    }
}

QString withoutContacts(const QString& original, const Writer& writer)
{
    QString text = original.normalized(QString::NormalizationForm_C);
    text.replace(QChar::Nbsp, u' ');
    removeContactDetails(text);
    removePersonalDetails(text);
    removeId(text, writer.id);
    return text;
}

/// What is known from outside the text, as the text spells it.
QStringList knownNames(const Words& words, const Writer& writer)
{
    QStringList names{writer.name.normalized(QString::NormalizationForm_C)};
    if (!writer.squashedName.isEmpty()) {
        names << nameSpelling(words, writer.squashedName)
              << namePartsIn(words, writer.squashedName).join(u' ');
    }
    names.removeAll(QString());
    return names;
}

QString hintsAbout(const QString& original, const Writer& writer)
{
    QStringList hints = writer.labels;
    for (const QString& address : emailAddressesIn(original).mid(0, 1)) {
        hints.append(address.section(u'@', 0, 0));
    }
    return withHumpsSpaced(hints.join(u' '));
}

QStringList textsOf(const std::vector<NameSpan>& spans, const Words& words)
{
    return spans | std::views::transform([&](const NameSpan& span) { return textOf(span, words); })
           | std::ranges::to<QStringList>();
}

/// A designed CV sets its heading as "A N N  L E E".
void removeSpacedOut(QString& text, const QStringList& nameParts)
{
    static const QRegularExpression spaced = pattern(uR"((?m)^(?:\p{L} {1,3}){4,60}\p{L}$)"_s);
    for (const QRegularExpressionMatch& line : spaced.globalMatch(text.left(300))) {
        const QString letters = foldedWords(line.captured()).join(QString());
        if (std::ranges::any_of(nameParts, [&](const QString& part) {
                return part.size() > 2 && letters.contains(part);
            })) {
            text.replace(line.captured(), namePlaceholder);
        }
    }
}

QSet<QString> partsOfNames(const QStringList& names)
{
    return foldedWords(names.join(u' ')) | std::ranges::to<QSet<QString>>();
}

void addLikelyNames(std::vector<NameSpan>& spans, const Words& words, const QStringList& names,
                    const QString& hints)
{
    for (const qsizetype word : likelyNameWords(words, partsOfNames(names), hints)) {
        if (std::ranges::none_of(spans, [&](const NameSpan& span) {
                return span.first <= word && word <= span.last;
            })) {
            spans.push_back({word, word});
        }
    }
}

} // namespace

void blinding::visitNameCandidates(const QString& original, const QString& fileName,
                                   const std::function<void(const NameCandidate&)>& visit)
{
    const Writer writer{.labels = {fileName}};
    const Words words(withoutContacts(original, writer));
    const QString hints = hintsAbout(original, writer);
    const auto [own, others] = findNames(words, {}, hints);
    std::ranges::for_each(
        nameCandidatesIn(words, partsOfNames(textsOf(own, words) + textsOf(others, words)), hints),
        visit);
}

QStringList namesIn(const QString& text, const Writer& writer)
{
    const Words words(withoutContacts(text, writer));
    const QStringList known = knownNames(words, writer);
    const FoundNames found = findNames(words, known, hintsAbout(text, writer));
    QStringList names =
        known + textsOf(found.own.empty() && known.isEmpty() ? found.others : found.own, words);
    names.removeDuplicates();
    return names;
}

QString nameInLabel(const QString& label, const QString& text)
{
    QStringList names = namesSuggestedBy(Words(text), label);
    names.removeIf([](const QString& name) { return foldedWords(name).size() < 2; });
    return names.value(0);
}

QString blinded(const QString& original, const Writer& writer)
{
    QString text = withoutContacts(original, writer);
    const Words words(text);
    QStringList names = knownNames(words, writer);
    const QString hints = hintsAbout(original, writer);
    auto [spans, others] = findNames(words, names, hints);
    spans.append_range(others);
    names += textsOf(spans, words);
    addLikelyNames(spans, words, names, hints);
    std::ranges::sort(spans, std::greater(), &NameSpan::first);
    for (const NameSpan& span : spans) {
        text.replace(words.start(span.first), words.end(span.last) - words.start(span.first),
                     namePlaceholder);
    }
    names.removeDuplicates();
    std::ranges::stable_sort(names, std::greater(), &QString::size);
    for (const QString& name : std::as_const(names)) {
        removeName(text, name);
    }
    if (QStringList parts = foldedWords(names.join(u' ')); !parts.isEmpty()) {
        parts.removeDuplicates();
        removeHandles(text, parts);
        removeSpacedOut(text, parts);
    }

    // What is left beside the name would still tell the writer's sex.
    static const QRegularExpression remnants = pattern(
        uR"((?:\(%1\.?\) |\b%1\.? )?(?:\b\p{Lu}\. ){0,2}\[name\](?:[ -]\[name\])*+(?: \((?i:he|she|they)/[\w/]+\))?)"_s
            .arg(genderedTitle));
    if (text.contains(namePlaceholder)) {
        text.replace(remnants, namePlaceholder);
    }
    removeAddressees(text);
    absorbAddressLines(text);
    return text;
}

QString displayName(const QString& text, const Writer& writer)
{
    if (!writer.name.isEmpty() || writer.squashedName.isEmpty()) {
        return writer.name;
    }
    const QString spelled = nameSpelling(Words(text), writer.squashedName);
    return spelled.isEmpty() ? writer.squashedName : spelled;
}

} // namespace pairmark
