#include "dungeon_dp/reader/cave_file.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <utility>

#include "dungeon_dp/reader/fields.hpp"
#include "dungeon_dp/reader/plain_row.hpp"
#include "dungeon_dp/reader/remarks.hpp"
#include "dungeon_dp/reader/vector_row.hpp"

namespace cave {
namespace {

constexpr const char* rock_advice =
    "; # may be rock or open a comment, so write X for rock, and put // before a comment";

void ignore_row(const RowInCave& /*place*/) {}

std::string counted(std::int64_t count, const std::string& noun) {
    return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

std::string size_in_words(const Header& header) {
    return counted(header.rows, "row") + " of " + counted(header.columns, "cell");
}

/// How to mend a line that was taken for a row and is none.
const char* remark_advice(std::string_view line) {
    return line.find('#') == std::string_view::npos ? "; if this line is a remark, put // before it"
                                                    : rock_advice;
}

/// Notes the line of the cave's only I or only F.
void note_mark(char mark, std::int64_t line, std::optional<std::int64_t>& first_line) {
    if (first_line)
        throw BadLine(std::string("a second ") + mark + "; the first is on line " +
                      std::to_string(*first_line));
    first_line = line;
}

}  // namespace

CaveFile::CaveFile(Source source) : source_(std::move(source)), top_(find_header(source_)) {
    if (!source_.is_whole()) sweep_down(ignore_row);
    if (source_.size() < std::int64_t{header().rows} * header().columns) {
        refuse_line(
            source_, top_.end.line,
            "the file is too short for the " + size_in_words(header()) + " of this header" + title_advice);
    }
}

void CaveFile::sweep(Order order, const Visitor& visit) {
    if (order == Order::top_down) {
        sweep_down(visit);
    } else {
        sweep_up(visit);
    }
}

void CaveFile::sweep_down(const Visitor& visit) {
    Lines lines(source_, top_.end, Order::top_down);
    try {
        lines.next();
        const bool has_exit = read_rows(lines, Order::top_down, visit);
        skip_notes(lines);
        if (!lines.at_end()) throw BadLine("an extra row: " + promise() + remark_advice(lines.raw()));
        if (!has_exit) refuse_line(source_, top_.end.line, "the cave has no exit F");
    } catch (const BadLine& fault) {
        refuse_line(source_, lines.place().line, fault.what());
    }
}

void CaveFile::sweep_up(const Visitor& visit) {
    try {
        Lines lines(source_, top_.end, Order::bottom_up);
        lines.next();
        skip_notes(lines);
        const bool has_exit = read_rows(lines, Order::bottom_up, visit);
        Row extra;
        while (!lines.at_end() && !read_row(lines, extra)) lines.skip();
        if (has_exit && lines.at_end()) return;
    } catch (const BadLine&) {
        // From below, neither a line's number is known nor whether an earlier line is wrong too.
    }
    sweep_down(ignore_row);  // names the first fault
    throw std::runtime_error(source_.name() + ": changed while it was being read");
}

/// Reads as many rows as the header promises, and tells whether they hold an F.
bool CaveFile::read_rows(Lines& lines, Order order, const Visitor& visit) {
    // A row is shown once the next has been read, so three are alive at a time.
    std::array<Row, 3> window;
    const auto row_at = [&](int count) { return &window[static_cast<std::size_t>(count) % window.size()]; };
    const auto show = [&](int count) {
        visit({order == Order::top_down ? count : header().rows - 1 - count, *row_at(count),
               count > 0 ? row_at(count - 1) : nullptr,
               count + 1 < header().rows ? row_at(count + 1) : nullptr});
    };
    std::optional<std::int64_t> entrance_line;
    std::optional<std::int64_t> exit_line;
    std::int64_t hash_line = 0;  // the last comment that a # opens, which may have been meant as a row
    for (int count = 0; count < header().rows; ++count) {
        Row& row = *row_at(count);
        for (; !lines.at_end() && !read_row(lines, row); lines.skip()) {
            if (first_field(lines.raw()).starts_with('#')) hash_line = lines.place().line;
        }
        if (lines.at_end()) {
            std::string fault =
                "rows are missing: the file ends after " + std::to_string(count) + ", but " + promise();
            if (hash_line > 0) fault += "; line " + std::to_string(hash_line) + " was skipped" + rock_advice;
            throw BadLine(fault);
        }
        if (row.entrance) note_mark('I', lines.place().line, entrance_line);
        if (row.exit) note_mark('F', lines.place().line, exit_line);
        if (count > 0) show(count - 1);
        lines.next();
    }
    show(header().rows - 1);
    return exit_line.has_value();
}

/// False if the line is a comment.
bool CaveFile::read_row(const Lines& lines, Row& row) {
    if (read_fast(lines.raw(), row)) return true;
    const std::string text = lines.text();
    const std::string_view cells = without_comment(text, columns());
    if (cells.empty()) return false;
    if (cells == lines.raw() || !read_fast(cells, row)) read_slowly(cells, row);
    return true;
}

bool CaveFile::read_fast(std::string_view line, Row& row) {
    return has_vector_reader() ? read_vector_row(line, columns(), row)
                               : word_reader_.read(line, columns(), row);
}

void CaveFile::read_slowly(std::string_view line, Row& row) const try {
    const std::size_t cells = read_plain_row(line, columns(), row);
    if (cells != columns()) {
        throw BadLine(std::string(cells < columns() ? "a short" : "a long") + " row: it has " +
                      counted(static_cast<std::int64_t>(cells), "cell") + ", but " + promise());
    }
} catch (const BadLine& fault) {
    const bool may_be_remark = line.find('#') != std::string_view::npos || is_note(line, columns());
    throw BadLine(fault.what() + std::string(may_be_remark ? remark_advice(line) : ""));
}

void CaveFile::skip_notes(Lines& lines) const {
    for (std::size_t notes = 0; !lines.at_end() && is_note(lines.text(), columns()); lines.skip()) {
        if (++notes > max_remarks) throw BadLine("more than 999 lines of notes below the rows");
    }
}

std::string CaveFile::promise() const {
    const std::string line = "line " + std::to_string(top_.end.line);
    const std::string advice = top_.has_note ? "; if " + line + " is a title, put // before it" : "";
    return "the header on " + line + " promises " + size_in_words(header()) + advice;
}

Cave read_cave(CaveFile& file, Hp starting_hp) {
    Cave cave;
    cave.hp = starting_hp;
    file.sweep(Order::top_down, [&](const RowInCave& place) {
        cave.gains.push_back(place.row.gains);
        if (place.row.entrance) cave.entrance = {place.index, *place.row.entrance};
        if (place.row.exit) cave.exit = {place.index, *place.row.exit};
    });
    return cave;
}

}  // namespace cave
