#include "core/items/Names.h"

#include "core/base/Concurrently.h"
#include "core/base/Tr.h"
#include "core/items/ErasedTraces.h"
#include "core/items/Notes.h"
#include "core/items/StandIns.h"
#include "core/items/blinding/Blinding.h"
#include "core/items/blinding/KnownNames.h"
#include "core/items/blinding/Mentions.h"
#include "core/items/blinding/Pattern.h"
#include "core/items/blinding/Words.h"
#include "core/store/Texts.h"

#include <map>
#include <ranges>

namespace pairmark {
namespace {

const QString erasedPlaceholder = u"[erased]"_s;

QString firstBlindingOf(Project& project, const Item& item, const ItemDetails& details)
{
    return details.firstBlinding ? readText(project, *details.firstBlinding)
                                 : blinded(readText(project, item.text.value_or(TextId{})),
                                           {.id = item.identifier, .labels = {item.identifier}});
}

/// What the judge is to see of an item, while it is worked out.
struct Draft {
    const Item* item = nullptr;
    QString text;
    QStringList givenNames;
    bool isAsShown = false;

    void hide(const KnownNames& everyone)
    {
        const QString before = text;
        for (const QString& name : std::as_const(givenNames)) {
            text = name.isEmpty() ? text : blinded(text, {name});
        }
        text = everyone.hiddenIn(text);
        isAsShown = isAsShown && text == before;
    }
};

/// `given` are the names that the user gave to its text, if any. They are taken out anew only if
/// `isRenamed`.
void addDraft(std::vector<Draft>& drafts, Project& project, const Item& item,
              const QStringList* given, bool isRenamed)
{
    const ItemDetails details = readDetails(project, item.id);
    if (!details.isBlind) {
        return;
    }
    if (given != nullptr ? isRenamed : details.firstBlinding.has_value()) {
        drafts.push_back({&item, firstBlindingOf(project, item, details),
                          given != nullptr ? *given : QStringList(),
                          details.firstBlinding == item.blindedText});
    } else {
        drafts.push_back({&item, readText(project, item.blindedText.value_or(TextId{})), {}, true});
    }
}

class Remover {
public:
    Remover(Project& project, const Item& erased, const std::vector<Item>& others)
        : m_project(project)
        , m_others(others)
        , m_mentions(namesOf(project, erased),
                     others | std::views::transform(&Item::label) | std::ranges::to<QStringList>())
        , m_identifier(identifierPattern(erased.identifier))
    {}

    void fromNotes() const
    {
        rewriteNotes(m_project, [this](const Note& note) {
            const int index = indexOfItem(m_others, note.about);
            return withoutPerson(note.text, index < 0 ? QString() : m_others[index].label(),
                                 note.isPrivate ? Mentions::Writing::Hasty
                                                : Mentions::Writing::Careful);
        });
    }

    void fromMetadata() const
    {
        // A value that several share is a group, as "White" is, and not one person.
        constexpr int minGroup = 3;
        std::map<Metadata::value_type, int> counts;
        std::vector<ItemDetails> all;
        for (const Item& item : m_others) {
            for (const auto& entry : all.emplace_back(readDetails(m_project, item.id)).metadata) {
                ++counts[entry];
            }
        }
        for (const auto& [item, before] : std::views::zip(m_others, all)) {
            ItemDetails details = before;
            for (auto& entry : details.metadata) {
                entry.second =
                    counts[entry] >= minGroup
                        ? m_mentions.withoutFullName(entry.second, erasedPlaceholder)
                        : withoutPerson(entry.second, item.label(), Mentions::Writing::Hasty);
            }
            if (details != before) {
                storeDetails(m_project, item.id, details);
            }
        }
    }

    QStringList fromJudgedTexts() const
    {
        const auto hidden = [this](const QString& text) {
            return m_mentions.withoutPerson(text, blinding::namePlaceholder);
        };
        QStringList mentioning;
        for (const Item& item : m_others) {
            const QString original = item.text ? readText(m_project, *item.text) : QString();
            if (!item.blindedText || hidden(original) == original) {
                continue;
            }
            mentioning.append(item.identifier);
            ItemDetails details = readDetails(m_project, item.id);
            details.firstBlinding =
                storeText(m_project, hidden(firstBlindingOf(m_project, item, details)));
            storeDetails(m_project, item.id, details);
            showJudge(m_project, item, hidden(readText(m_project, *item.blindedText)));
        }
        return mentioning;
    }

private:
    /// It matches nothing if the identifier could be an ordinary word or number.
    static QRegularExpression identifierPattern(const QString& identifier)
    {
        const bool isCode =
            identifier.size() > 4 && identifier.contains(blinding::pattern(uR"([\d@])"_s));
        return blinding::pattern(
            isCode ? uR"((?<!\w)%1(?!\w))"_s.arg(QRegularExpression::escape(identifier))
                   : u"(?!)"_s);
    }

    QString withoutPerson(QString text, const QString& subject, Mentions::Writing writing) const
    {
        return m_mentions.withoutAnyPart(text.replace(m_identifier, erasedPlaceholder),
                                         erasedPlaceholder, subject, writing);
    }

    Project& m_project;
    const std::vector<Item>& m_others;
    Mentions m_mentions;
    QRegularExpression m_identifier;
};

} // namespace

bool showJudge(Project& project, Item item, const QString& text)
{
    const TextId id = storeText(project, text);
    if (id == item.blindedText) {
        return false;
    }
    keepBlinding(project, item.id);
    item.blindedText = id;
    updateItem(project, item);
    return true;
}

QStringList namesOf(Project& project, const Item& item)
{
    if (!item.name.isEmpty()) {
        return {item.name};
    }
    const QString text = item.text ? readText(project, *item.text) : QString();
    QStringList names = namesIn(text, {.labels = {item.identifier}})
                        << nameInLabel(item.identifier, text);
    names.removeAll(QString());
    return names;
}

std::set<ItemId> hideKnownNames(Project& project, const std::vector<Item>& items,
                                const std::unordered_set<TextId>& texts)
{
    std::map<std::optional<TextId>, QStringList> givenByText;
    for (const ItemId id : readNamedByUser(project)) {
        const Item& item = items.at(indexOfItem(items, id));
        givenByText[item.text].append(item.name);
    }
    KnownNames everyone;
    std::ranges::for_each(items, [&](const Item& item) { everyone.add(item.name); });

    std::set<ItemId> changed;
    Monitor quiet;
    ProgressMeter meter(quiet, {}, 0);
    for (const auto round : items | std::views::chunk(2000)) {
        std::vector<Draft> drafts;
        for (const Item& item : round) {
            const auto given = givenByText.find(item.text);
            if (const bool isNamed = given != givenByText.end();
                item.text && (isNamed || !everyone.isEmpty())) {
                addDraft(drafts, project, item, isNamed ? &given->second : nullptr,
                         texts.contains(*item.text));
            }
        }
        forEachConcurrently(drafts.size(), meter,
                            [&](std::size_t index) { drafts[index].hide(everyone); });
        for (const Draft& draft : drafts) {
            if (!draft.isAsShown && showJudge(project, *draft.item, draft.text)) {
                changed.insert(draft.item->id);
            }
        }
    }
    return changed;
}

QStringList removeMentions(Project& project, const std::vector<Item>& erased)
{
    ErasedTraces traces(project);
    QStringList mentioning;
    for (const Item& person : erased) {
        std::vector<Item> others = readItems(project);
        std::erase_if(others, [&](const Item& item) {
            return std::ranges::contains(erased, item.id, &Item::id);
        });
        traces.add(person, blinding::foldedWords(namesOf(project, person).join(u' ')),
                   !nameInLabel(person.identifier, {}).isEmpty());
        const Remover remover(project, person, others);
        remover.fromNotes();
        remover.fromMetadata();
        mentioning += remover.fromJudgedTexts();
    }
    mentioning.removeDuplicates();
    return mentioning;
}

ErasedNames::ErasedNames(Project& project)
    : m_traces(project)
{
    for (const Item& item : m_traces.isEmpty() ? std::vector<Item>() : readItems(project)) {
        if (!partsIn(item.label()).isEmpty()) {
            m_namesakes.append(item.label());
        }
    }
}

QString ErasedNames::hiddenFromJudge(const QString& text) const
{
    const QStringList parts = partsIn(text);
    return parts.isEmpty()
               ? text
               : Mentions(parts, m_namesakes).withoutPerson(text, blinding::namePlaceholder);
}

void ErasedNames::removeFrom(Metadata& metadata, const QString& subject) const
{
    for (QString& value : metadata | std::views::values) {
        // One such word alone is more likely a group, as "White" is.
        const QStringList parts = partsIn(value);
        if (!parts.isEmpty() && !blinding::isWordLikeName(value.trimmed().toLower())) {
            value =
                Mentions(parts, m_namesakes)
                    .withoutAnyPart(value, erasedPlaceholder, subject, Mentions::Writing::Hasty);
        }
    }
}

QStringList ErasedNames::partsIn(const QString& text) const
{
    QStringList words = m_traces.isEmpty() ? QStringList() : blinding::foldedWords(text);
    words.removeDuplicates();
    words.removeIf([this](const QString& word) { return !m_traces.hasNamePart(word); });
    return words;
}

} // namespace pairmark
