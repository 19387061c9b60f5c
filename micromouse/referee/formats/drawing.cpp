#include "micromouse/referee/formats/drawing.hpp"

#include <map>
#include <utility>

#include "shared/text.hpp"

namespace micromouse {
namespace {

/// A character of a drawing, by its line and its place in that line.
struct Spot {
    std::size_t at;
    std::size_t line;
    bool operator<(Spot other) const { return at != other.at ? at < other.at : line < other.line; }
};

/// A door at the side of a block drawing was trimmed off with the blanks around it.
void restore_doors(std::vector<Line>& lines) {
    const std::size_t margin = lines[0].indent;
    const std::size_t width = lines[0].text.size();
    for (std::size_t number = 1; number < lines.size(); number += 2) {
        Line& row = lines[number];
        if (row.indent < margin || row.indent + row.text.size() > margin + width) continue;
        row.text.insert(0, std::exchange(row.indent, margin) - margin, ' ').resize(width, ' ');
    }
}

void check_shape(const Frame& frame) {
    const std::vector<Line>& lines = frame.lines;
    const std::size_t width = lines[0].text.size();
    constexpr std::size_t longest_side = max_maze_side;
    if (width / frame.pitch > longest_side) throw MazeFault(lines[0], "too wide: " + side_limit_text());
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

class Reader {
public:
    explicit Reader(const Frame& frame)
        : frame_(frame),
          last_{frame.lines[0].text.size() - 1, frame.lines.size() - 1},
          sketch_{Maze(static_cast<int>(last_.line / 2), static_cast<int>(last_.at / frame.pitch))} {}

    Sketch read() {
        for (Spot spot{0, 0}; spot.line <= last_.line; ++spot.line) {
            for (spot.at = 0; spot.at <= last_.at; ++spot.at) {
                const bool in_cell = spot.line % 2 == 1 && spot.at % frame_.pitch != 0;
                if (ink(spot) != ' ') in_cell ? read_mark(spot) : check_wall(spot);
            }
        }
        for (const Cell cell : sketch_.walls.cells()) {
            for (const Direction side : directions) read_wall({cell, side});
        }
        if (!doors_.empty()) read_doors();
        return sketch_;
    }

private:
    char32_t ink(Spot spot) const { return frame_.lines[spot.line].text[spot.at]; }
    std::string shown(Spot spot) const { return shared::quoted(printable(std::u32string{ink(spot)})); }
    MazeFault fault(Spot spot, const std::string& cause) const {
        return {frame_.lines[spot.line], spot.at, cause};
    }

    void read_mark(Spot spot) {
        const Cell cell{static_cast<int>(spot.line / 2), static_cast<int>(spot.at / frame_.pitch)};
        const std::size_t mark = marks.substr(0, frame_.pitch == 2 ? marks.size() : marks.find('E'))
                                     .find(ink(spot) == 'V' ? 'v' : ink(spot));
        if (mark >= marks.size())
            throw fault(spot, shown(spot) + " in a cell is no start (^ > v < S) and no goal (x G)");
        if (mark >= marks.find('x')) {
            sketch_.goals.push_back(cell);
        } else if (sketch_.start) {
            throw fault(spot, "a second start");
        } else {
            sketch_.start = {cell, mark < directions.size() ? directions[mark] : Direction::north};
        }
    }

    /// A mark's letter may draw posts, level walls or upright walls, if it does so on opposite sides of the
    /// maze.
    void check_wall(Spot spot) const {
        if (!is_mark(ink(spot))) return;
        const Spot first{spot.at % frame_.pitch == 0 ? 0 : frame_.pitch / 2, spot.line % 2};
        if (ink(spot) == ink(first) && ink(spot) == ink({last_.at - first.at, last_.line - first.line}))
            return;
        throw fault(spot, "the mark " + shown(spot) +
                              " stands where a wall or a post belongs; move it into its cell");
    }

    void read_wall(Pose pose) {
        const Cell middle = pose.cell + ahead(pose) + Cell{1, 1};  // in half cells
        const Spot spot{static_cast<std::size_t>(middle.column) * frame_.pitch / 2,
                        static_cast<std::size_t>(middle.row)};
        if (ink(spot) != ' ') return;
        if (frame_.pitch == 4 && spot.line % 2 == 0 &&
            (ink({spot.at - 1, spot.line}) != ' ' || ink({spot.at + 1, spot.line}) != ' ')) {
            throw fault(spot, "a wall is half drawn");
        }
        if (sketch_.walls.contains(ahead(pose))) {
            sketch_.walls.open(pose.cell, pose.heading);
        } else {
            doors_[spot] = turned(pose, 2);
        }
    }

    void read_doors() {
        const auto [spot, entrance] = *doors_.begin();
        if (!frame_.is_blocks()) throw fault(spot, "the outer wall is open");
        if (doors_.size() != 2) {
            throw fault(spot,
                        "the outer wall is open; it may have two gaps, for the start and the goal, but has " +
                            std::to_string(doors_.size()));
        }
        if (sketch_.start.has_value() == sketch_.goals.empty()) {
            throw fault(
                spot,
                "the outer wall is open beside a single mark; mark both the start and the goal, or neither");
        }
        if (sketch_.start) return;
        sketch_.start = entrance;
        sketch_.goals = {doors_.rbegin()->second.cell};
    }

    const Frame& frame_;
    Spot last_;
    Sketch sketch_;
    std::map<Spot, Pose> doors_;  // facing inwards; the leftmost, then topmost, comes first
};

}  // namespace

Sketch read_drawing(Frame frame) {
    if (frame.is_blocks()) restore_doors(frame.lines);
    check_shape(frame);
    return Reader(frame).read();
}

std::string write_drawing(const Maze& maze, Pose mouse) {
    std::string text = "+";
    for (int column = 0; column < maze.columns(); ++column) text += "---+";
    for (int row = 0; row < maze.rows(); ++row) {
        std::string through = "\n|";
        std::string below = "\n+";
        for (Cell cell{row, 0}; cell.column < maze.columns(); ++cell.column) {
            char mark = cell == maze.goal ? 'x' : ' ';
            if (cell == mouse.cell) mark = static_cast<char>(marks[static_cast<std::size_t>(mouse.heading)]);
            through += {' ', mark, ' ', maze.is_open(cell, Direction::east) ? ' ' : '|'};
            below += maze.is_open(cell, Direction::south) ? "   +" : "---+";
        }
        text += through + below;
    }
    return text + '\n';
}

}  // namespace micromouse
