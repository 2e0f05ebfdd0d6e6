#include "core/rubric/features/Citations.h"

#include "core/base/Text.h"
#include "core/store/Query.h"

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
    Query query(project, "SELECT comparison, is_sorted, feature, first_wins != ifnull(is_reversed, "
                         "0) FROM citations "
                         "JOIN wordings ON wordings.id = citations.wording LEFT JOIN meanings "
                         "USING (wording) ORDER BY comparison");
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
    std::unordered_map<WordingId, std::vector<Meaning>> meanings;
    for (Query query(project, "SELECT wording, feature, is_reversed FROM meanings");
         query.next();) {
        meanings[query.get<WordingId>(0)].push_back({query.get<FeatureId>(1), query.get<bool>(2)});
    }
    std::vector<Wording> wordings;
    Query query(project,
                "SELECT id, name, description, is_sorted, proposals, times FROM wordings JOIN "
                "(SELECT wording, count(*) AS times FROM counted_comparisons AS c "
                "JOIN citations ON c.id = comparison GROUP BY wording) ON id = wording ORDER BY "
                "times DESC, id");
    while (query.next()) {
        Wording& row = wordings.emplace_back();
        query.into(row.id, row.name, row.description, row.isSorted, row.proposals, row.timesCited);
        row.meanings = std::move(meanings[row.id]);
    }
    return wordings;
}

void setMeanings(Project& project, WordingId wording, const std::vector<Meaning>& meanings)
{
    Query(project, "UPDATE wordings SET is_sorted = 1 WHERE id = ?", wording).run();
    Query(project, "DELETE FROM meanings WHERE wording = ?", wording).run();
    for (const auto& [feature, isReversed] : meanings) {
        Query(project, "INSERT INTO meanings VALUES (?, ?, ?)", wording, feature, isReversed).run();
    }
}

void setProposals(Project& project, WordingId wording, int proposals)
{
    Query(project, "UPDATE wordings SET proposals = ? WHERE id = ?", proposals, wording).run();
}

void reopenLeftovers(Project& project)
{
    Query(project,
          "UPDATE wordings SET is_sorted = 0 WHERE proposals < ? AND id NOT IN (SELECT wording "
          "FROM meanings)",
          placedByUser)
        .run();
}

bool hasDiscardedWordings(Project& project)
{
    return Query(project,
                 "SELECT 1 FROM wordings WHERE proposals = ? AND id NOT IN (SELECT wording FROM "
                 "meanings)",
                 placedByUser)
        .next();
}

void readWords(Project& project, std::vector<Wording>& wordings)
{
    for (Wording& wording : wordings) {
        if (Query query(project, "SELECT name, description FROM wordings WHERE id = ?", wording.id);
            query.next()) {
            query.into(wording.name, wording.description);
        }
    }
}

} // namespace pairmark
