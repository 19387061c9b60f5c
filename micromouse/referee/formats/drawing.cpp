#include "micromouse/referee/formats/drawing.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "shared/text.hpp"

namespace micromouse {
namespace {

/// A character of a drawing, by its place in its line and by that line's place in the frame.
struct Spot {
    std::size_t at;
    std::size_t line;
};

void check_shape(const Frame& frame) {
    const std::vector<Line>& lines = frame.lines;
    if (frame.width / frame.pitch > max_maze_side)
        throw MazeFault(lines[0], "too wide: " + side_limit_text());
    for (const Line& line : lines) {
        if (const std::size_t tab = line.text.find('\t'); tab != std::u32string::npos)
            throw MazeFault(line, tab, "a tab has no fixed width; draw with spaces");
        if (line.text.size() == frame.width) continue;
        throw MazeFault(line, joined("this line has ", line.text.size(), " characters, but the drawing is ",
                                     frame.width, " wide; a file holds one maze, with nothing beside it"));
    }
    if (lines.size() / 2 > max_maze_side) throw MazeFault(lines.back(), "too tall: " + side_limit_text());
    if (lines.size() == 1 || lines.size() % 2 == 0)
        throw MazeFault(lines.back(), "a line is missing or extra; one maze has 2 lines a row, and 1 more");
}

/// Holds every character against what drawing the maze again would put in its place.
class Reader {
public:
    explicit Reader(const Frame& frame)
        : frame_(frame),
          last_{frame.width - 1, frame.lines.size() - 1},
          sketch_{Maze(static_cast<int>(last_.line / 2), static_cast<int>(last_.at / frame.pitch))} {}

    Sketch read() {
        for (Spot spot{0, 0}; spot.line <= last_.line; ++spot.line) {
            for (spot.at = 0; spot.at <= last_.at; ++spot.at) read(spot);
        }
        const bool is_mms_map =
            frame_.pitch == 4 && !frame_.one_ink && !sketch_.start && sketch_.goals.empty();
        if (odd_wall_ && !is_mms_map)
            throw fault(*odd_wall_, "this wall is not drawn like the first of its kind");
        if (!gaps_.empty()) read_gaps();
        return sketch_;
    }

private:
    char32_t ink(Spot spot) const { return frame_.lines[spot.line].text[spot.at]; }
    std::string shown(Spot spot) const { return shared::quoted(printable(std::u32string{ink(spot)})); }
    MazeFault fault(Spot spot, const std::string& cause) const {
        return {frame_.lines[spot.line], spot.at, cause};
    }

    bool is_outer(Spot spot) const {
        return spot.at == 0 || spot.at == last_.at || spot.line == 0 || spot.line == last_.line;
    }

    /// The cell that holds the spot, or that lies below or right of it, facing away from the wall there.
    Pose pose_at(Spot spot) const {
        const Cell cell{static_cast<int>(std::min(spot.line, last_.line - 1) / 2),
                        static_cast<int>(std::min(spot.at, last_.at - 1) / frame_.pitch)};
        if (spot.line % 2 == 0) return {cell, spot.line == last_.line ? Direction::north : Direction::south};
        return {cell, spot.at == last_.at ? Direction::west : Direction::east};
    }

    void read(Spot spot) {
        const bool between_rows = spot.line % 2 == 0;
        const bool between_columns = spot.at % frame_.pitch == 0;
        const bool is_post = between_rows && between_columns;
        if (!between_rows && !between_columns) {
            if (ink(spot) != ' ') read_mark(spot);
        } else if (is_mark(ink(spot)) && !draws_outer_wall(spot)) {
            if (is_post || !frame_.is_blocks() || !is_outer(spot))
                throw fault(spot, "the mark " + shown(spot) +
                                      " stands where a wall or a post belongs; move it into its cell");
            read_mark(spot);
        } else if (is_post) {
            if (frame_.is_blocks() && ink(spot) != ink({0, 0}) && (ink(spot) != ' ' || ends_wall(spot)))
                throw fault(spot, "a post belongs here, drawn like the others");
        } else if (spot.at % (frame_.pitch / 2) == 0) {
            read_wall(spot);
        }
    }

    /// A mark's letter may draw posts, level walls or upright walls, if it does so on opposite sides.
    bool draws_outer_wall(Spot spot) const {
        const Spot first{spot.at % frame_.pitch == 0 ? 0 : frame_.pitch / 2, spot.line % 2};
        return ink(spot) == ink(first) && ink(spot) == ink({last_.at - first.at, last_.line - first.line});
    }

    bool ends_wall(Spot post) const {
        const auto [at, line] = post;
        return is_outer(post) || ink({at - 1, line}) != ' ' || ink({at + 1, line}) != ' ' ||
               ink({at, line - 1}) != ' ' || ink({at, line + 1}) != ' ';
    }

    void read_mark(Spot spot) {
        const std::size_t mark = marks.substr(0, frame_.pitch == 2 ? marks.size() : marks.find('E'))
                                     .find(ink(spot) == 'V' ? 'v' : ink(spot));
        if (mark >= marks.size())
            throw fault(spot, shown(spot) + " in a cell is no start (^ > v < S) and no goal (x G)");
        Pose pose = pose_at(spot);
        if (!is_outer(spot)) pose.heading = mark < directions.size() ? directions[mark] : Direction::north;
        if (mark >= marks.find('x')) {
            sketch_.goals.push_back(pose.cell);
        } else if (std::exchange(sketch_.start, pose)) {
            throw fault(spot, "a second start");
        }
    }

    void read_wall(Spot middle) {
        const Pose pose = pose_at(middle);
        const std::size_t reach = middle.at % frame_.pitch / 2;
        const std::u32string wall = frame_.lines[middle.line].text.substr(middle.at - reach, 2 * reach + 1);
        if (ink(middle) != ' ') {
            const bool is_apart = is_outer(middle) && !frame_.is_blocks();  // an outer wall may be heavier
            const std::size_t kind = is_apart ? 2 + static_cast<std::size_t>(pose.heading) : middle.line % 2;
            if (first_walls_.try_emplace(kind, wall).first->second != wall && !odd_wall_) odd_wall_ = middle;
        } else if (wall.find_first_not_of(' ') != std::u32string::npos) {
            throw fault(middle, "a wall is half drawn");
        } else if (is_outer(middle)) {
            gaps_.push_back(middle);
        } else {
            sketch_.walls.open(pose.cell, turned(pose.heading, 2));
        }
    }

    void read_gaps() {
        if (!frame_.is_blocks() || gaps_.size() != 2)
            throw fault(gaps_[0], "the outer wall is open; only a block drawing may have gaps, and then two");
        if (gaps_[1].at < gaps_[0].at) std::swap(gaps_[0], gaps_[1]);
        if (!sketch_.start && sketch_.goals.empty()) {
            sketch_.start = pose_at(gaps_[0]);
            sketch_.goals = {pose_at(gaps_[1]).cell};
        }
        const auto join = [&](Spot entrance, Spot exit) {
            return sketch_.start && sketch_.start->cell == pose_at(entrance).cell &&
                   std::count(sketch_.goals.begin(), sketch_.goals.end(), pose_at(exit).cell) > 0;
        };
        if (!join(gaps_[0], gaps_[1]) && !join(gaps_[1], gaps_[0]))
            throw fault(gaps_[0], "the outer wall is missing, or its gaps lead to no marked start and goal");
    }

    const Frame& frame_;
    Spot last_;
    Sketch sketch_;
    std::map<std::size_t, std::u32string> first_walls_;  // level, upright, and on each side
    std::optional<Spot> odd_wall_;
    std::vector<Spot> gaps_;  // in the outer wall
};

}  // namespace

Sketch read_drawing(const Frame& frame) {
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
