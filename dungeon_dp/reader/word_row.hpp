// A row read a 64-bit word at a time, on any processor. A cave spells the same few cells over and over,
// so each spelling is converted once and from then on looked up: memoisation.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "dungeon_dp/cave.hpp"

namespace cave {

class WordReader {
public:
    /// Reads a trimmed line of exactly `columns` numbers or rocks, just as read_plain_row would. For any
    /// other line, right or wrong, it returns false and leaves `row` in no particular state. O(length).
    bool read(std::string_view line, std::size_t columns, Row& row);

private:
    struct Known {
        std::uint64_t spelling = 0;  // the cell and the gap before it
        Hp gain = 0;
    };
    std::vector<Known> known_;  // a hash table, in which a new spelling replaces the old
};

}  // namespace cave
