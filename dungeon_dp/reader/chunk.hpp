// What the two fast readers share: a line seen 64 bytes at a time, with a bit for each byte.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include "dungeon_dp/reader/fields.hpp"

namespace cave {

using Mask = std::uint64_t;

/// The bytes that follow one of `kind`, given that kind in the 64 bytes before.
constexpr Mask after(Mask kind, Mask before) {
    return kind << 1 | before >> 63;
}

/// The line is taken to have a separator at each end, so that every cell lies between two.
class Chunks {
public:
    explicit Chunks(std::string_view line) : line_(line) {
        std::size_t at = 0;
        while (at < line.size() && is_separator(line[at])) ++at;
        while (at < line.size() && !is_separator(line[at])) ++at;
        if (at < line.size()) separator_ = line[at];
        pad(0, first_);
        if (line.size() >= 64) pad(line.size() / 64 * 64, last_);
    }

    /// What follows the first cell, and must follow the others.
    char separator() const { return separator_; }

    /// The 64 bytes from `place`, and the 8 before them. Only the line's ends are copies.
    const char* at(std::size_t place) const {
        if (place == 0) return &first_[8];
        return line_.size() - place < 64 ? &last_[8] : line_.data() + place;
    }

private:
    using Copy = std::array<char, 8 + 64>;

    void pad(std::size_t place, Copy& copy) const {
        copy.fill(' ');
        copy[7] = separator_;
        const std::size_t before = place > 0 ? 8 : 0;
        line_.copy(&copy[8 - before], before + 64, place - before);
        if (line_.size() - place < 64) copy[8 + line_.size() - place] = separator_;
    }

    std::string_view line_;
    char separator_ = ' ';
    Copy first_{};
    Copy last_{};
};

}  // namespace cave
