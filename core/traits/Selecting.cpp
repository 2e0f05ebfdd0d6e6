#include "core/traits/Selecting.h"

#include "core/base/Tr.h"
#include "core/judge/requests/Perplexity.h"
#include "core/stats/GreedySelection.h"

namespace pairmark {

void selectTraits(const Pipeline& scorer, const std::vector<Trait>& candidates,
                  const TraitValues& checks, const std::vector<Item>& items,
                  const TraitSettings& settings)
{
    stats::GreedyProblem problem{.textCount = int(items.size()),
                                 .wanted = settings.wanted,
                                 .isExhaustive = settings.isExhaustive};
    std::vector<Trait> common;
    for (std::size_t trait = 0; trait < candidates.size(); ++trait) {
        std::vector<int> texts;
        for (int item = 0; item < problem.textCount; ++item) {
            if (checks[trait][item] == 1) {
                texts.push_back(item);
            }
        }
        if (!texts.empty()
            && double(texts.size()) >= settings.minShare * problem.textCount - 1e-9) {
            common.push_back(candidates[trait]);
            problem.textsOf.push_back(std::move(texts));
        }
    }
    TraitSelection selection{scorer.judge().name, problem.textCount, int(common.size())};
    problem.perplexities = [&](const std::vector<stats::Description>& descriptions, int step) {
        scorer.monitor().throwIfCancelled();
        std::vector<DescribedText> texts;
        for (const auto& [text, traits] : descriptions) {
            texts.push_back({{}, items[text].judgedText().value_or(TextId{})});
            std::ranges::transform(traits, std::back_inserter(texts.back().statements),
                                   [&](int trait) { return common[trait].statement; });
        }
        const QString activity =
            Tr::tr("Selecting trait %1 of up to %2").arg(step + 1).arg(settings.wanted);
        std::vector<double> perplexities;
        for (const auto& [perplexity, tokens] :
             measureSurprise(scorer, activity, texts, settings.scoredWords)) {
            perplexities.push_back(perplexity);
            selection.scoredTokens += tokens;
        }
        return perplexities;
    };
    const auto [chosen, curve] = selectGreedily(problem);
    selection.baseline = curve.front();
    std::vector<Trait> selected;
    for (const int trait : chosen) {
        selected.push_back(common[trait]);
        selected.back().perplexity = curve[selected.size()];
    }
    storeSelection(scorer.project(), selection, common, selected);
}

} // namespace pairmark
