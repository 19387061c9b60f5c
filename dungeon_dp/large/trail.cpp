#include "dungeon_dp/large/trail.hpp"

#include <bit>
#include <cassert>
#include <cstring>

namespace cave {
namespace {

/// Eight bytes, each 0 or 1, as eight bits. The product adds up eight shifted copies of them, placed so
/// that byte k of the k-th copy lands on bit 56 + k.
std::uint8_t pack_eight(const std::uint8_t* flags) {
    constexpr std::uint64_t copies =
        std::endian::native == std::endian::little ? 0x0102040810204080U : 0x8040201008040201U;
    std::uint64_t word = 0;
    std::memcpy(&word, flags, sizeof word);
    return static_cast<std::uint8_t>(word * copies >> 56);
}

}  // namespace

Trail::Trail(const Header& header)
    : rows_(header.rows),
      row_bytes_((static_cast<std::size_t>(header.columns) + 7) / 8),
      from_right_(8 * row_bytes_) {
    bits_.reserve(static_cast<std::size_t>(rows_) * row_bytes_);
}

void Trail::keep_row() {
    bits_.resize(bits_.size() + row_bytes_);
    const std::uint8_t* flags = from_right_.data();
#pragma GCC unroll 8
    for (std::uint8_t& byte : std::span(bits_).last(row_bytes_)) {
        byte = pack_eight(flags);
        flags += 8;
    }
}

std::vector<shared::Cell> Trail::path(shared::Cell start, shared::Cell exit) const {
    assert(start.row >= exit.row && start.column >= exit.column);
    const int steps = start.row - exit.row + start.column - exit.column;
    std::vector<shared::Cell> cells(static_cast<std::size_t>(steps) + 1);
    shared::Cell cell = exit;
    for (std::size_t place = cells.size(); place-- > 0;) {
        cells[place] = cell;
        const std::size_t byte = static_cast<std::size_t>(rows_ - 1 - cell.row) * row_bytes_ +
                                 static_cast<std::size_t>(cell.column / 8);
        const bool from_right = (bits_[byte] >> cell.column % 8 & 1) != 0;
        ++(from_right ? cell.column : cell.row);
    }
    assert(cells.front() == start);
    return cells;
}

}  // namespace cave
