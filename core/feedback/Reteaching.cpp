#include "core/feedback/Reteaching.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/items/blinding/Words.h"
#include "core/marks/ClassReport.h"
#include "core/marks/levels/LevelLines.h"

#include <QSet>

#include <ranges>

namespace pairmark {
namespace {

/// Texts whose faults the judge has named alike.
struct SharedFault {
    QString name;
    QSet<QString> stems;
    std::size_t criterion = 0;
    int count = 0;
    QString quote;
};

/// "Run-on sentences" and "long run-on sentence" share most of theirs.
QSet<QString> stemsOf(const QString& fault)
{
    static const QSet<QString> fillers{u"and"_s,      u"of"_s,      u"the"_s,
                                       u"no"_s,       u"errors"_s,  u"mistakes"_s,
                                       u"frequent"_s, u"missing"_s, u"weak"_s};
    QSet<QString> stems;
    for (const QString& word : blinding::foldedWords(fault)) {
        if (!fillers.contains(word)) {
            stems.insert(QString(word.endsWith(u's') ? word.chopped(1) : word).left(5));
        }
    }
    return stems;
}

class Reteacher {
public:
    Reteacher(const Cohort& cohort, const Inspections& inspections)
        : m_cohort(cohort)
        , m_criteria(cohort.marks.criteria)
    {
        for (const auto& [index, item] : std::views::enumerate(cohort.results.items)) {
            // Nothing of a writer at risk is for the board, and a text on something else is no
            // example.
            const auto found = inspections.find(item.id);
            if (found != inspections.end() && found->second.alarm == Inspection::Alarm::None
                && !item.isLeftOut && !std::ranges::contains(item.flags, Concern::Kind::OffTopic)) {
                m_quotable.emplace_back(index, &found->second);
            }
        }
    }

    void addCounts(Report& report) const
    {
        for (const auto& [index, criterion] : std::views::enumerate(m_criteria)) {
            const auto names = [](const Criterion& each) {
                return QStringList{QString()}
                       + (each.levels | std::views::reverse | std::views::transform(&Level::name)
                          | std::ranges::to<QStringList>());
            };
            if (index == 0 || names(criterion) != names(m_criteria[index - 1])) {
                report.add(Report::Grid{names(criterion)});
            }
            QStringList& row = std::get<Report::Grid>(report.blocks.back())
                                   .rows.emplace_back(QStringList{criterion.name});
            for (int level = criterion.top(); level >= 0; --level) {
                row.append(QString::number(
                    std::ranges::count(m_cohort.marks.levels, level,
                                       [&](const auto& cells) { return cells[index].level; })));
            }
        }
    }

    void addFaults(Report& report) const
    {
        constexpr int mostFaults = 5;
        std::vector<SharedFault> faults = sharedFaults();
        std::erase_if(faults, [](const SharedFault& fault) { return fault.count < 2; });
        std::ranges::stable_sort(faults, std::greater(), &SharedFault::count);
        if (!faults.empty()) {
            report.heading(Tr::tr("The commonest faults"));
        }
        for (const SharedFault& fault : faults | std::views::take(mostFaults)) {
            const QString where = Tr::tr("%Ln text(s), under %1.", nullptr, fault.count)
                                      .arg(m_criteria[fault.criterion].name);
            report.say(fault.quote.isEmpty() ? where
                                             : where + u' ' + Tr::tr("“%1”").arg(fault.quote),
                       fault.name.left(1).toUpper() + fault.name.mid(1) + u':');
        }
    }

    void addExamples(Report& report) const
    {
        Report::Grid grid;
        for (const auto& [index, criterion] : std::views::enumerate(m_criteria)) {
            const FittedFeature* fitted = scoresOn(criterion, m_cohort.results);
            const auto merit = [&](const Quotable& each) {
                return std::tuple(
                    !each.second->pointOn(criterion.id).quote.isEmpty(),
                    m_cohort.marks.levels[each.first][index].level,
                    fitted != nullptr ? std::fmax(fitted->scores[each.first].value, -1e9) : 0);
            };
            if (const auto best = std::ranges::max_element(m_quotable, {}, merit);
                best != m_quotable.end() && std::get<0>(merit(*best))) {
                grid.rows.append({criterion.name,
                                  Tr::tr("“%1”").arg(best->second->pointOn(criterion.id).quote)});
            }
        }
        addSection(report, Tr::tr("A strong example of each"), grid);
    }

    /// Each writer is in one group: that of the criterion on which they are furthest from the top.
    void addGroups(Report& report) const
    {
        std::map<std::pair<std::size_t, int>, QStringList> groups;
        for (const auto& [item, cells] :
             std::views::zip(m_cohort.results.items, m_cohort.marks.levels)) {
            const auto need = [&](std::size_t index) {
                return std::pair(cells[index].level < 0
                                     ? 0
                                     : 1 - double(cells[index].level) / m_criteria[index].top(),
                                 m_criteria[index].points);
            };
            if (const std::size_t index =
                    std::ranges::max(std::views::iota(0UZ, cells.size()), {}, need);
                need(index).first > 0 && !item.isLeftOut) {
                groups[{index, cells[index].level}].append(item.label());
            }
        }
        Report::Grid grid{{Tr::tr("Criterion"), Tr::tr("Next step"), Tr::tr("Who")}};
        for (const auto& [key, names] : groups) {
            const Criterion& criterion = m_criteria[key.first];
            const Level& aim = criterion.aimFrom(key.second);
            grid.rows.append(
                {Tr::tr("%1: %2").arg(criterion.name, criterion.levels[key.second].name),
                 aim.descriptor.isEmpty() ? aim.name : aim.descriptor, names.join(u", ")});
        }
        addSection(report, Tr::tr("Groups that share a next step"), grid);
    }

private:
    using Quotable = std::pair<std::size_t, const Inspection*>;

    static void addSection(Report& report, const QString& heading, const Report::Grid& grid)
    {
        if (!grid.rows.isEmpty()) {
            report.heading(heading);
            report.add(grid);
        }
    }

    /// The commonest names come first, and gather those that are like them.
    std::vector<SharedFault> sharedFaults() const
    {
        constexpr std::size_t mostKinds = 200;
        std::map<std::pair<std::size_t, QString>, SharedFault> named;
        for (const auto& [index, criterion] : std::views::enumerate(m_criteria)) {
            for (const Inspection* inspection : m_quotable | std::views::values) {
                const Inspection::Point& point = inspection->pointOn(criterion.id);
                SharedFault& fault = named[{index, foldedName(point.fault)}];
                fault = {point.fault, stemsOf(point.fault), std::size_t(index), fault.count + 1,
                         fault.quote.isEmpty() ? point.faultQuote : fault.quote};
            }
        }
        auto all = named | std::views::values | std::ranges::to<std::vector>();
        std::ranges::stable_sort(all, std::greater(), &SharedFault::count);
        std::vector<SharedFault> faults;
        for (const SharedFault& fault : all) {
            const auto like = std::ranges::find_if(faults, [&](const SharedFault& other) {
                return other.criterion == fault.criterion
                       && 2 * (other.stems & fault.stems).size()
                              >= (other.stems | fault.stems).size();
            });
            if (like != faults.end()) {
                like->count += fault.count;
            } else if (!fault.stems.isEmpty() && faults.size() < mostKinds) {
                faults.push_back(fault);
            }
        }
        return faults;
    }

    const Cohort& m_cohort;
    const Criteria& m_criteria;
    std::vector<Quotable> m_quotable;
};

} // namespace

Report teachersReport(const Cohort& cohort, const Inspections& inspections)
{
    Report marks = classReport(cohort);
    if (cohort.marks.criteria.empty()) {
        return marks;
    }
    Report report{Tr::tr("What to reteach"), marks.subtitle};
    const Reteacher reteacher(cohort, inspections);
    reteacher.addCounts(report);
    reteacher.addFaults(report);
    reteacher.addExamples(report);
    reteacher.addGroups(report);
    report.add(Report::Heading{marks.title, true});
    report.blocks.append_range(marks.blocks);
    return report;
}

} // namespace pairmark
