// A cave file, checked in full and handed over row by row, in either order, without being held in memory.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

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
    /// A long pipe is checked in full as it arrives, so that none of it is kept beyond a fault.
    explicit CaveFile(Source source);

    const Header& header() const { return heading_.header; }

    /// Shows `visit` every row. A fault may come to light after any number of them. O(file size).
    void sweep(Order order, const Visitor& visit);

private:
    Heading only_fit(const std::vector<Heading>& headings);
    void sweep_down(const Visitor& visit);
    void sweep_up(const Visitor& visit);
    bool read_rows(Lines& lines, std::optional<std::string_view> line, Order order, const Visitor& visit);
    bool read_row(std::string_view line, Row& row);
    void check_start_of_row(std::string_view start);
    std::optional<std::string_view> skip_notes(Lines& lines);
    [[noreturn]] void report_first_fault();
    std::size_t columns() const { return static_cast<std::size_t>(header().columns); }
    std::string promise(int count, const std::string& noun) const;

    Source source_;
    Heading heading_;
    bool is_checked_ = false;  // a sweep from the top has found no fault
    WordReader word_reader_;
};

}  // namespace cave
