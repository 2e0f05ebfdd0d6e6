#include "core/stats/GreedySelection.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace pairmark::stats {
namespace {

/// In SDs of a candidate's estimated gain.
constexpr double optimism = 0.8;
/// What a trial is still worth for each trait that has joined the text's description since.
constexpr double fading = 0.3;
/// The trials that the usual gain is worth, as a prior for one candidate's.
constexpr double priorTrials = 1.5;

struct TextTrial {
    int text = 0;
    int depth = -1; ///< How many traits the text had when it was tried. -1 if it never was.
    double perplexity = 0;
    double saving = 0; ///< As a share of the text's perplexity then.
};

/// The savings that have been seen at one depth.
struct Usual {
    double count = 0;
    double sum = 0;
    double squares = 0;

    double mean() const { return sum / count; }
    double variance() const { return (squares - sum * mean()) / count + 1e-4 / count; }
};

class Race {
public:
    explicit Race(const GreedyProblem& problem)
        : m_problem(problem)
        , m_described(problem.textCount)
    {
        for (int text = 0; Description& each : m_described) {
            each.text = text++;
        }
        m_current = problem.perplexities(m_described, 0);
        for (int candidate = 0; const std::vector<int>& texts : problem.textsOf) {
            std::ranges::transform(texts, std::back_inserter(m_trials[candidate++]),
                                   [](int text) { return TextTrial{text}; });
        }
    }

    GreedyChoice run()
    {
        m_choice.curve.push_back(meanPerplexity());
        if (!m_problem.isExhaustive) {
            tryOn(remaining(), [](std::size_t) { return 1; });
        }
        while (std::ssize(m_choice.chosen) < m_problem.wanted && !m_trials.empty()) {
            const int winner = findWinner();
            if (hopeFor(winner) <= 0) {
                break;
            }
            for (const TextTrial& trial : m_trials[winner]) {
                m_current[trial.text] = trial.perplexity;
                m_described[trial.text].candidates.push_back(winner);
            }
            m_trials.erase(winner);
            m_choice.chosen.push_back(winner);
            m_choice.curve.push_back(meanPerplexity());
        }
        return m_choice;
    }

private:
    double meanPerplexity() const
    {
        return std::reduce(m_current.begin(), m_current.end()) / m_problem.textCount;
    }
    int depthOf(int text) const { return int(m_described[text].candidates.size()); }
    bool isFresh(const TextTrial& trial) const { return trial.depth == depthOf(trial.text); }

    std::vector<int> remaining() const
    {
        std::vector<int> candidates;
        candidates.reserve(m_trials.size());
        for (const auto& [candidate, trials] : m_trials) {
            candidates.push_back(candidate);
        }
        return candidates;
    }

    const Usual& usualAt(int depth) const { return std::prev(m_usual.upper_bound(depth))->second; }

    /// Tries each on the texts with most to gain, of those whose trial is missing or out of date.
    void tryOn(const std::vector<int>& candidates,
               const std::function<std::size_t(std::size_t texts)>& howMany)
    {
        std::vector<Description> descriptions;
        std::vector<TextTrial*> asked;
        for (const int candidate : candidates) {
            std::vector<TextTrial>& trials = m_trials[candidate];
            std::ranges::stable_sort(trials, {}, [&](const TextTrial& trial) {
                return std::pair(isFresh(trial), -m_current[trial.text]);
            });
            for (std::size_t index = 0;
                 index < std::min(howMany(trials.size()), trials.size()) && !isFresh(trials[index]);
                 ++index) {
                descriptions.emplace_back(m_described[trials[index].text])
                    .candidates.push_back(candidate);
                asked.push_back(&trials[index]);
            }
        }
        for (auto trial = asked.begin(); const double perplexity : m_problem.perplexities(
                                             descriptions, int(m_choice.chosen.size()))) {
            const int text = (*trial)->text;
            const double saving = 1 - perplexity / m_current[text];
            **trial++ = {text, depthOf(text), perplexity, saving};
            Usual& usual = m_usual[depthOf(text)];
            usual = {usual.count + 1, usual.sum + saving, usual.squares + saving * saving};
        }
    }

    /// An optimistic estimate of the fall in the sum of the perplexities: exact once all its trials
    /// are fresh. A saving is taken to be the usual one at that depth, plus the candidate's own
    /// level, plus noise.
    double hopeFor(int candidate) const
    {
        double gain = 0;
        double untried = 0; // This and the next are weighted by the SD of a saving.
        double untriedSquares = 0;
        double evidence = priorTrials;
        double level = 0;
        for (const TextTrial& trial : m_trials.at(candidate)) {
            if (trial.depth >= 0) {
                const Usual& then = usualAt(trial.depth);
                const double worth = std::pow(fading, depthOf(trial.text) - trial.depth);
                evidence += worth;
                level += worth * (trial.saving - then.mean()) / std::sqrt(then.variance());
            }
            if (isFresh(trial)) {
                gain += m_current[trial.text] - trial.perplexity;
            } else {
                const Usual& now = usualAt(depthOf(trial.text));
                const double stake = m_current[trial.text] * std::sqrt(now.variance());
                gain += m_current[trial.text] * now.mean();
                untried += stake;
                untriedSquares += stake * stake;
            }
        }
        return gain + untried * level / evidence
               + optimism * std::sqrt(untriedSquares + untried * untried / evidence);
    }

    int findWinner()
    {
        if (m_problem.isExhaustive) {
            tryOn(remaining(), [](std::size_t texts) { return texts; });
        }
        while (true) {
            std::vector<std::pair<double, int>> hopes;
            for (const int candidate : remaining()) {
                hopes.emplace_back(-hopeFor(candidate), candidate);
            }
            std::ranges::sort(hopes);
            if (std::ranges::all_of(m_trials[hopes.front().second],
                                    std::bind_front(&Race::isFresh, this))) {
                return hopes.front().second;
            }
            // Among many candidates several lead together, so that a server has work for all its
            // places.
            std::vector<int> leaders(1 + hopes.size() / 50);
            std::transform(hopes.begin(), hopes.begin() + std::ssize(leaders), leaders.begin(),
                           [](const auto& hope) { return hope.second; });
            tryOn(leaders, [](std::size_t texts) { return 1 + texts / 24; });
        }
    }

    const GreedyProblem& m_problem;
    std::vector<Description> m_described;
    std::vector<double> m_current;
    std::map<int, std::vector<TextTrial>> m_trials; ///< Of the candidates that are not chosen yet.
    std::map<int, Usual> m_usual;                   ///< By depth.
    GreedyChoice m_choice;
};

} // namespace

GreedyChoice selectGreedily(const GreedyProblem& problem)
{
    return Race(problem).run();
}

} // namespace pairmark::stats
