#include "core/items/blinding/Blinding.h"

#include "core/items/blinding/Contacts.h"
#include "core/items/blinding/Headings.h"
#include "core/items/blinding/NameClues.h"
#include "core/items/blinding/NameRemoval.h"
#include "core/items/blinding/Pattern.h"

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
    removeId(text, writer.id);
    return text;
}

HeadingNames namesOfWriter(const Words& words, const Writer& writer)
{
    HeadingNames found =
        namesInHeadings(words, writer.name.normalized(QString::NormalizationForm_C));
    QStringList& names = found.certain;
    if (!writer.squashedName.isEmpty()) {
        names << nameSpelling(words, writer.squashedName)
              << namePartsIn(words, writer.squashedName).join(u' ');
    }
    names.removeAll(QString());
    names.removeDuplicates();

    // A file is as often named after its subject or an employer. So it names the writer throughout
    // only if nothing else does.
    const bool isWriterKnown = !names.isEmpty();
    for (const QString& label : writer.labels) {
        for (const QString& name : namesSuggestedBy(words, label)) {
            (name.contains(u' ') && !isWriterKnown ? names : found.possible).append(name);
        }
    }
    return found;
}

} // namespace

QStringList namesIn(const QString& text, const Writer& writer)
{
    const QString plain = withoutContacts(text, writer);
    const Words words(plain);
    QStringList names = namesOfWriter(words, {.name = writer.name}).certain;
    for (const QString& label : writer.labels) {
        names += namesSuggestedBy(words, label);
    }
    return names;
}

QString blinded(const QString& original, const Writer& writer)
{
    QString text = withoutContacts(original, writer);
    auto [names, possibleNames] = namesOfWriter(Words(text), writer);
    std::ranges::stable_sort(names, std::greater(), &QString::size);
    for (const QString& name : std::as_const(names)) {
        removeName(text, name, Reach::Anywhere);
    }

    for (const QString& name : std::as_const(possibleNames)) {
        removeName(text, name, Reach::OnlyAlone);
    }

    // What is left beside the name would still tell the writer's sex.
    static const QRegularExpression remnants = pattern(
        uR"((?:\(%1\.?\) |\b%1\.? )?(?:\b\p{Lu}\. ){0,2}\[name\](?: \[name\])*+(?: \((?i:he|she|they)/[\w/]+\))?)"_s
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
