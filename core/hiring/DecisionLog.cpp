#include "core/hiring/DecisionLog.h"

#include "core/base/Application.h"
#include "core/base/Error.h"
#include "core/base/TableWriter.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/rubric/scores/LiveFit.h"
#include "core/scale/Freezing.h"
#include "core/scale/Scales.h"
#include "core/store/Operation.h"
#include "core/store/Query.h"

#include <QRegularExpression>

namespace pairmark {
namespace {

constexpr StoredNames<Disposition, 3> dispositionNames{{"advance", "hold", "reject"}};

std::vector<DecisionEntry> readDecisionLog(Project& project)
{
    std::vector<DecisionEntry> log;
    Query row(project, R"(
        SELECT decision, item, reason, made_by, scale, made_at, d.name,
               (d.name = i.name OR d.text IS i.text) AND item NOT IN (SELECT former FROM former_items),
               intact(checksum, item, decision)
        FROM decisions AS d JOIN items AS i ON i.id = item ORDER BY d.id)");
    while (row.next()) {
        auto& [item, disposition, reason, by, scale, time, name, isAboutSamePerson] =
            log.emplace_back();
        std::string keyword;
        row.into(keyword, item, reason, by, scale, time, name, isAboutSamePerson);
        disposition = dispositionNames.parse(keyword);
    }
    return log;
}

/// A decision is a person's, so nothing that is wrong with the scores may stand in its way.
void freezeForDecisions(Project& project, Monitor& monitor)
try {
    freezeUnlessFrozen(project, monitor);
} catch (const Error& error) {
    if (error.kind() != Error::Kind::Input) {
        throw;
    }
    monitor.notice(
        Tr::tr("This decision names no scale, because the scores could not be frozen: %1")
            .arg(error.message()));
}

} // namespace

QString keywordOf(Disposition disposition)
{
    return QString::fromLatin1(dispositionNames.of(disposition));
}

QString dispositionText(Disposition disposition)
{
    return std::array{Tr::tr("advanced"), Tr::tr("on hold"), Tr::tr("rejected")}.at(
        int(disposition));
}

Disposition dispositionNamed(const QString& typed)
{
    const Disposition named = dispositionNames.parse(foldedName(typed).toStdString());
    if (keywordOf(named) != foldedName(typed)) {
        throw inputError(
            Tr::tr("There is no decision “%1”; choose advance, hold or reject.").arg(typed));
    }
    return named;
}

DecisionsInForce readDecisions(Project& project)
{
    DecisionsInForce latest;
    for (const DecisionEntry& entry : readDecisionLog(project)) {
        latest[entry.item] = entry;
    }
    std::erase_if(latest, [](const auto& each) { return !each.second.isAboutSamePerson; });
    return latest;
}

std::set<ItemId> readLapsedDecisions(Project& project, const DecisionsInForce& inForce)
{
    std::set<ItemId> items(std::from_range, Query(project, R"(
        SELECT ifnull(f.item, d.item) FROM decisions AS d LEFT JOIN former_items AS f ON former = d.item
        WHERE d.item NOT NULL)")
                                                .all<ItemId>());
    std::erase_if(items, [&](ItemId item) { return inForce.contains(item); });
    return items;
}

std::array<int, 3> countErasedDecisions(Project& project)
{
    std::array<int, 3> counts{};
    for (const std::string& keyword :
         Query(project, "SELECT decision FROM decisions WHERE item IS NULL AND decision NOT NULL")
             .all<std::string>()) {
        ++counts.at(int(dispositionNames.parse(keyword)));
    }
    return counts;
}

QString decide(Project& project, const QStringList& items, Disposition disposition,
               const QString& reason, const QString& by, Monitor& monitor)
{
    if (reason.trimmed().isEmpty() || reason.size() > maxReasonLength) {
        throw inputError(
            Tr::tr("A decision needs a reason, of at most %L1 characters.").arg(maxReasonLength));
    }
    const std::vector<Item> all = readItems(project);
    const std::vector<std::size_t> chosen = findItems(all, items);
    freezeForDecisions(project, monitor);
    const QStringList scales = readScaleNames(project);
    const QString decider = actingUser(by);
    performForGood(project, Tr::tr("a decision"), [&] {
        for (const std::size_t item : chosen) {
            Query(project, R"(
                INSERT INTO decisions (item, decision, reason, made_by, scale, name, text, checksum)
                VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, checksum(?1, ?2)))",
                  all[item].id, dispositionNames.of(disposition), reason.trimmed(), decider,
                  scales.value(scales.size() - 1), all[item].name, all[item].text)
                .run();
        }
    });
    return Tr::tr("%Ln candidate(s) recorded as %1, by %2.", nullptr, int(chosen.size()))
        .arg(dispositionText(disposition), decider);
}

QString applicantIdOf(const Item& item, const Metadata& metadata)
{
    static const QRegularExpression heading(
        u"^(candidate|applicant)[ _-]?(id|number|no\\.?|ref(erence)?)$"_s);
    const auto found = std::ranges::find_if(metadata, [](const auto& entry) {
        return foldedName(entry.first).contains(heading) && !entry.second.isEmpty();
    });
    if (found != metadata.end()) {
        return found->second;
    }
    return item.isNumbered ? QString() : item.identifier;
}

void writeDecisions(Project& project, TableWriter& table)
{
    const std::vector<Item> items = readItems(project);
    const std::vector<DecisionEntry> log = readDecisionLog(project);
    std::map<ItemId, const DecisionEntry*> latest;
    for (const DecisionEntry& entry : log) {
        latest[entry.item] = &entry;
    }
    table.texts(u"item,name,decision,reason,by,time,scale,applicant_id,in_force"_s.split(u','))
        .endRow();
    for (const DecisionEntry& entry : log) {
        const Item& item = items.at(indexOfItem(items, entry.item));
        table.texts({item.identifier, entry.isAboutSamePerson ? item.name : entry.name,
                     keywordOf(entry.disposition), entry.reason, entry.by, entry.time, entry.scale,
                     entry.isAboutSamePerson
                         ? applicantIdOf(item, readDetails(project, item.id).metadata)
                         : QString()});
        table.yesNo(latest[entry.item] == &entry && entry.isAboutSamePerson).endRow();
    }
}

} // namespace pairmark
