#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>
#include <random>
#include <vector>

namespace pairmark::stats {

/// Seeded randomness that is the same everywhere. The standard fixes its engines but not its
/// distributions, and a project must plan the same pairs on every platform.
class Random {
public:
    explicit Random(std::uint64_t seed)
        : m_engine(seed)
    {}

    /// In [0, 1).
    double uniform() { return double(m_engine() >> 11U) * 0x1p-53; }
    bool chance(double probability) { return uniform() < probability; }
    /// In [0, count).
    int below(std::size_t count) { return int(m_engine() % count); }

    double normal()
    {
        const double radius = std::sqrt(-2 * std::log(1 - uniform()));
        return radius * std::cos(2 * std::numbers::pi * uniform());
    }

    template <typename List>
    decltype(auto) pick(const List& list)
    {
        return list[below(list.size())];
    }

    template <typename T>
    void shuffle(std::vector<T>& values)
    {
        for (std::size_t size = values.size(); size > 1; --size) {
            std::swap(values[size - 1], values[below(size)]);
        }
    }

private:
    std::mt19937_64 m_engine;
};

} // namespace pairmark::stats
