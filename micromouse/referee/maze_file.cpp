#include "micromouse/referee/maze_file.hpp"

#include <algorithm>

#include "micromouse/referee/formats/c_array.hpp"
#include "micromouse/referee/formats/drawing.hpp"
#include "micromouse/referee/formats/foreign.hpp"
#include "micromouse/referee/formats/wall_table.hpp"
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
        lines.push_back({number, first, line.substr(first, line.find_last_not_of(U" \t") + 1 - first)});
    }
    return lines;
}

Sketch read_any_format(std::string_view bytes) {
    if (looks_like_maz(bytes)) return read_maz(bytes);
    const std::string text = shared::to_utf8(bytes);
    const bool is_binary = std::count(text.begin(), text.end(), '\0') > 2;  // a comment may hold a stray one
    if (is_binary) throw MazeFault(foreign_format(bytes, text));
    std::vector<Line> lines = written_lines(text);
    if (lines.empty()) throw MazeFault("not a maze: the file is empty");
    if (const std::optional<std::string> array = bytes_of_c_array(lines)) return read_maz(*array);

    // A few lines of a num file may pass for a drawing, and the other way round.
    const auto sample = std::span(lines).first(std::min<std::size_t>(lines.size(), 100));
    if (2 * count_entries(sample) > sample.size()) return read_num(lines);
    if (std::optional<Frame> frame = take_frame(lines)) return read_drawing(std::move(*frame));
    if (count_entries(lines) > 0) return read_num(lines);
    if (lines.empty()) throw MazeFault("not a maze: it holds only comments");
    throw MazeFault(lines[0], foreign_format(bytes, text));
}

}  // namespace

Maze parse_maze(std::string_view bytes, const std::string& name, const Overrides& overrides) {
    try {
        return settle(read_any_format(bytes), name, overrides);
    } catch (const MazeFault& fault) {
        throw fault.in(name);
    }
}

std::string draw_maze(const Maze& maze) {
    return write_drawing(maze, maze.start);
}

}  // namespace micromouse
