// Fits the weights by which blinding tells a writer's name from other words, and reports how they
// do on every fifth text when it is left out. TEXTS has the form that blinding.py describes.
//
// usage: pairmark-name-training TEXTS resources/name-weights.bin

#include "core/base/Application.h"
#include "core/base/Files.h"
#include "core/items/blinding/search/NameEvidence.h"

#include <QCoreApplication>

#include <cmath>
#include <iostream>
#include <numeric>
#include <print>
#include <ranges>

namespace {

using namespace pairmark;
using namespace pairmark::blinding;
using namespace Qt::StringLiterals;

struct Example {
    std::vector<quint32> evidence;
    bool isName = false;
    bool isFound = false;
    bool isHeldOut = false;
};

std::vector<Example> examplesIn(const QString& file)
{
    std::vector<Example> examples;
    const QStringList entries = file.split(u"=== FILE: "_s, Qt::SkipEmptyParts);
    for (const auto& [number, entry] : std::views::enumerate(entries)) {
        const QStringList names = foldedWords(entry.section(u'\n', 1, 1).section(u':', 1));
        const QString fileName = entry.section(u'\n', 0, 0).section(u'.', 0, 0);
        visitNameCandidates(entry.section(u'\n', 3).trimmed(), fileName,
                            [&](const NameCandidate& candidate) {
                                // Of what the rules take out, a teacher's name is no example of a
                                // word to keep.
                                if (const bool isName = names.contains(candidate.word);
                                    isName || !candidate.isFound) {
                                    examples.push_back({candidate.evidence, isName,
                                                        candidate.isFound, number % 5 == 0});
                                }
                            });
    }
    return examples;
}

double logitOf(const Example& example, const std::vector<double>& weights)
{
    return std::transform_reduce(example.evidence.begin(), example.evidence.end(), 0.0, std::plus(),
                                 [&](quint32 place) { return weights[place]; });
}

/// By AdaGrad on the whole gradient, with a normal prior on each weight.
std::vector<double> fit(const std::vector<Example>& examples)
{
    constexpr double priorVariance = 1;
    std::vector<double> weights(evidencePlaces);
    std::vector<double> squares(evidencePlaces, 1e-8);
    for (int round = 0; round < 600; ++round) {
        std::vector<double> gradient(evidencePlaces);
        for (const Example& example : examples) {
            const double error =
                1 / (1 + std::exp(-logitOf(example, weights))) - double(example.isName);
            std::ranges::for_each(example.evidence,
                                  [&](quint32 place) { gradient[place] += error; });
        }
        for (std::size_t place = 0; place < evidencePlaces; ++place) {
            const double slope = gradient[place] + weights[place] / priorVariance;
            squares[place] += slope * slope;
            weights[place] -= 0.3 * slope / std::sqrt(squares[place]);
        }
    }
    return weights;
}

void reportHeldOut(const std::vector<Example>& examples)
{
    const std::vector<double> weights =
        fit(examples | std::views::filter(std::not_fn(&Example::isHeldOut))
            | std::ranges::to<std::vector>());
    for (const double least : {-1.2, -0.6, 0.0, 0.6, 1.2}) {
        std::array<std::array<int, 2>, 2> counts{};
        for (const Example& example : examples) {
            counts[int(example.isName)][int(logitOf(example, weights) > least)] +=
                int(example.isHeldOut && !example.isFound);
        }
        std::println(
            "Above {:4}: {} of the {} name words that the rules miss, and {} of {} others.", least,
            counts[1][1], counts[1][0] + counts[1][1], counts[0][1], counts[0][0] + counts[0][1]);
    }
}

} // namespace

int main(int count, char** arguments)
try {
    const QCoreApplication application(count, arguments);
    setUpApplication();
    const QStringList paths = QCoreApplication::arguments();
    const std::vector<Example> examples = examplesIn(QString::fromUtf8(readFile(paths.value(1))));
    reportHeldOut(examples);
    QByteArray bytes;
    for (const double weight : fit(examples)) {
        bytes.append(char(std::clamp(qRound(weight * weightsPerLogit), -127, 127)));
    }
    writeFile(paths.value(2), bytes);
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
