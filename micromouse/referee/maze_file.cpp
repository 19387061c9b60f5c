#include "micromouse/referee/maze_file.hpp"

#include <algorithm>
#include <filesystem>

#include "micromouse/referee/formats/c_array.hpp"
#include "micromouse/referee/formats/drawing.hpp"
#include "micromouse/referee/formats/wall_table.hpp"
#include "micromouse/referee/generators/suite.hpp"
#include "shared/files.hpp"
#include "shared/program.hpp"
#include "shared/text.hpp"

namespace micromouse {
namespace {

std::vector<Line> written_lines(std::string_view text) {
    std::vector<Line> lines;
    std::size_t number = 0;
    for (const std::string_view raw : shared::split_lines(text)) {
        ++number;
        std::u32string line = shared::characters(raw);
        std::erase_if(line, shared::is_zero_width);
        std::replace_if(
            line.begin(), line.end(), [](char32_t code) { return code != '\t' && shared::is_blank(code); },
            U' ');
        const std::size_t first = line.find_first_not_of(U" \t");
        if (first == std::u32string::npos) continue;
        const bool after_blank = !lines.empty() && lines.back().number + 1 < number;
        lines.push_back(
            {number, first, line.substr(first, line.find_last_not_of(U" \t") + 1 - first), after_blank});
    }
    return lines;
}

/// The maze that the notes of a num file draw, if they do.
std::optional<Sketch> drawn_in_notes(std::vector<Line> lines) try {
    std::erase_if(lines, [](const Line& line) { return line.is_comment() || is_num_cell(line); });
    const std::optional<Frame> frame = find_frame(std::move(lines));
    return frame ? std::optional(read_drawing(*frame)) : std::nullopt;
} catch (const MazeFault&) {
    return std::nullopt;
}

/// A drawing of the same maze gives a table its start and its goal.
Sketch read_table(const std::vector<Line>& lines) {
    const Sketch table = read_num(lines);
    Sketch drawing = drawn_in_notes(lines).value_or(table);
    if (drawing.walls == table.walls) return drawing;
    throw MazeFault("the drawing and the table are two mazes; give each a file of its own");
}

std::string not_a_maze(std::string_view opening) {
    return "not a maze: it opens with " + shared::quoted(opening) +
           "; the referee reads wide (+---+), narrow (+-+) and block (###) drawings, mms map and num files, "
           ".maz files and C arrays";
}

Sketch read_any_format(std::string_view bytes) {
    if (looks_like_maz(bytes)) return read_maz(bytes);
    const std::string text = shared::to_utf8(bytes);
    const bool is_binary = std::count(text.begin(), text.end(), '\0') > 2;  // a comment may hold a stray one
    if (is_binary) throw MazeFault(not_a_maze(bytes));
    std::vector<Line> lines = written_lines(text);
    if (lines.empty()) throw MazeFault("not a maze: the file is empty");
    if (const std::optional<std::string> array = bytes_of_c_array(lines)) return read_maz(*array);

    const auto cells = std::count_if(lines.begin(), lines.end(), is_num_cell);
    if (cells > 1) return read_table(lines);
    if (const std::optional<Frame> frame = find_frame(lines)) return read_drawing(*frame);
    if (cells > 0) return read_num(lines);
    const auto first = std::find_if(lines.begin(), lines.end(),
                                    [](const Line& line) { return !line.text.starts_with(U"# "); });
    if (first == lines.end()) throw MazeFault("not a maze: it holds only comments");
    throw MazeFault(*first, not_a_maze(printable(first->text)));
}

shared::BadInput named(const std::string& name, const MazeFault& fault) {
    return shared::BadInput{printable(name + fault.what())};
}

}  // namespace

Maze parse_maze(std::string_view bytes, const std::string& name, const Overrides& overrides) try {
    return settle(read_any_format(bytes), overrides);
} catch (const MazeFault& fault) {
    throw named(name, fault);
}

Maze load_maze(const std::string& name, const Overrides& overrides) try {
    if (const auto [family, number] = parse_suite_name(name); family != nullptr && number) {
        const Maze maze = suite_maze(*family, static_cast<std::uint64_t>(*number));
        return settle({maze, maze.start, {maze.goal}}, overrides);
    }
    if (std::error_code ignored; name.starts_with(suite_prefix) && !std::filesystem::exists(name, ignored)) {
        const std::string rest = name.substr(suite_prefix.size());
        const Family& family = family_named(rest.substr(0, rest.find(':')));
        throw MazeFault("name one maze of the family by its number, as in " + suite_name(family.name, 0));
    }
    return parse_maze(shared::read_file(name, max_maze_bytes), name, overrides);
} catch (const MazeFault& fault) {
    throw named(name, fault);
}

std::string suite_name(std::string_view family, int number) {
    return std::string(suite_prefix).append(family) + ":" + std::to_string(number);
}

std::string draw_maze(const Maze& maze) {
    return write_drawing(maze, maze.start);
}

}  // namespace micromouse
