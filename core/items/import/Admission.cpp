#include "core/items/import/Admission.h"

#include "core/base/Concurrently.h"
#include "core/base/Error.h"
#include "core/base/Text.h"
#include "core/items/ConcernWords.h"
#include "core/items/ErasedTraces.h"
#include "core/items/Fingerprint.h"
#include "core/items/Names.h"
#include "core/items/Screening.h"
#include "core/items/StandIns.h"
#include "core/items/import/Placing.h"
#include "core/items/people/Gathering.h"
#include "core/store/Operation.h"
#include "core/store/Parts.h"
#include "core/store/Project.h"
#include "core/store/Texts.h"

#include <future>
#include <ranges>
#include <unordered_set>

namespace pairmark {
namespace {

/// Items are prepared this many at a time, so that a large table is not held in memory twice.
constexpr std::size_t itemsPerRound = 500;

/// The work on an item that needs no project, and so can use every core.
struct Prepared {
    IncomingItem incoming;
    QString name;
    QString blindedText;
    int words = 0;
    ItemDetails details;
};

QString blindedText(const IncomingItem& item, const std::vector<PartKind>& kinds)
{
    return item.parts.empty() ? blinded(item.text, item.writer)
                              : blindedTextOf(item.parts, kinds, item.writer);
}

Prepared prepare(IncomingItem incoming, const std::vector<PartKind>& kinds,
                 const ErasedNames& erased)
{
    if (incoming.parts.empty()) {
        incoming.concerns.append_range(screenText(incoming.text));
    } else {
        incoming.text = judgedTextOf(incoming.parts, kinds);
        incoming.concerns.assign_range(incoming.parts | std::views::transform(&Part::concerns)
                                       | std::views::join);
    }
    const bool isBlind = !incoming.keepsNames;
    Prepared prepared{.name = displayName(incoming.text, incoming.writer),
                      .blindedText = isBlind ? blindedText(incoming, kinds) : incoming.text,
                      .words = countWords(incoming.text),
                      .details = {.metadata = incoming.metadata,
                                  .fingerprint = Fingerprint(incoming.text).toBytes(),
                                  .attempt = incoming.attempt,
                                  .isBlind = isBlind}};
    prepared.blindedText = erased.hiddenFromJudge(prepared.blindedText);
    erased.removeFrom(prepared.details.metadata, prepared.name);
    prepared.incoming = std::move(incoming);
    return prepared;
}

void flagUnreadAttempt(Project& project, ItemId item, const QString& sentence)
{
    constexpr auto flag = Concern::Kind::UnreadAttempt;
    replaceConcerns(project, item, {{flag, sentence}},
                    [](Concern::Kind kind) { return kind != flag; });
}

/// What the user has added since the last import, such as columns from another table, stays.
void carryOver(ItemDetails& details, const ItemDetails& earlier)
{
    details.isNamedByUser = earlier.isNamedByUser;
    details.firstBlinding = earlier.firstBlinding;
    details.oldBlinding = earlier.oldBlinding;
    addMissing(details.metadata, earlier.metadata);
}

class Registrar {
public:
    Registrar(Project& project, const std::vector<IncomingItem>& incoming, bool replace)
        : m_project(project)
        , m_replace(replace)

        , m_placing(readItems(project), readPartOutlines(project), replace)
        , m_erased(project)
    {
        for (const IncomingItem& item : incoming) {
            m_placing.noteText(item,
                               [&](TextId text) { return readText(project, text) == item.text; });
        }
    }

    Admission tally() const
    {
        Admission result = m_tally;
        result.orphaned = m_placing.countOrphans();
        return result;
    }

    /// Those that were added, or blinded anew.
    const std::unordered_set<TextId>& newTexts() const { return m_newTexts; }

    void admit(Prepared& prepared)
    {
        const IncomingItem& incoming = prepared.incoming;
        Item item{.identifier = incoming.identifier,
                  .name = prepared.name,
                  .source = incoming.source,
                  .words = prepared.words,
                  .isNumbered =
                      incoming.naming == IncomingItem::Naming::Position || incoming.wasNumbered};
        if (!m_replace
            && (m_erased.matches(item, incoming.text) || m_erased.matchesAny(incoming.parts))
            && !m_placing.has(item, incoming.naming, findText(m_project, incoming.text))) {
            ++m_tally.erased;
            return;
        }
        if (!incoming.text.isEmpty()) {
            item.text = storeText(m_project, incoming.text);
        }
        Item& stored = m_placing.placeOf(item, incoming.naming);
        item.identifier = stored.identifier;
        if (stored.id == ItemId{}) {
            storeBlindedText(item, prepared);
            item.id = addItem(m_project, item);
            storeDetails(m_project, item.id, prepared.details);
            storeParts(m_project, item.id, incoming.parts);
            replaceConcerns(m_project, item.id, incoming.concerns, isAboutPile);
            stored = item;
            ++m_tally.added;
        } else {
            ++(update(stored, std::move(item), prepared) ? m_tally.updated : m_tally.unchanged);
        }
        m_tally.items.push_back(stored.id);
    }

private:
    /// Returns whether the name, or what the judge sees, has changed.
    bool update(Item& stored, Item item, Prepared& prepared)
    {
        const ItemDetails earlier = readDetails(m_project, stored.id);
        ItemDetails& details = prepared.details;
        const bool isOlder = details.attempt > 0 && details.attempt < earlier.attempt && !m_replace;
        const bool isUnread = !prepared.incoming.hasText();
        if (stored.text && isUnread && !isOlder) {
            noteUnreadAttempt(stored.id, earlier, prepared);
        }
        if (stored.text && (isUnread || isOlder)) {
            return false;
        }
        storeParts(m_project, stored.id, prepared.incoming.parts);
        if (stored.text != item.text) {
            tellWatchers(stored);
        }
        carryOver(details, earlier);
        if (earlier.isNamedByUser || item.name.isEmpty()) {
            item.name = stored.name;
        }
        item.id = stored.id;
        item.isLeftOut = stored.isLeftOut;
        item.isNumbered = item.isNumbered && (stored.isNumbered || !stored.text);
        if (prepared.incoming.naming == IncomingItem::Naming::Stored) {
            item.isNumbered = stored.isNumbered;
            item.source = stored.source;
        }

        // Blinding the same text afresh might change it behind the user's back.
        const bool isSameText = stored.text == item.text;
        const bool isChanged =
            !isSameText || stored.name != item.name || details.isBlind != earlier.isBlind;
        item.blindedText = stored.blindedText;

        if (isChanged) {
            // This settles whether the verdicts on the item as it has been still count.
            (isSameText && details.isBlind == earlier.isBlind ? keepBlinding : forgetBlindings)(
                m_project, stored.id);
            if (item.name != prepared.name && details.isBlind && !details.isNamedByUser) {
                prepared.blindedText = blinded(prepared.blindedText, {item.name});
            }
            storeBlindedText(item, prepared);
        }
        if (isChanged || item.isNumbered != stored.isNumbered) {
            updateItem(m_project, item);
            stored = item;
        }
        if (details != earlier) {
            storeDetails(m_project, stored.id, details);
        }
        renewConcerns(stored.id, prepared.incoming.concerns, isSameText,
                      details.attempt > earlier.attempt);
        return isChanged;
    }

    void renewConcerns(ItemId item, const std::vector<Concern>& concerns, bool isSameText,
                       bool isLaterAttempt)
    {
        const bool mayBeDraft = isSameText && !m_replace && !isLaterAttempt;
        replaceConcerns(m_project, item, concerns, [&](Concern::Kind kind) {
            return isAboutPile(kind) || (isSameText && kind == Concern::Kind::OffTopic)
                   || (mayBeDraft && kind == Concern::Kind::UnreadAttempt);
        });
    }

    void tellWatchers(const Item& stored)
    {
        for (const TextWatcher& watcher : registered<TextWatcher>()) {
            watcher.beforeNewText(m_project, stored, m_replace);
        }
    }

    void noteUnreadAttempt(ItemId item, ItemDetails details, const Prepared& prepared)
    {
        for (const Concern& concern : prepared.incoming.concerns | std::views::take(1)) {
            flagUnreadAttempt(m_project, item, concernSentence(concern));
        }
        // So that the earlier download cannot pass for the latest.
        details.attempt = std::max(details.attempt, prepared.details.attempt);
        storeDetails(m_project, item, details);
    }

    void storeBlindedText(Item& item, Prepared& prepared)
    {
        const bool isSame = !item.text || prepared.blindedText == prepared.incoming.text;
        item.blindedText = isSame ? item.text : storeText(m_project, prepared.blindedText);
        prepared.details.firstBlinding = item.blindedText;
        prepared.details.oldBlinding = OldBlinding::None;
        m_newTexts.insert(item.text.value_or(TextId{}));
    }

    Project& m_project;
    bool m_replace;

    Placing m_placing;
    ErasedTraces m_erased;
    std::unordered_set<TextId> m_newTexts;
    Admission m_tally;
};

Admission registerAll(Project& project, std::vector<IncomingItem> incoming, bool replace,
                      Monitor& monitor)
{
    Registrar registrar(project, incoming, replace);
    const ErasedNames erased(project);
    const std::vector<PartKind> kinds = readPartKinds(project);
    ProgressMeter meter(monitor, Tr::tr("Importing"), std::ssize(incoming));
    const auto prepareFrom = [&](std::size_t first) {
        std::vector<Prepared> round(std::min(incoming.size() - first, itemsPerRound));
        Monitor quiet;
        ProgressMeter unseen(quiet, {}, 0);
        forEachConcurrently(round.size(), unseen, [&](std::size_t index) {
            round[index] = prepare(std::move(incoming[first + index]), kinds, erased);
        });
        return round;
    };
    // Only one thread can store, so the next round is prepared meanwhile.
    std::vector<Prepared> round = prepareFrom(0);
    for (std::size_t done = round.size(); !round.empty(); done += round.size()) {
        auto next = std::async(std::launch::async, prepareFrom, done);
        for (Prepared& prepared : round) {
            registrar.admit(prepared);
            meter.step();
        }
        round = next.get();
    }
    hideKnownNames(project, readItems(project), registrar.newTexts());
    meter.checkIn();
    return registrar.tally();
}

} // namespace

Admission admit(Project& project, std::vector<IncomingItem> incoming, const ImportOptions& options,
                Monitor& monitor)
{
    for (IncomingItem& item : incoming) {
        item.keepsNames = options.keepsNames;
    }
    Admission admission;
    perform(project, Tr::tr("import items"), [&] {
        if (options.gathersPeople) {
            incoming = gatherPeople(project, std::move(incoming), options.replace, monitor);
        }
        admission = registerAll(project, std::move(incoming), options.replace, monitor);
    });
    return admission;
}

Admission readmit(Project& project, std::vector<IncomingItem> items, Monitor& monitor)
{
    return registerAll(project, std::move(items), true, monitor);
}

EarlierImports readEarlierImports(Project& project)
{
    EarlierImports earlier{readFileEncodings(project)};
    for (const Item& item : readItems(project)) {
        if (item.text) {
            earlier.identifiers.insert(item.identifier);
            earlier.textDigests.insert(textDigest(project, *item.text));
        }
    }
    return earlier;
}

void noteFiles(Project& project, const Intake& intake)
{
    for (const auto& [digest, encoding] : intake.encodings.asKeyValueRange()) {
        storeFileEncoding(project, digest, encoding);
    }
    for (const Item& item : intake.unread.isEmpty() ? std::vector<Item>() : readItems(project)) {
        if (item.text && intake.unread.contains(item.identifier)) {
            flagUnreadAttempt(project, item.id, intake.unread[item.identifier]);
        }
    }
}

} // namespace pairmark
