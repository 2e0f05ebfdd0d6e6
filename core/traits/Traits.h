#pragma once

#include "core/items/Items.h"

namespace pairmark {

enum class TraitId : qint64 {};
inline constexpr int maxStatementLength = 200;

/// A statement that is true or false of one text.
struct Trait {
    enum class Stage { Proposed, Candidate, Listed };

    TraitId id{};
    QString statement;
    Stage stage = Stage::Proposed;
    /// The mean perplexity once it was selected. Nothing for one that the user added.
    std::optional<double> perplexity;
    QString low; ///< What it is to have least of it.
    QString high;
};

/// The defaults are the paper's, where it has one.
struct TraitSettings {
    int wanted = 10;
    int sampleSize = 500; ///< Traits are found on at most this many items, and then checked on all.
    int contrasts = 5;
    int proposals = 5;  ///< For each item.
    int candidates = 0; ///< 0: as many as there are items in the sample.
    int perCall = 10;
    double minShare = 0.05;
    int scoredWords = 200;
    bool isExhaustive = false;
    QString where; ///< "COLUMN=VALUE", for just those items.
    int top = 0;   ///< For just that many of the best.

    QString embedder;       ///< A GGUF file, or a model at the judge's endpoint.
    QString scorer;         ///< A GGUF file, or a model at the next.
    QString scorerEndpoint; ///< Empty: the judge's.

    bool operator==(const TraitSettings&) const = default;
};

/// How the listed traits were selected.
struct TraitSelection {
    QString scorer;
    int items = 0;
    int candidates = 0;
    double baseline = 0; ///< The mean perplexity with no trait.
    qint64 scoredTokens = 0;
};

TraitSettings readTraitSettings(Project& project);
void writeTraitSettings(Project& project, const TraitSettings& settings);
std::optional<TraitSelection> readTraitSelection(Project& project);

/// Those that have reached the stage: the listed ones in their order, and then the rest.
std::vector<Trait> readTraits(Project& project, Trait::Stage stage);
/// Returns the one that has these words, give or take folding, adding it if there is none.
TraitId storeTrait(Project& project, const QString& statement);
void setExtremes(Project& project, const Trait& trait);

void storeProposal(Project& project, const Item& item, TraitId trait);
/// What was proposed for the item's present text.
std::vector<TraitId> readProposals(Project& project, const Item& item);

/// Replaces the last selection. Traits that the user added stay, after these.
void storeSelection(Project& project, const TraitSelection& selection,
                    const std::vector<Trait>& candidates, const std::vector<Trait>& selected);
/// Lists it after the others, unless it is listed already.
void listTrait(Project& project, TraitId id);
void unlistTrait(Project& project, TraitId id);

enum class Reading {
    Check, ///< 1 if the trait holds, otherwise 0.
    Rating ///< From 1 to 10.
};
inline constexpr qint8 notRead = -1;

/// One for each item, of its present text.
std::vector<qint8> readValues(Project& project, TraitId trait, Reading reading,
                              const std::vector<Item>& items);
void storeValue(Project& project, TraitId trait, Reading reading, const Item& item, int value);

} // namespace pairmark
