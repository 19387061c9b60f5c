// A cave file, checked in full and handed over row by row, in either order, without being held in memory.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "dungeon_dp/cave.hpp"
#include "dungeon_dp/reader/lines.hpp"
#include "dungeon_dp/reader/source.hpp"

namespace cave {

/// Every fault is a BadInput that names the first bad line, as `file:line: cause`.
class CaveFile {
public:
    using Visitor = std::function<void(const RowInCave&)>;

    /// Reads the header, and makes sure that the file is long enough for the cells that it promises.
    explicit CaveFile(Source source);

    const Header& header() const { return header_; }

    /// Shows `visit` every row. A fault may come to light after any number of them. O(file size).
    void sweep(Order order, const Visitor& visit);

private:
    void find_header();
    void sweep_down(const Visitor& visit);
    void sweep_up(const Visitor& visit);
    bool read_rows(Lines& lines, Order order, const Visitor& visit);
    bool read_row(Lines& lines, Row& row);
    std::int64_t skip_text_lines(Lines& lines, std::int64_t most);
    [[noreturn]] void report_first_fault();
    std::string promise(int count, const std::string& noun) const;
    [[noreturn]] void refuse(std::int64_t line, const std::string& cause) const;

    Source source_;
    Header header_;
    std::int64_t header_line_ = 0;
    std::int64_t heading_lines_ = 0;  // the header and the title's lines, blank ones not counted
    std::string tidy_text_;
    std::string vector_text_;
};

}  // namespace cave
