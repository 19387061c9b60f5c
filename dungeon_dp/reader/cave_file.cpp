#include "dungeon_dp/reader/cave_file.hpp"

#include <array>
#include <utility>

#include "dungeon_dp/reader/fields.hpp"
#include "dungeon_dp/reader/header.hpp"
#include "dungeon_dp/reader/plain_row.hpp"
#include "dungeon_dp/reader/vector_row.hpp"
#include "shared/program.hpp"

namespace cave {
namespace {

std::string counted(std::int64_t count, const std::string& noun) {
    return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

/// Notes the line of the cave's only I or only F.
void note_mark(char mark, std::int64_t line, std::optional<std::int64_t>& first_line) {
    if (first_line)
        throw BadLine(std::string("a second ") + mark + "; the first is on line " +
                      std::to_string(*first_line));
    first_line = line;
}

}  // namespace

CaveFile::CaveFile(Source source) : source_(std::move(source)) {
    find_header();
    const auto cells = static_cast<std::uint64_t>(std::int64_t{header_.rows} * header_.columns);
    if (source_.code_units() < 2 * cells) report_first_fault();  // a cell takes a character and a separator
}

void CaveFile::find_header() {
    constexpr int longest_title = 1000;
    Lines lines(source_, Order::top_down);
    try {
        while (const std::optional<std::string_view> line = lines.next()) {
            const std::string_view text = tidied(*line, tidy_text_);
            if (text.empty()) continue;
            if (++heading_lines_ > longest_title) break;
            if (is_title(text)) continue;
            header_ = read_header(text);
            header_line_ = lines.number();
            return;
        }
    } catch (const BadLine& fault) {
        refuse(lines.number(), fault.what());
    }
    refuse(1, std::string(heading_lines_ == 0 ? "the file is empty" : "no header found") +
                  "; a cave opens with three whole numbers, 'rows columns HP'");
}

void CaveFile::sweep(Order order, const Visitor& visit) {
    if (order == Order::top_down) {
        sweep_down(visit);
    } else {
        sweep_up(visit);
    }
}

void CaveFile::sweep_down(const Visitor& visit) {
    Lines lines(source_, Order::top_down);
    try {
        skip_text_lines(lines, heading_lines_);
        const bool has_exit = read_rows(lines, Order::top_down, visit);
        if (skip_text_lines(lines, 1) > 0) throw BadLine("an extra row: " + promise(header_.rows, "row"));
        if (!has_exit) refuse(header_line_, "the cave has no exit F");
    } catch (const BadLine& fault) {
        refuse(lines.number(), fault.what());
    }
}

void CaveFile::sweep_up(const Visitor& visit) {
    Lines lines(source_, Order::bottom_up);
    try {
        const bool has_exit = read_rows(lines, Order::bottom_up, visit);
        if (!has_exit || skip_text_lines(lines, heading_lines_ + 1) != heading_lines_) report_first_fault();
    } catch (const BadLine&) {
        report_first_fault();
    }
}

/// Reads as many rows as the header promises, and tells whether they hold an F.
bool CaveFile::read_rows(Lines& lines, Order order, const Visitor& visit) {
    // A row is shown once the next has been read, so three are alive at a time.
    std::array<Row, 3> window;
    const auto row_at = [&](int count) { return &window[static_cast<std::size_t>(count) % window.size()]; };
    const auto show = [&](int count) {
        visit({order == Order::top_down ? count : header_.rows - 1 - count, *row_at(count),
               count > 0 ? row_at(count - 1) : nullptr,
               count + 1 < header_.rows ? row_at(count + 1) : nullptr});
    };
    std::optional<std::int64_t> entrance_line;
    std::optional<std::int64_t> exit_line;
    for (int count = 0; count < header_.rows; ++count) {
        Row& row = *row_at(count);
        if (!read_row(lines, row)) {
            throw BadLine("rows are missing: the file ends after " + std::to_string(count) + ", but " +
                          promise(header_.rows, "row"));
        }
        if (row.entrance) note_mark('I', lines.number(), entrance_line);
        if (row.exit) note_mark('F', lines.number(), exit_line);
        if (count > 0) show(count - 1);
    }
    show(header_.rows - 1);
    return exit_line.has_value();
}

/// Reads the next line that is not blank; false if there is none.
bool CaveFile::read_row(Lines& lines, Row& row) {
    const auto columns = static_cast<std::size_t>(header_.columns);
    while (const std::optional<std::string_view> line = lines.next()) {
        const std::string_view as_saved = trimmed(*line);
        if (read_vector_row(as_saved, columns, row, vector_text_)) return true;
        const std::string_view text = tidied(as_saved, tidy_text_);
        if (text.empty()) continue;
        if (text != as_saved && read_vector_row(text, columns, row, vector_text_)) return true;

        read_plain_row(text, row);
        if (row.gains.size() == columns) return true;
        throw BadLine(std::string(row.gains.size() < columns ? "a short" : "a long") + " row: it has " +
                      counted(std::ssize(row.gains), "cell") + ", but " + promise(header_.columns, "column"));
    }
    return false;
}

/// Skips up to `most` lines that are not blank, and tells how many there were.
std::int64_t CaveFile::skip_text_lines(Lines& lines, std::int64_t most) {
    std::int64_t skipped = 0;
    while (skipped < most) {
        const std::optional<std::string_view> line = lines.next();
        if (!line) break;
        if (!tidied(*line, tidy_text_).empty()) ++skipped;
    }
    return skipped;
}

/// From below, neither a line's number is known nor whether an earlier line is wrong too: read it again.
void CaveFile::report_first_fault() {
    sweep_down([](const RowInCave&) {});
    throw std::runtime_error(source_.name() + ": changed while it was being read");
}

std::string CaveFile::promise(int count, const std::string& noun) const {
    return "the header on line " + std::to_string(header_line_) + " promises " + counted(count, noun);
}

void CaveFile::refuse(std::int64_t line, const std::string& cause) const {
    throw shared::BadInput(source_.name() + ":" + std::to_string(line) + ": " + cause);
}

}  // namespace cave
