#include "micromouse/referee/pictures/record.hpp"

namespace micromouse {
namespace {

/// Adds marks to a list, each only once.
class Marker {
public:
    Marker(const Maze& maze, std::vector<Mark>& marks) : marks_(marks), seen_(maze.rows(), maze.columns()) {}

    void mark(std::size_t step, Pose pose) {
        if (is_new(pose)) marks_.push_back({step, pose});
    }

    /// For what is the same from either of its two cells.
    void mark_between(std::size_t step, Pose pose) {
        mark(step, pose);
        if (seen_.contains(ahead(pose))) is_new(turned(advanced(pose), 2));
    }

private:
    bool is_new(Pose pose) {
        return !std::exchange(seen_[pose.cell][static_cast<std::size_t>(pose.heading)], true);
    }

    std::vector<Mark>& marks_;
    shared::Grid<std::array<bool, 4>> seen_;
};

void extend(std::vector<WallRun>& runs, WallRun wall) {
    const bool continues = !runs.empty() && runs.back().to == wall.from &&
                           (runs.back().from.row == wall.to.row || runs.back().from.column == wall.to.column);
    if (continues) {
        runs.back().to = wall.to;
    } else {
        runs.push_back(wall);
    }
}

}  // namespace

Marks marks_of(const Record& record) {
    const Maze& maze = record.maze;
    Marks marks;
    Marker found_walls(maze, marks.found_walls);
    Marker bumps(maze, marks.bumps);
    Marker wall_readings(maze, marks.wall_readings);
    Marker goal_readings(maze, marks.goal_readings);
    std::array<Marker, leg_count> trails{
        {{maze, marks.trails[0]}, {maze, marks.trails[1]}, {maze, marks.trails[2]}}};

    for (std::size_t number = 0; number < record.steps.size(); ++number) {
        const Step& step = record.steps[number];
        for (Pose pose = step.from; pose.cell != step.to.cell; pose = advanced(pose)) {
            trails[static_cast<std::size_t>(step.leg)].mark_between(number, pose);
        }
        if (step.bumped) {
            bumps.mark(number, step.to);
            found_walls.mark_between(number, step.to);
        }
        if (step.reply == reply_broken) continue;
        if (step.command == Command::sense_goal) goal_readings.mark(number, {step.to.cell});
        if (step.command != Command::sense_walls) continue;
        wall_readings.mark(number, {step.to.cell});
        for (const Direction side : directions) {
            if (!maze.is_open(step.to.cell, side)) found_walls.mark_between(number, {step.to.cell, side});
        }
    }
    return marks;
}

std::vector<WallRun> wall_runs(const Maze& maze) {
    std::vector<WallRun> runs{{{0, 0}, {0, maze.columns()}}, {{0, 0}, {maze.rows(), 0}}};
    const auto add = [&](Cell cell, Direction side) {
        if (!maze.is_open(cell, side)) extend(runs, wall_ahead({cell, side}));
    };
    for (const Cell cell : maze.cells()) add(cell, Direction::south);
    for (int column = 0; column < maze.columns(); ++column) {
        for (int row = 0; row < maze.rows(); ++row) add({row, column}, Direction::east);
    }
    return runs;
}

WallRun wall_ahead(Pose pose) {
    constexpr std::array<WallRun, 4> sides{
        {{{0, 0}, {0, 1}}, {{0, 1}, {1, 1}}, {{1, 0}, {1, 1}}, {{0, 0}, {1, 0}}}};
    const WallRun side = sides[static_cast<std::size_t>(pose.heading)];
    return {pose.cell + side.from, pose.cell + side.to};
}

}  // namespace micromouse
