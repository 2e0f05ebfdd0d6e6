#include "core/project/Citations.h"

#include "core/project/Features.h"
#include "core/project/Query.h"
#include "core/project/Results.h"

namespace pairmark {

void addCitations(Project& project, ComparisonId comparison, const std::vector<Citation>& citations)
{
    for (int position = 0; const auto& [name, description, firstWins] : citations) {
        const QString folded = foldedName(name);
        Query(project,
              "INSERT OR IGNORE INTO wordings (folded_name, name, description) VALUES (?, ?, ?)",
              folded, name, description)
            .run();
        Query(project,
              "INSERT INTO citations SELECT ?, ?, id, ? FROM wordings WHERE folded_name = ?",
              comparison, position++, firstWins, folded)
            .run();
    }
}

std::vector<SortedCitation> readCitations(Project& project)
{
    std::vector<SortedCitation> citations;
    Query query(project,
                "SELECT comparison, is_sorted, feature, first_wins "
                "FROM citations JOIN wordings ON wordings.id = wording ORDER BY comparison");
    while (query.next()) {
        SortedCitation& row = citations.emplace_back();
        query.into(row.comparison, row.isSorted, row.feature, row.firstWins);
    }
    return citations;
}

bool hasUnsortedWordings(Project& project)
{
    return Query(project, "SELECT 1 FROM wordings WHERE NOT is_sorted").next()
           && !std::ranges::all_of(readWordings(project), &Wording::isSorted);
}

std::vector<Wording> readWordings(Project& project)
{
    std::vector<Wording> wordings;
    Query query(project, "SELECT w.id, name, description, is_sorted, feature, proposals, count(*) "
                         "FROM citations JOIN wordings AS w ON w.id = wording "
                         "JOIN counted_comparisons AS c ON c.id = comparison "
                         "GROUP BY w.id ORDER BY count(*) DESC, w.id");
    while (query.next()) {
        Wording& row = wordings.emplace_back();
        query.into(row.id, row.name, row.description, row.isSorted, row.feature, row.proposals,
                   row.timesCited);
    }
    return wordings;
}

void updateWording(Project& project, const Wording& wording)
{
    Query(project, "UPDATE wordings SET is_sorted = ?, feature = ?, proposals = ? WHERE id = ?",
          wording.isSorted, wording.feature, wording.proposals, wording.id)
        .run();
    discardFit(project);
}

void reopenLeftovers(Project& project)
{
    Query(project, "UPDATE wordings SET is_sorted = 0 WHERE feature IS NULL").run();
    discardFit(project);
}

} // namespace pairmark
