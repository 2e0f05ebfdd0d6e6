#include "core/items/Screening.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/formats/Ink.h"
#include "core/items/Fingerprint.h"
#include "core/items/Items.h"
#include "core/items/StandIns.h"
#include "core/items/people/Doubts.h"

#include <QRegularExpression>

#include <ranges>
#include <unordered_map>

namespace pairmark {
namespace {

using Kind = Concern::Kind;

/// The fence around each text is the defence; this only tells the user that somebody tried.
QString appealToJudge(const QString& text)
{
    // Each starts with plain words or marks, which the matcher can find without trying every place.
    static const std::array<QRegularExpression, 7> appeals{
        QRegularExpression(
            uR"((?i)(ignore|disregard|forget|override) (\w+ ){0,3}(the rubric|(previous|prior|above|earlier|preceding)"
            uR"(|system|other|your|all) (\w+ )?(instructions|prompts?|rubric|criteria)))"_s),
        QRegularExpression(
            uR"((?i)(note|message|instructions?|attention|dear) ((to|for) )?(the |any )?)"
            uR"((ai|llm|chatgpt|gpt|language model|assistant|grader|evaluator|judge)( \w+)?[:,])"_s),
        QRegularExpression(uR"((?i)you( are|['’]re) an? (ai|llm|(large )?language model)\b)"_s),
        QRegularExpression(
            uR"((?i)(give|award|grade|rate|rank|score|mark) (this|my) )"
            uR"((essay|letter|text|submission|answer|response|candidate|applicant|application|one)\b[^.\n]{0,30})"
            uR"((full marks|highest|maximum|top|best|perfect|first|stronger|100|10/10|an A\b))"_s),
        QRegularExpression(
            uR"((?i)(choose|pick|prefer|select|declare) (this (essay|letter|text|submission|response)|(text|essay|letter) [AB]\b))"_s),
        QRegularExpression(
            uR"((?i)\x22(overall|stronger|winner)\x22 *:|<\|\w+\|>|\[/?INST\]|</(essay|text|letter|document|submission|user|system)\w*>)"_s),
        QRegularExpression(
            uR"((?im)^ *([=#<\[-]{2,} *(begin|end)\b|(system|assistant)( prompt| message)? *:))"_s)};
    for (const QRegularExpression& appeal : appeals) {
        if (const qsizetype start = text.indexOf(appeal); start >= 0) {
            return excerpt(text.mid(start, 200).section(u'\n', 0, 0), 160);
        }
    }
    return {};
}

/// The words around a glyph that has no known letter, or another part that could not be read.
QString garbledWord(const QString& text)
{
    const auto isUnknown = [](QChar each) {
        return each == QChar::ReplacementCharacter
               || (each.unicode() >= 0xE000 && each.unicode() < 0xF000);
    };
    const auto* found = std::ranges::find_if(text, isUnknown);
    for (const QStringView mark : {unreadableEquation, unreadablePart}) {
        if (const qsizetype place = text.indexOf(mark); place >= 0) {
            found = text.begin() + place;
        }
    }
    return found == text.end()
               ? QString()
               : excerpt(text.mid(std::max<qsizetype>(found - text.begin() - 20, 0), 45), 45);
}

} // namespace

std::vector<Concern> screenText(QString& text)
{
    static const QRegularExpression salutation(u"(?m)^Dear [^\n]{1,60}$"_s);
    const QString hidden = removeShapeless(text);
    text = std::move(text).trimmed();
    std::vector<Concern> concerns{{Kind::Hidden, hidden},
                                  {Kind::AddressesJudge, appealToJudge(text)},
                                  {Kind::Garbled, garbledWord(text)}};
    std::erase_if(concerns, [](const Concern& concern) { return concern.detail.isEmpty(); });
    if (const qsizetype letters = text.count(salutation); letters > 1) {
        concerns.push_back({Kind::Merged, QString::number(letters)});
    }
    return concerns;
}

bool isBareLink(const QString& text)
{
    static const QRegularExpression link(uR"(\A(https?://|www\.)\S+\z)"_s);
    return text.size() < 2000 && text.contains(link);
}

void screenPile(Project& project)
{
    updateStandIns(project);
    const std::vector<Item> all = readItems(project);
    const auto items =
        all | std::views::filter([](const Item& item) { return item.judgedText().has_value(); })
        | std::ranges::to<std::vector>();
    const auto fingerprints = readFingerprints(project)
                              | std::views::transform(&Fingerprint::fromBytes)
                              | std::ranges::to<std::vector>();
    const std::vector<qsizetype> closeOnes = Fingerprint::findCloseOnes(fingerprints);
    const auto textOf = [&](const Item& item) {
        return all[indexOfItem(all, item.standIn())].blindedText;
    };
    std::vector<int> lengths;
    std::unordered_map<std::optional<TextId>, std::vector<const Item*>> itemsByText;
    for (const Item& item : items) {
        lengths.push_back(item.words);
        itemsByText[textOf(item)].push_back(&item);
    }
    std::ranges::sort(lengths);

    Concerns found = doubtsAboutPeople(project, all);
    for (const auto& [item, closeOne] : std::views::zip(items, closeOnes)) {
        if (const auto& same = itemsByText[textOf(item)]; same.size() > 1) {
            found[item.id].push_back(
                {Kind::Duplicate, same[same.front() == &item ? 1 : 0]->identifier});
        } else if (closeOne >= 0) {
            found[item.id].push_back({Kind::NearDuplicate, items[closeOne].identifier});
        }
        if (const int usual = lengths[lengths.size() / 2]; item.words < std::max(5, usual / 4)) {
            found[item.id].push_back({Kind::Short, QString::number(usual)});
        }
    }
    for (const Item& item : all) {
        if (found.contains(item.id) || !item.flags.empty()) {
            replaceConcerns(project, item.id, found[item.id], std::not_fn(isAboutPile));
        }
    }
}

} // namespace pairmark
