#include "core/items/people/Gathering.h"

#include "core/base/Concurrently.h"
#include "core/base/Tr.h"
#include "core/items/Screening.h"
#include "core/items/people/FormerItems.h"
#include "core/items/people/Forwarding.h"
#include "core/items/people/Grouping.h"
#include "core/items/people/PartClues.h"
#include "core/items/people/PartMerger.h"
#include "core/judge/requests/Requests.h"
#include "core/store/Texts.h"

#include <QRegularExpression>

#include <ranges>

namespace pairmark {
namespace {

using Naming = IncomingItem::Naming;

bool isLetterOrCv(const QString& kind)
{
    return kind == letterKind || kind == cvKind;
}

/// One essay about a CV does not make a class's work into applications.
bool areApplications(const std::vector<IncomingItem>& incoming)
{
    const auto sample = incoming | std::views::stride(incoming.size() / 100 + 1);
    const auto isApplication = [](const IncomingItem& item) {
        return std::ranges::contains(item.parts, cvKind, &Part::kind) || looksLikeCv(item.text)
               || (item.naming == Naming::Name && isLetterOrCv(kindInLabel(item.identifier)));
    };
    return 5 * std::ranges::count_if(sample, isApplication)
           >= std::max<qint64>(std::ranges::distance(sample), 1);
}

bool hasOwnId(const IncomingItem& item)
{
    return item.naming == Naming::Id || item.naming == Naming::Account;
}

QString emailIn(const Metadata& metadata)
{
    static const QRegularExpression heading(
        u"(?i)^((your|candidate|applicant) )?e-?mail( address)?$"_s);
    const auto found = std::ranges::find_if(
        metadata, [](const auto& entry) { return entry.first.contains(heading); });
    return found == metadata.end() ? QString() : found->second.trimmed().toLower();
}

/// Moves the item's text and flags into its parts.
Applicant applicantOf(IncomingItem& item)
{
    if (item.parts.empty()) {
        item.parts.push_back({.text = std::exchange(item.text, {})});
    }
    // Beside a CV, a column of any other name holds the letter.
    if (item.parts.size() == 2 && std::ranges::count(item.parts, cvKind, &Part::kind) == 1
        && item.isRow) {
        std::ranges::find_if(item.parts, [](const Part& part) {
            return part.kind != cvKind;
        })->kind = letterKind.toString();
    }
    item.parts.front().concerns.append_range(std::exchange(item.concerns, {}));
    Applicant applicant{.origin = item.isRow ? Applicant::Origin::Row : Applicant::Origin::File,
                        .id = hasOwnId(item) ? item.identifier : QString(),
                        .parts = std::exchange(item.parts, {})};
    for (Part& part : applicant.parts) {
        part.concerns.append_range(screenText(part.text));
        const QString label = item.naming == Naming::Position ? QString() : item.identifier;
        part.label = part.label.isEmpty() ? label : label + u'/' + part.label;
        part.source = item.source;
        part.writer = displayName(part.text, item.writer);
        part.email = emailIn(item.metadata);
        identify(part);
        applicant.name = betterSpelling(applicant.name, part.writer);
    }
    return applicant;
}

class Gatherer {
public:
    Gatherer(Project& project, std::vector<IncomingItem> incoming, bool replace)
        : m_project(project)
        , m_incoming(std::move(incoming))
        , m_replace(replace)
    {}

    std::vector<IncomingItem> gather(Monitor& monitor)
    {
        readStored();
        m_applicants.resize(m_stored.size() + m_incoming.size());
        ProgressMeter meter(monitor, Tr::tr("Matching people"), std::ssize(m_incoming));
        forEachConcurrently(m_incoming.size(), meter, [this](std::size_t index) {
            m_applicants[m_stored.size() + index] = applicantOf(m_incoming[index]);
        });
        std::vector<IncomingItem> people;
        for (const std::vector<std::size_t>& group : groupIntoPeople(m_applicants)) {
            if (group.back() >= m_stored.size()) {
                people.push_back(personOf(group));
            }
        }
        return people;
    }

private:
    /// Texts that came before any application did become parts now.
    void readStored()
    {
        const PartOutlines stored = readPartOutlines(m_project);
        for (Item& item : readItems(m_project)) {
            ItemParts parts = partsOf(m_project, item);
            if (parts.empty()) {
                continue;
            }
            if (!stored.contains(item.id)) {
                storeParts(m_project, item.id, parts);
                if (!std::ranges::contains(readPartKinds(m_project), parts.front().kind,
                                           &PartKind::kind)) {
                    storePartKind(m_project, {parts.front().kind});
                }
            }
            for (const Part& part : parts) {
                m_holders.insert(keyOf(part), m_applicants.size());
            }
            m_applicants.push_back(
                {Applicant::Origin::Stored, item.isNumbered ? QString() : item.identifier,
                 item.name.isEmpty() ? parts.front().writer : item.name, std::move(parts)});
            m_stored.push_back(std::move(item));
        }
    }

    static QString keyOf(const Part& part)
    {
        return QStringList{part.source, part.label, part.writer, part.kind,
                           QString::number(qHash(part.text))}
            .join(u'\n');
    }

    IncomingItem& incomingAt(std::size_t position)
    {
        return m_incoming[position - m_stored.size()];
    }

    IncomingItem personOf(const std::vector<std::size_t>& group)
    {
        const Item* stored = group.front() < m_stored.size() ? &m_stored[group.front()] : nullptr;
        const auto members = group | std::views::drop(stored != nullptr ? 1 : 0);
        const auto withId = std::ranges::find_if(
            members, [this](std::size_t each) { return hasOwnId(incomingAt(each)); });
        IncomingItem person = incomingAt(withId == members.end() ? members.front() : *withId);
        const bool isListed = person.isRow && !person.writer.name.isEmpty();
        PartMerger merger(stored != nullptr ? m_applicants[group.front()].parts : ItemParts(),
                          m_replace);
        for (const std::size_t member : members) {
            const IncomingItem& item = incomingAt(member);
            for (const Part& part : m_applicants[member].parts) {
                if (m_holders.value(keyOf(part), group.front()) == group.front()
                    || stored == nullptr) {
                    merger.add(part, item.naming == Naming::Account);
                }
            }
            if (!isListed) {
                person.writer.name = betterSpelling(person.writer.name, m_applicants[member].name);
            }
            person.writer.labels += item.writer.labels;
            addMissing(person.metadata, item.metadata);
        }
        person.parts = std::move(merger).parts();
        if (stored != nullptr) {
            addressTo(person, *stored, m_applicants[group.front()].parts);
        } else if (members.size() > 1 && !hasOwnId(person) && !person.writer.name.isEmpty()) {
            person.identifier = person.writer.name;
            person.naming = Naming::Name;
        }
        person.naming = person.naming == Naming::Name ? Naming::Newcomer : person.naming;
        return person;
    }

    static void addressTo(IncomingItem& person, const Item& stored, const ItemParts& storedParts)
    {
        const bool isOwnRow = hasOwnId(person) && person.identifier == stored.identifier;
        if (!isOwnRow && !person.idHeading.isEmpty()) {
            person.metadata.emplace(person.metadata.begin(), person.idHeading, person.identifier);
        }
        // A new name would blind the text anew, though nothing has come that the judge could see.
        if (!isOwnRow && (!stored.name.isEmpty() || person.parts == storedParts)) {
            person.writer.name = stored.name;
        }
        person.identifier = stored.identifier;
        person.naming = Naming::Stored;
    }

    Project& m_project;
    std::vector<IncomingItem> m_incoming;
    bool m_replace;
    std::vector<Item> m_stored;
    QHash<QString, std::size_t>
        m_holders; ///< Of stored parts, which stay where a split has put them.
    std::vector<Applicant> m_applicants; ///< The stored ones, and then the incoming.
};

/// Judging a new kind would change texts for which answers have been paid.
void noteKinds(Project& project, const std::vector<IncomingItem>& people, Monitor& monitor)
{
    std::vector<PartKind> kinds = readPartKinds(project);
    const bool isSettled =
        hasAnswers(project) && (!kinds.empty() || countItems(project).judged > 0);
    const bool needsOne = kinds.empty();
    for (const Part& part :
         people | std::views::transform(&IncomingItem::parts) | std::views::join) {
        if (std::ranges::contains(kinds, part.kind, &PartKind::kind)) {
            continue;
        }
        const bool isJudged = part.kind != otherKind && (!isSettled || (needsOne && kinds.empty()));
        storePartKind(project, kinds.emplace_back(part.kind, isJudged));
        if (!isJudged) {
            monitor.notice(Tr::tr("The part “%1” is kept, but not judged unless you choose it.")
                               .arg(partName(part.kind)));
        }
    }
}

} // namespace

std::vector<IncomingItem> gatherPeople(Project& project, std::vector<IncomingItem> incoming,
                                       bool replace, Monitor& monitor)
{
    if (areApplications(incoming)
        || std::ranges::any_of(readPartKinds(project), isLetterOrCv, &PartKind::kind)) {
        incoming =
            Gatherer(project, withoutForwarders(std::move(incoming)), replace).gather(monitor);
    } else {
        for (IncomingItem& item : incoming) {
            item.parts = item.parts.empty() ? ItemParts() : applicantOf(item).parts;
        }
    }
    noteKinds(project, incoming, monitor);
    return incoming;
}

IncomingItem withParts(Project& project, const Item& item, ItemParts parts)
{
    const ItemDetails details = readDetails(project, item.id);
    const bool isSquashed =
        valueIn(details.metadata, u"platform"_s) == u"Canvas" && !item.name.contains(u' ');
    return {.identifier = item.identifier,
            .naming = Naming::Stored,
            .writer = {.name = item.name,
                       .squashedName = isSquashed ? item.name : QString(),
                       .id = item.identifier,
                       .labels = {item.identifier}},
            .source = item.source,
            .attempt = details.attempt,
            .parts = std::move(parts),
            .keepsNames = !details.isBlind};
}

ItemParts partsOf(Project& project, const Item& item)
{
    ItemParts parts = readParts(project, item.id);
    if (parts.empty() && item.text && !isFormerItem(project, item.id)) {
        identify(parts.emplace_back(Part{.label = item.isNumbered ? QString() : item.identifier,
                                         .source = item.source,
                                         .writer = item.name,
                                         .email = emailIn(readDetails(project, item.id).metadata),
                                         .text = readText(project, *item.text),
                                         .concerns = readOwnConcerns(project, item.id)}));
    }
    return parts;
}

} // namespace pairmark
