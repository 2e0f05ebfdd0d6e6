#include "core/traits/Traits.h"

#include "core/base/Text.h"
#include "core/store/Query.h"
#include "core/store/StoredSetting.h"

namespace pairmark {
namespace {

/// Calls `visit` with each setting's stored name and its field.
void forEachTraitSetting(auto& settings, const auto& visit)
{
    visit("traits_wanted", settings.wanted);
    visit("traits_sample_size", settings.sampleSize);
    visit("traits_contrasts", settings.contrasts);
    visit("traits_proposals", settings.proposals);
    visit("traits_candidates", settings.candidates);
    visit("traits_per_call", settings.perCall);
    visit("traits_min_share", settings.minShare);
    visit("traits_scored_words", settings.scoredWords);
    visit("traits_is_exhaustive", settings.isExhaustive);
    visit("traits_where", settings.where);
    visit("traits_top", settings.top);
    visit("traits_embedder", settings.embedder);
    visit("traits_scorer", settings.scorer);
    visit("traits_scorer_endpoint", settings.scorerEndpoint);
}

} // namespace

TraitSettings readTraitSettings(Project& project)
{
    TraitSettings settings;
    forEachTraitSetting(settings,
                        [&](const char* name, auto& field) { readSetting(project, name, field); });
    return settings;
}

void writeTraitSettings(Project& project, const TraitSettings& settings)
{
    recordWork(project, [&] {
        forEachTraitSetting(settings, [&](const char* name, const auto& field) {
            writeSetting(project, name, field);
        });
    });
}

std::optional<TraitSelection> readTraitSelection(Project& project)
{
    Query query(project,
                "SELECT scorer, items, candidates, baseline, scored_tokens FROM trait_selection");
    if (!query.next()) {
        return std::nullopt;
    }
    TraitSelection selection;
    query.into(selection.scorer, selection.items, selection.candidates, selection.baseline,
               selection.scoredTokens);
    return selection;
}

std::vector<Trait> readTraits(Project& project, Trait::Stage stage)
{
    std::vector<Trait> traits;
    Query query(project,
                "SELECT id, statement, iif(position IS NULL, is_candidate, 2) AS stage, "
                "perplexity, low, high "
                "FROM traits WHERE stage >= ? ORDER BY position NULLS LAST, id",
                stage);
    while (query.next()) {
        Trait& trait = traits.emplace_back();
        query.into(trait.id, trait.statement, trait.stage, trait.perplexity, trait.low, trait.high);
    }
    return traits;
}

TraitId storeTrait(Project& project, const QString& statement)
{
    const QString words = statement.left(maxStatementLength);
    const QString key = foldedName(words.endsWith(u'.') ? words.chopped(1) : words);
    Query(project, "INSERT OR IGNORE INTO traits (folded, statement) VALUES (?, ?)", key, words)
        .run();
    return Query(project, "SELECT id FROM traits WHERE folded = ?", key)
        .first<TraitId>()
        .value_or(TraitId{});
}

void setExtremes(Project& project, const Trait& trait)
{
    Query(project, "UPDATE traits SET low = ?, high = ? WHERE id = ?", trait.low, trait.high,
          trait.id)
        .run();
}

void storeProposal(Project& project, const Item& item, TraitId trait)
{
    Query(project, "INSERT OR IGNORE INTO trait_proposals VALUES (?, ?, ?)", item.id,
          item.judgedText(), trait)
        .run();
}

std::vector<TraitId> readProposals(Project& project, const Item& item)
{
    return Query(project, "SELECT trait FROM trait_proposals WHERE item = ? AND text = ?", item.id,
                 item.judgedText())
        .all<TraitId>();
}

void storeSelection(Project& project, const TraitSelection& selection,
                    const std::vector<Trait>& candidates, const std::vector<Trait>& selected)
{
    recordWork(project, [&] {
        Query(project, "INSERT OR REPLACE INTO trait_selection VALUES (1, ?, ?, ?, ?, ?)",
              selection.scorer, selection.items, selection.candidates, selection.baseline,
              selection.scoredTokens)
            .run();
        Query(project, "UPDATE traits SET is_candidate = 0, position = iif(perplexity IS NULL, "
                       "position, NULL), perplexity = NULL")
            .run();
        for (const Trait& trait : candidates) {
            Query(project, "UPDATE traits SET is_candidate = 1 WHERE id = ?", trait.id).run();
        }
        for (auto position = -std::ssize(selected); const Trait& trait : selected) {
            Query(project, "UPDATE traits SET position = ?, perplexity = ? WHERE id = ?",
                  position++, trait.perplexity, trait.id)
                .run();
        }
    });
}

void listTrait(Project& project, TraitId id)
{
    Query(project,
          "UPDATE traits SET position = (SELECT max(0, ifnull(max(position), 0)) + 1 FROM traits) "
          "WHERE id = ? AND position IS NULL",
          id)
        .run();
}

void unlistTrait(Project& project, TraitId id)
{
    Query(project, "UPDATE traits SET position = NULL WHERE id = ?", id).run();
}

std::vector<qint8> readValues(Project& project, TraitId trait, Reading reading,
                              const std::vector<Item>& items)
{
    std::vector<qint8> values(items.size(), notRead);
    for (Query query(project,
                     "SELECT item, text, value FROM trait_values WHERE trait = ? AND is_rating = ?",
                     trait, reading);
         query.next();) {
        if (const int index = indexOfItem(items, query.get<ItemId>(0));
            index >= 0 && items[index].judgedText() == query.get<TextId>(1)) {
            values[index] = query.get<qint8>(2);
        }
    }
    return values;
}

void storeValue(Project& project, TraitId trait, Reading reading, const Item& item, int value)
{
    Query(project, "INSERT OR REPLACE INTO trait_values VALUES (?, ?, ?, ?, ?)", trait, reading,
          item.id, item.judgedText(), value)
        .run();
}

} // namespace pairmark
