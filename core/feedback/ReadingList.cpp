#include "core/feedback/ReadingList.h"

#include "core/base/Tr.h"

#include <ranges>

namespace pairmark {

std::vector<ReviewEntry> readFirst(const Results& results, const Inspections& alarms,
                                   std::vector<ReviewEntry> queue)
{
    std::vector<ReviewEntry> list;
    for (const auto& [id, inspection] : alarms) {
        const auto item = std::size_t(indexOfItem(results.items, id));
        if (inspection.alarm == Inspection::Alarm::Risk) {
            list.push_back({item,
                            {},
                            inspection.passage.isEmpty()
                                ? Tr::tr("The writer may be at risk.")
                                : Tr::tr("The writer may be at risk: “%1”").arg(inspection.passage),
                            true});
        } else if (inspection.alarm == Inspection::Alarm::Refused) {
            list.push_back(
                {item,
                 {},
                 Tr::tr("The provider would not read it, so it has not been checked for risk.")});
        }
    }
    std::ranges::stable_partition(list, &ReviewEntry::isRisk);
    std::vector<bool> isListed(results.items.size());
    std::ranges::for_each(list, [&](const ReviewEntry& entry) { isListed[entry.item] = true; });
    std::erase_if(queue,
                  [&](const ReviewEntry& entry) { return isListed[entry.item] && !entry.other; });
    list.append_range(queue);
    return list;
}

std::size_t countReadable(const std::vector<ReviewEntry>& list, const std::vector<Item>& items,
                          int minutes)
{
    constexpr double wordsPerMinute = 250;
    constexpr double minutesToDecide = 1;
    double left = minutes;
    const auto beyond = std::ranges::find_if(list, [&](const ReviewEntry& entry) {
        left -= minutesToDecide
                + (items[entry.item].words + (entry.other ? items[*entry.other].words : 0))
                      / wordsPerMinute;
        return left < 0 && !entry.isRisk && &entry != list.data();
    });
    return std::size_t(beyond - list.begin());
}

void warnOfRisks(Project& project, Monitor& monitor)
{
    const Inspections alarms = readAlarms(project);
    if (const auto count = std::ranges::count(alarms | std::views::values, Inspection::Alarm::Risk,
                                              &Inspection::alarm);
        count > 0) {
        monitor.notice(Tr::tr("%Ln writer(s) may be at risk. See “Read these first” (review).",
                              nullptr, int(count)));
    }
}

QString riskCaveat(const std::vector<Item>& items, const Inspections& alarms)
{
    const auto unread = std::ranges::count_if(
        items, [&](const Item& item) { return item.judgedText() && !alarms.contains(item.id); });
    return unread > 0 ? Tr::tr("%Ln text(s) not yet checked for signs that the writer is at risk; "
                               "drafting feedback does that, and it can miss them.",
                               nullptr, int(unread))
                      : Tr::tr("The check for signs that a writer is at risk can miss them. It is "
                               "no substitute for reading.");
}

} // namespace pairmark
