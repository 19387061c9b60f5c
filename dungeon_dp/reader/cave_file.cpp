#include "dungeon_dp/reader/cave_file.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "dungeon_dp/reader/comments.hpp"
#include "dungeon_dp/reader/fields.hpp"
#include "dungeon_dp/reader/plain_row.hpp"
#include "dungeon_dp/reader/vector_row.hpp"
#include "shared/program.hpp"

namespace cave {
namespace {

/// The bytes beyond which a line is looked into before it is held whole.
std::size_t roomy_row(const Header& header) {
    return 1'000'000 + 16 * static_cast<std::size_t>(header.columns);
}

void ignore_row(const RowInCave& /*place*/) {}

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
    const std::vector<Heading> headings = find_headings(source_);
    heading_ = headings.size() == 1 ? headings.front() : only_fit(headings);
    if (source_.is_pipe()) sweep_down(ignore_row);
    const auto cells = static_cast<std::uint64_t>(std::int64_t{header().rows} * header().columns);
    if (source_.code_units() < 2 * cells) report_first_fault();  // a cell takes a character and a separator
}

/// Reads the whole file under each of several headings, and returns the one that its rows fit.
Heading CaveFile::only_fit(const std::vector<Heading>& headings) {
    std::vector<Heading> fits;
    for (const Heading& heading : headings) {
        heading_ = heading;
        try {
            sweep_down(ignore_row);
            fits.push_back(heading);
        } catch (const shared::BadInput&) {  // then that line is a title or a row
        }
    }
    if (fits.size() == 1) return fits.front();
    if (fits.size() > 1) {
        refuse_line(source_, fits[0].line,
                    "this line or line " + std::to_string(fits[1].line) +
                        " may be the header; remove it, or leave only its three numbers");
    }
    // The fault is told for the last, unless that may be a row of an earlier one.
    heading_ = *std::find_if(headings.begin(), headings.end() - 1,
                             [](const Heading& heading) { return heading.header.columns == 3; });
    report_first_fault();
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
        for (std::int64_t count = 0; count < heading_.text_lines; ++count) lines.next();
        lines.watch(roomy_row(header()), [&](std::string_view start) { check_start_of_row(start); });
        const bool has_exit = read_rows(lines, lines.next(), Order::top_down, visit);
        if (const std::optional<std::string_view> extra = skip_notes(lines))
            throw BadLine("an extra row: " + promise(header().rows, "row") + rock_advice(*extra));
        if (!has_exit) refuse_line(source_, heading_.line, "the cave has no exit F");
    } catch (const BadLine& fault) {
        refuse_line(source_, lines.number(), fault.what());
    }
    is_checked_ = true;
}

void CaveFile::sweep_up(const Visitor& visit) {
    Lines lines(source_, Order::bottom_up);
    lines.watch(roomy_row(header()), [&](std::string_view /*end*/) {
        if (!is_checked_) sweep_down(ignore_row);
    });
    try {
        const bool has_exit = read_rows(lines, skip_notes(lines), Order::bottom_up, visit);
        // Above the first row there may be comments, and then there must be the heading and no more.
        std::optional<std::string_view> line = lines.next();
        while (line && without_comment(*line, columns()).empty()) line = lines.next();
        std::int64_t count = 0;
        for (; line && count <= heading_.text_lines; line = lines.next()) ++count;
        if (!has_exit || count != heading_.text_lines) report_first_fault();
    } catch (const BadLine&) {
        report_first_fault();
    }
}

/// Reads as many rows as the header promises, from `line` on, and tells whether they hold an F.
bool CaveFile::read_rows(Lines& lines, std::optional<std::string_view> line, Order order,
                         const Visitor& visit) {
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
    std::string doubt;  // about the last comment that a # opens, which may have been a row
    for (int count = 0; count < header().rows; ++count) {
        Row& row = *row_at(count);
        if (count > 0) line = lines.next();
        for (; line && !read_row(*line, row); line = lines.next()) {
            if (line->find('#') < line->find("//"))
                doubt = "; line " + std::to_string(lines.number()) + " was skipped" + rock_advice(*line);
        }
        if (!line) {
            throw BadLine("rows are missing: the file ends after " + std::to_string(count) + ", but " +
                          promise(header().rows, "row") + doubt);
        }
        if (row.entrance) note_mark('I', lines.number(), entrance_line);
        if (row.exit) note_mark('F', lines.number(), exit_line);
        if (count > 0) show(count - 1);
    }
    show(header().rows - 1);
    return exit_line.has_value();
}

/// False if the line is a comment.
bool CaveFile::read_row(std::string_view line, Row& row) {
    const auto read_fast = [&](std::string_view text) {
        return has_vector_reader() ? read_vector_row(text, columns(), row)
                                   : word_reader_.read(text, columns(), row);
    };
    if (read_fast(line)) return true;
    const std::string_view text = without_comment(line, columns());
    if (text.empty()) return false;
    if (text != line && read_fast(text)) return true;
    try {
        const std::size_t cells = read_plain_row(text, columns(), row);
        if (cells == columns()) return true;
        throw BadLine(std::string(cells < columns() ? "a short" : "a long") + " row: it has " +
                      counted(static_cast<std::int64_t>(cells), "cell") + ", but " +
                      promise(header().columns, "column"));
    } catch (const BadLine& fault) {
        throw BadLine(fault.what() + std::string(rock_advice(text)));
    }
}

/// Refuses a row whose start is enough to prove it wrong.
void CaveFile::check_start_of_row(std::string_view start) {
    // The last field may be cut short, which does no harm to a long one.
    if (const std::size_t gap = start.find_last_of(" \t,;"); gap + 16 > start.size())
        start = start.substr(0, gap);
    start = without_comment(start, columns());
    if (Row row; read_plain_row(start, columns(), row) > columns())
        throw BadLine("a long row: it has too many cells; " + promise(header().columns, "column"));
}

/// The next line that is not a note.
std::optional<std::string_view> CaveFile::skip_notes(Lines& lines) {
    int notes = 0;
    while (const std::optional<std::string_view> line = lines.next()) {
        if (!is_note(*line, columns())) return line;
        if (++notes > most_skipped_lines) throw BadLine("more than 999 lines of notes below the rows");
    }
    return std::nullopt;
}

/// From below, neither a line's number is known nor whether an earlier line is wrong too: read it again.
void CaveFile::report_first_fault() {
    sweep_down(ignore_row);
    throw std::runtime_error(source_.name() + ": changed while it was being read");
}

std::string CaveFile::promise(int count, const std::string& noun) const {
    return "the header on line " + std::to_string(heading_.line) + " promises " + counted(count, noun);
}

}  // namespace cave
