#include "micromouse/referee/maze_file.hpp"

#include <algorithm>
#include <charconv>

#include "micromouse/referee/escape.hpp"
#include "micromouse/referee/formats/drawing.hpp"
#include "micromouse/referee/formats/wall_table.hpp"
#include "micromouse/referee/generate.hpp"
#include "shared/files.hpp"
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

std::string place_of(Cell cell) {
    return "row " + std::to_string(cell.row) + ", column " + std::to_string(cell.column);
}

void check_inside(const Maze& maze, Cell cell, const std::string& what) {
    if (maze.contains(cell)) return;
    throw MazeFault(what + " at " + place_of(cell) + " is outside the maze, which ends at " +
                    place_of({maze.rows() - 1, maze.columns() - 1}));
}

std::vector<Cell> centre_cells(const Maze& maze) {
    std::vector<Cell> cells;
    for (int row = (maze.rows() - 1) / 2; row <= maze.rows() / 2; ++row) {
        for (int column = (maze.columns() - 1) / 2; column <= maze.columns() / 2; ++column) {
            cells.push_back({row, column});
        }
    }
    return cells;
}

/// The goal that is nearest to the start by path; on a tie, the first.
Cell nearest_goal(const Maze& maze, std::vector<Cell> goals) {
    const Cell start = maze.start.cell;
    std::erase(goals, start);
    if (goals.empty()) throw MazeFault("the start and the goal are one cell, at " + place_of(start));
    const Cell first = goals.front();
    const shared::Grid<int> lengths = path_lengths(maze, start);
    std::erase_if(goals, [&](Cell goal) { return lengths[goal] == unreachable; });
    if (goals.empty()) {
        throw MazeFault("the goal at " + place_of(first) +
                        " is unreachable: walls cut it off from the start at " + place_of(start));
    }
    return *std::min_element(goals.begin(), goals.end(),
                             [&](Cell a, Cell b) { return lengths[a] < lengths[b]; });
}

Maze settle(Sketch sketch, const Overrides& overrides) {
    Maze maze = std::move(sketch.walls);
    const Pose marked = sketch.start.value_or(Pose{{maze.rows() - 1, 0}, Direction::north});
    maze.start = {overrides.start.value_or(marked.cell), overrides.heading.value_or(marked.heading)};
    check_inside(maze, maze.start.cell, "the start");
    if (overrides.goal) {
        check_inside(maze, *overrides.goal, "the goal");
        sketch.goals = {*overrides.goal};
    }
    maze.goal = nearest_goal(maze, sketch.goals.empty() ? centre_cells(maze) : sketch.goals);
    return maze;
}

std::optional<Maze> from_suite(const std::string& name) {
    int number = -1;
    std::from_chars(name.data() + (name.rfind(':') + 1), name.data() + name.size(), number);
    for (const Family& family : families()) {
        if (number >= 0 && name == suite_name(family.name, number)) {
            return suite_maze(family, static_cast<std::uint64_t>(number));
        }
    }
    return std::nullopt;
}

}  // namespace

Maze parse_maze(std::string_view bytes, const std::string& name, const Overrides& overrides) {
    try {
        return settle(read_any_format(bytes), overrides);
    } catch (const MazeFault& fault) {
        throw shared::BadInput(printable(name) + fault.what());
    }
}

Maze load_maze(const std::string& name, const Overrides& overrides) {
    const std::optional<Maze> generated = from_suite(name);
    return parse_maze(generated ? draw_maze(*generated) : shared::read_file(name), name, overrides);
}

std::string suite_name(std::string_view family, int number) {
    return "suite:" + std::string(family) + ":" + std::to_string(number);
}

std::string draw_maze(const Maze& maze) {
    return write_drawing(maze, maze.start);
}

}  // namespace micromouse
