#include "micromouse/referee/maze_file.hpp"

#include <algorithm>

#include "micromouse/referee/formats/drawing.hpp"
#include "micromouse/referee/formats/wall_table.hpp"
#include "micromouse/referee/text/escape.hpp"
#include "shared/text.hpp"

namespace micromouse {
namespace {

std::vector<Line> written_lines(std::string_view bytes) {
    constexpr std::u32string_view blanks = U" \t\f\x1A";  // the last ends a DOS file
    const std::string text = shared::to_utf8(bytes);
    std::vector<Line> lines;
    std::size_t number = 0;
    for (const std::string_view raw : shared::split_lines(text)) {
        ++number;
        std::u32string line = characters(raw);
        std::replace(line.begin(), line.end(), U'\u00A0', U' ');  // a no-break space, from a web page
        const std::size_t first = line.find_first_not_of(blanks);
        if (first == std::u32string::npos) continue;
        lines.push_back({number, first, line.substr(first, line.find_last_not_of(blanks) + 1 - first)});
    }
    return lines;
}

Sketch read_any_format(std::string_view bytes) {
    if (looks_like_maz(bytes)) return read_maz(bytes);
    std::vector<Line> lines = written_lines(bytes);
    if (lines.empty()) throw MazeFault("not a maze: the file is empty");
    return looks_like_num(lines) ? read_num(lines) : read_drawing(std::move(lines));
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
