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
    }

    /// What follows the first cell, and must follow the others.
    char separator() const { return separator_; }

    /// The 64 bytes from `place`, and the 8 before them. Only the line's ends are copied.
    const char* at(std::size_t place) {
        const std::size_t left = line_.size() - place;
        if (place > 0 && left >= 64) return line_.data() + place;
        spare_.fill(' ');
        spare_[7] = separator_;
        const std::size_t before = place > 0 ? 8 : 0;
        line_.copy(&spare_[8 - before], before + 64, place - before);
        if (left < 64) spare_[8 + left] = separator_;
        return &spare_[8];
    }

private:
    std::string_view line_;
    char separator_ = ' ';
    std::array<char, 8 + 64> spare_{};
};

}  // namespace cave
