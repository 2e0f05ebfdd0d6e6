#include "core/stats/Random.h"
#include "tests/fuzz/Targets.h"
#include "tests/support/Workspace.h"

namespace pairmark::test {
namespace {

/// Moves pieces about more than it changes bytes, so that much of what it makes still parses.
QByteArray mutated(QByteArray input, stats::Random& random)
{
    for (int edits = 1 + random.below(3); edits > 0 && !input.isEmpty(); --edits) {
        const qsizetype at = random.below(input.size());
        const QByteArray piece = input.mid(random.below(input.size()), random.below(30));
        if (random.chance(0.5)) {
            input.replace(at, random.below(10), piece);
        } else {
            input[at] = char(random.chance(0.8) ? random.pick(std::string("0919-. \n"))
                                                : random.below(256));
        }
    }
    return input;
}

TEST(Parsers, GiveAResultOrARefusalForAnyMutationOfTheirInput)
{
    for (const FuzzTarget& target : fuzzTargets()) {
        SCOPED_TRACE(target.name);
        ASSERT_GT(target.parse(target.seed), 0);
        stats::Random random(1);
        int results = 0;
        for (int round = 0; round < 400; ++round) {
            const QByteArray input = mutated(target.seed, random);
            ASSERT_NO_THROW(results += errorOf([&] { target.parse(input); }) == "no error" ? 1 : 0)
                << input.toStdString();
        }
        EXPECT_GT(results, 5);
    }
}

} // namespace
} // namespace pairmark::test
