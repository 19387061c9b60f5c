#include "micromouse/referee/formats/sketch.hpp"

namespace micromouse {
namespace {

std::string place_of(Cell cell) {
    return joined("row ", cell.row, ", column ", cell.column);
}

void check_inside(const Maze& maze, Cell cell, const std::string& what) {
    if (maze.contains(cell)) return;
    throw MazeFault(what + " at " + place_of(cell) + " is outside the maze, which ends at " +
                    place_of({maze.rows() - 1, maze.columns() - 1}));
}

/// The four cells at the centre. Along an odd side, two of them are the same.
std::vector<Cell> centre_cells(const Maze& maze) {
    const Cell first{(maze.rows() - 1) / 2, (maze.columns() - 1) / 2};
    const Cell last{maze.rows() / 2, maze.columns() / 2};
    return {first, {first.row, last.column}, {last.row, first.column}, last};
}

/// The goal that is nearest to the start by path; on a tie, the first.
Cell nearest_goal(const Maze& maze, std::vector<Cell> goals) {
    const Cell start = maze.start.cell;
    std::erase(goals, start);
    if (goals.empty()) throw MazeFault("the start and the goal are one cell, at " + place_of(start));
    const shared::Grid<int> lengths = path_lengths(maze, start);
    std::optional<Cell> nearest;
    for (const Cell goal : goals) {
        if (lengths[goal] != unreachable && (!nearest || lengths[goal] < lengths[*nearest])) nearest = goal;
    }
    if (nearest) return *nearest;
    throw MazeFault("the goal at " + place_of(goals.front()) +
                    " is unreachable: walls cut it off from the start at " + place_of(start));
}

}  // namespace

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

}  // namespace micromouse
