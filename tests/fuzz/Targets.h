#pragma once

#include <QByteArray>

#include <vector>

namespace pairmark::test {

/// One of Pairmark's parsers. libFuzzer and the property test both feed it mutations of the seed.
struct FuzzTarget {
    const char* name;
    QByteArray seed;
    /// Returns how much it read. It may throw an Error; any other exception is a bug.
    qsizetype (*parse)(const QByteArray& input);
};

const std::vector<FuzzTarget>& fuzzTargets();

} // namespace pairmark::test
