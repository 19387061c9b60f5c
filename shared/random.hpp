// Seeded random numbers (SplitMix64). The standard distributions differ between libraries; these do not.
#pragma once

#include <cassert>
#include <cstdint>

namespace shared {

class Random {
public:
    explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

    constexpr std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9e3779b97f4a7c15U;
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
        return bits ^ (bits >> 31);
    }

    /// One of 0 to count - 1. Requires count >= 1. The bias is below 2^-32.
    constexpr int below(int count) {
        assert(count >= 1);
        return static_cast<int>(next() % static_cast<std::uint64_t>(count));
    }

private:
    std::uint64_t state_;
};

}  // namespace shared
