#include "micromouse/referee/game.hpp"

#include <cassert>

namespace micromouse {

std::optional<Command> parse_command(char letter) {
    if (std::string_view("lrwjRscd").find(letter) == std::string_view::npos) return std::nullopt;
    return static_cast<Command>(letter);
}

int reach(Command command) {
    for (int cells = 1; cells <= longest_move; ++cells) {
        if (forward(cells) == command) return cells;
    }
    return 0;
}

Game::Game(const Maze& maze, Conditions conditions)
    : maze_(maze), conditions_(conditions), random_(conditions.seed), pose_(maze.start) {}

Step Game::step(Command command) {
    assert(!finished());
    Step step{.command = command, .leg = leg_, .from = pose_};
    const std::int64_t before = score();
    if (command == Command::left || command == Command::right) {
        step.reply = turn(command == Command::left ? -1 : 1);
    } else {
        step.reply = reach(command) == 0 ? sense(command) : move(reach(command), step);
    }
    step.to = pose_;
    step.cost = static_cast<int>(score() - before);
    return step;
}

void Game::charge(int cost) {
    const int weighted = leg_ == leg_count - 1 ? cost * last_leg_weight : cost;
    leg_costs_[static_cast<std::size_t>(leg_)] += weighted;
}

int Game::turn(int quarters) {
    charge(move_cost);
    pose_.heading = turned(pose_.heading, quarters);
    // The reply means nothing. It varies under the other rules, to catch a mouse that relies on it.
    return conditions_.rules == Rules::walk ? 1 : static_cast<int>(pose_.heading) - 1;
}

int Game::sense(Command command) {
    charge(sensor_cost);
    const bool fails = conditions_.sensors == Sensors::broken ||
                       (conditions_.sensors == Sensors::flaky && random_.below(10) < 3);
    if (fails || leg_ == leg_count - 1) return reply_broken;
    if (command == Command::sense_goal) return manhattan(pose_.cell, maze_.goal);
    int free_sides = 0;
    for (int quarters = 0; quarters < 4; ++quarters) {
        if (maze_.is_open(pose_.cell, turned(pose_.heading, quarters))) free_sides |= 1 << quarters;
    }
    return free_sides;
}

int Game::move(int cells, Step& step) {
    charge(move_cost);
    const Rules rules = conditions_.rules;
    const Cell target = leg_ == 1 ? maze_.start.cell : maze_.goal;
    bool touched = false;
    while (step.moved < cells && !(touched && rules == Rules::halt)) {
        if (!maze_.is_open(pose_.cell, pose_.heading)) {
            charge(crash_penalty(cells));
            step.bumped = true;
            break;
        }
        pose_ = advanced(pose_);
        ++step.moved;
        touched = touched || pose_.cell == target;
    }

    const bool passing_counts = rules == Rules::touch || rules == Rules::halt;
    const bool stopping_counts = rules == Rules::stop || cells == 1;
    step.ended_leg = touched && (passing_counts || (stopping_counts && pose_.cell == target));
    if (step.ended_leg) ++leg_;

    const Cell announced = passing_counts ? target : maze_.goal;
    return cells == 1 && step.moved == 1 && pose_.cell == announced ? reply_goal : step.moved;
}

}  // namespace micromouse
