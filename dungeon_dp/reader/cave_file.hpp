// A cave file, checked in full and handed over row by row, in either order, without being held in memory.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

#include "dungeon_dp/cave.hpp"
#include "dungeon_dp/reader/header.hpp"
#include "dungeon_dp/reader/lines.hpp"
#include "dungeon_dp/reader/source.hpp"
#include "dungeon_dp/reader/word_row.hpp"

namespace cave {

/// Every fault is a BadInput that names the first bad line, as `file:line: cause`.
class CaveFile {
public:
    using Visitor = std::function<void(const RowInCave&)>;

    /// Reads the header, and makes sure that the file is long enough for the cells that it promises.
    /// A pipe is checked as it arrives, so that an endless one is dropped at its first bad line.
    explicit CaveFile(Source source);

    const Header& header() const { return top_.header; }

    /// Shows `visit` every row. A fault may come to light after any number of them. O(file size).
    void sweep(Order order, const Visitor& visit);

private:
    void sweep_down(const Visitor& visit);
    void sweep_up(const Visitor& visit);
    bool read_rows(Lines& lines, Order order, const Visitor& visit);
    bool read_row(const Lines& lines, Row& row);
    bool read_fast(std::string_view line, Row& row);
    void read_slowly(std::string_view line, Row& row) const;
    void skip_notes(Lines& lines) const;
    std::size_t columns() const { return static_cast<std::size_t>(header().columns); }
    std::string promise() const;

    Source source_;
    HeaderLine top_;
    WordReader word_reader_;
};

/// The whole cave, for the textbook's solver.
Cave read_cave(CaveFile& file, Hp starting_hp);

}  // namespace cave
