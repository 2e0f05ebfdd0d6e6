#include "core/hiring/PanelReport.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/hiring/Panel.h"
#include "core/rubric/scores/Explanations.h"
#include "core/rubric/scores/ShownScale.h"
#include "core/scale/published/Published.h"
#include "core/scale/published/ReportParts.h"
#include "core/stats/Ranking.h"

#include <ranges>
#include <set>

namespace pairmark {
namespace {

/// Ratings that are this far apart are worth talking over.
constexpr double wideSpread = 2;

/// The members know a candidate by the alias's number.
QString panelLabel(const Casework& casework, const Item& item)
{
    const QString alias = aliasOf(item.id);
    const QString label = casework.discreetLabel(item);
    return label == alias ? alias : u"%1 (%2)"_s.arg(alias, label);
}

/// The panel's ratings on one feature, beside the judge's scores on it.
class Scorecard {
public:
    Scorecard(const std::vector<Rating>& ratings, const Results& results,
              const FittedFeature& fitted)
        : m_results(results)
        , m_fitted(fitted)
    {
        for (const Rating& each : ratings) {
            if (each.feature == fitted.feature.id) {
                m_rows[indexOfItem(results.items, each.item)][each.member] = each.value;
                m_members.insert(each.member);
            }
        }
    }

    bool isEmpty() const { return m_rows.empty(); }

    Report::Grid grid(const Casework& casework) const
    {
        Report::Grid grid{
            QStringList{Tr::tr("Candidate")} + QStringList(m_members.begin(), m_members.end())
            + QStringList{Tr::tr("Mean"), Tr::tr("Judge's score"), Tr::tr("To talk over")}};
        auto items = m_rows | std::views::keys | std::ranges::to<std::vector>();
        std::ranges::stable_sort(items, std::greater(), [this](int item) { return meanOf(item); });
        for (const int item : items) {
            QStringList& cells =
                grid.rows.emplace_back(QStringList{panelLabel(casework, m_results.items[item])});
            for (const QString& member : m_members) {
                cells.append(m_rows.at(item).contains(member)
                                 ? numberText(std::round(10 * ratingOf(item, member)) / 10)
                                 : QString());
            }
            cells << decimalText(meanOf(item), 1) << scoreText(m_fitted.shown(item))
                  << disputesAbout(item).join(u"; ");
        }
        return grid;
    }

    void addAgreement(Report& report) const
    {
        for (const QString& member : m_members) {
            int agreed = 0;
            int pairs = 0;
            for (const auto& [one, other] : std::views::cartesian_product(
                     m_rows | std::views::keys, m_rows | std::views::keys)) {
                if (ratingOf(one, member) > ratingOf(other, member) && judgeOn(one, other) != 0) {
                    ++pairs;
                    agreed += int(judgeOn(one, other) > 0);
                }
            }
            report.say(pairs == 0
                           ? Tr::tr("There is no pair that both they and the judge tell apart.")
                           : Tr::tr("Of %Ln pair(s) that both they and the judge tell apart, they "
                                    "order %L1 alike.",
                                    nullptr, pairs)
                                 .arg(agreed),
                       member + u':');
        }
    }

private:
    /// NaN if they gave none.
    double ratingOf(int item, const QString& member) const
    {
        const auto found = m_rows.at(item).find(member);
        return found == m_rows.at(item).end() ? stats::unknown : found->second;
    }

    double meanOf(int item) const
    {
        return std::ranges::fold_left(m_rows.at(item) | std::views::values, 0.0, std::plus())
               / double(m_rows.at(item).size());
    }

    /// +1 or -1 if it is at least 90% sure which is the stronger.
    int judgeOn(int one, int other) const
    {
        const double chance = probabilityOfBeating(m_fitted.scores[one], m_fitted.scores[other]);
        return int(chance >= 0.9) - int(chance <= 0.1);
    }

    QStringList disputesAbout(int item) const
    {
        QStringList disputes;
        if (const auto [least, most] = std::ranges::minmax(m_rows.at(item) | std::views::values);
            most - least >= wideSpread) {
            disputes.append(Tr::tr("the members differ"));
        }
        const auto reversals = [&](int sign) {
            return int(std::ranges::count_if(m_rows | std::views::keys, [&](int other) {
                return sign * (meanOf(item) - meanOf(other)) >= 1 && judgeOn(item, other) == -sign;
            }));
        };
        if (const int balance = reversals(1) - reversals(-1); balance != 0) {
            disputes.append(balance > 0 ? Tr::tr("the panel ranks them higher than the judge does")
                                        : Tr::tr("the panel ranks them lower than the judge does"));
        }
        return disputes;
    }

    const Results& m_results;
    const FittedFeature& m_fitted;
    std::set<QString> m_members;
    std::map<int, std::map<QString, double>> m_rows; ///< By the item's position, and the member.
};

} // namespace

Report panelReport(Project& project, Monitor& monitor)
{
    const Results results = publishedOrUnscored(project, monitor);
    const Casework casework = readCasework(project);
    const std::vector<Rating> ratings = readRatings(project);
    Report report{Tr::tr("The panel's ratings"), subtitleFor(taskOf(project, results))};
    if (ratings.empty()) {
        report.say(Tr::tr("No member's sheet has come back yet."));
    }
    for (const FittedFeature* fitted : results.scored()) {
        if (const Scorecard card(ratings, results, *fitted); !card.isEmpty()) {
            report.heading(displayName(fitted->feature));
            report.add(card.grid(casework));
            card.addAgreement(report);
        }
    }
    Report::Grid notes{{Tr::tr("Candidate"), Tr::tr("Member"), Tr::tr("Note")}};
    for (const Rating& each : ratings) {
        if (!each.note.isEmpty()) {
            notes.rows.append(
                {panelLabel(casework, results.items.at(indexOfItem(results.items, each.item))),
                 each.member, each.note});
        }
    }
    if (!notes.rows.isEmpty()) {
        report.add(notes);
    }
    return report;
}

} // namespace pairmark
