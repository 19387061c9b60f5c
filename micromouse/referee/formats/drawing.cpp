#include "micromouse/referee/formats/drawing.hpp"

#include <algorithm>
#include <set>
#include <string_view>

#include "micromouse/referee/text/escape.hpp"
#include "shared/text.hpp"

namespace micromouse {
namespace {

constexpr std::size_t cell_width = 4;
constexpr std::string_view arrows = "^>v<";  // in the order of Direction

std::size_t west_post(Cell cell) {
    return cell_width * static_cast<std::size_t>(cell.column);
}

/// Whether the three characters between each two posts hold at most one kind of ink, as no sentence does.
bool looks_drawn(const Line& line) {
    const std::u32string& text = line.text;
    if (text.size() < cell_width || text.size() % cell_width != 1) return false;
    for (std::size_t middle = 2; middle < text.size(); middle += cell_width) {
        for (const char32_t beside : {text[middle - 1], text[middle + 1]}) {
            if (beside != ' ' && beside != text[middle]) return false;
        }
    }
    return true;
}

/// '#' starts a comment, but a map may also use it for its posts, its walls or both. Then the other lines
/// cannot start in two ways, with a post and with a wall.
void drop_comments(std::vector<Line>& lines) {
    std::set<char32_t> openers;
    for (const Line& line : lines) {
        if (!line.is_comment()) openers.insert(line.text.front());
    }
    const bool drawn_without = openers.size() >= 2;
    std::erase_if(
        lines, [&](const Line& line) { return line.is_comment() && (drawn_without || !looks_drawn(line)); });
}

void check_shape(const std::vector<Line>& lines) {
    if (lines.empty()) throw MazeFault("not a maze: it holds only comments");
    const Line& top = lines.front();
    const std::size_t width = top.text.size();
    if (!looks_drawn(top)) {
        throw MazeFault(
            top,
            "not a maze: expected a top wall such as +---+---+, a cell's six numbers or a # comment, not " +
                shared::quoted(printable(top.text)));
    }
    constexpr std::size_t longest_side = max_maze_side;
    if (width / cell_width > longest_side) throw MazeFault(top, "too wide: " + side_limit_text());
    for (const Line& line : lines) {
        if (const std::size_t tab = line.text.find('\t'); tab != std::u32string::npos) {
            throw MazeFault(line, tab, "a tab has no fixed width; draw with spaces");
        }
        if (line.text.size() == width) continue;
        throw MazeFault(line, "this line has " + std::to_string(line.text.size()) +
                                  " characters from wall to wall, but the top wall has " +
                                  std::to_string(width));
    }
    if (lines.size() / 2 > longest_side) throw MazeFault(lines.back(), "too tall: " + side_limit_text());
    if (lines.size() == 1 || lines.size() % 2 == 0) {
        throw MazeFault(lines.back(),
                        "a line is missing: a drawing has two lines for each row, and a bottom wall");
    }
}

/// Whether `line`, which runs above or below `cell`, has a wall there.
bool has_level_wall(const Line& line, Cell cell) {
    const std::size_t middle = west_post(cell) + 2;
    if (line.text[middle] != ' ') return true;
    if (line.text[middle - 1] == ' ' && line.text[middle + 1] == ' ') return false;
    throw MazeFault(line, middle, "a wall is half drawn");
}

void read_walls(Maze& maze, const Line& above, const Line& through, const Line& below, Cell cell) {
    const auto check_closed = [&](const Line& line) {
        if (!has_level_wall(line, cell)) throw MazeFault(line, west_post(cell) + 2, "the outer wall is open");
    };
    if (cell.row == 0) check_closed(above);
    if (cell.row == maze.rows() - 1) check_closed(below);
    if (cell.row > 0 && !has_level_wall(above, cell)) maze.open(cell, Direction::north);
    if (cell.column > 0 && through.text[west_post(cell)] == ' ') maze.open(cell, Direction::west);
}

void read_mark(Sketch& sketch, const Line& line, std::size_t at, Cell cell) {
    const std::string mark = printable(line.text.substr(at, 1));
    const auto is_one_of = [&](std::string_view marks) { return marks.find(mark) != std::string_view::npos; };
    if (is_one_of("xXGg")) {
        sketch.goals.push_back(cell);
    } else if (!is_one_of(arrows) && !is_one_of("VSs")) {
        throw MazeFault(line, at,
                        shared::quoted(mark) + " in a cell is no start (^ > v < S) and no goal (x G)");
    } else if (sketch.start) {
        throw MazeFault(line, at, "a second start");
    } else {
        const std::size_t arrow = arrows.find(mark == "V" ? "v" : mark);
        sketch.start = {cell, arrow == std::string_view::npos ? Direction::north : directions[arrow]};
    }
}

}  // namespace

Sketch read_drawing(std::vector<Line> lines) {
    drop_comments(lines);
    check_shape(lines);
    Sketch sketch{
        Maze(static_cast<int>(lines.size() / 2), static_cast<int>(lines[0].text.size() / cell_width))};
    for (const Cell cell : sketch.walls.cells()) {
        const std::size_t top = 2 * static_cast<std::size_t>(cell.row);
        const Line& through = lines[top + 1];
        for (std::size_t at = west_post(cell) + 1; at < west_post(cell) + cell_width; ++at) {
            if (through.text[at] != ' ') read_mark(sketch, through, at, cell);
        }
        read_walls(sketch.walls, lines[top], through, lines[top + 2], cell);
    }
    return sketch;
}

std::string write_drawing(const Maze& maze, Pose mouse) {
    std::string text = "+";
    for (int column = 0; column < maze.columns(); ++column) text += "---+";
    for (int row = 0; row < maze.rows(); ++row) {
        std::string through = "\n|";
        std::string below = "\n+";
        for (Cell cell{row, 0}; cell.column < maze.columns(); ++cell.column) {
            char mark = cell == maze.goal ? 'x' : ' ';
            if (cell == mouse.cell) mark = arrows[static_cast<std::size_t>(mouse.heading)];
            through += {' ', mark, ' ', maze.is_open(cell, Direction::east) ? ' ' : '|'};
            below += maze.is_open(cell, Direction::south) ? "   +" : "---+";
        }
        text += through + below;
    }
    return text + '\n';
}

}  // namespace micromouse
