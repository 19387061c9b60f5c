// The way back: one bit for each cell, which says whether it is best entered from the right or from below.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "dungeon_dp/cave.hpp"
#include "shared/cell.hpp"

namespace cave {

class Trail {
public:
    explicit Trail(const Header& header);

    /// Where a row's sides are to be written, a byte (0 or 1) for each column.
    std::span<std::uint8_t> from_right() { return from_right_; }

    /// Packs from_right() into bits. Rows come from the bottom up. O(columns).
    void keep_row();

    /// The cells from `start` to `exit`. Requires that the bits lead from `exit` back to `start`.
    std::vector<shared::Cell> path(shared::Cell start, shared::Cell exit) const;

private:
    int rows_;
    std::size_t row_bytes_;
    std::vector<std::uint8_t> from_right_;
    std::vector<std::uint8_t> bits_;
};

}  // namespace cave
