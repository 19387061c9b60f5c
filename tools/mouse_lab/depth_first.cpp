#include "tools/mouse_lab/depth_first.hpp"

#include <set>
#include <utility>
#include <vector>

#include "micromouse/referee/game.hpp"
#include "shared/program.hpp"

namespace lab {

using namespace micromouse;

void play_depth_first(const agent::Judge& judge) {
    Pose pose;
    const auto walk = [&](Direction way) {
        const bool left = turned(pose.heading, -1) == way;
        for (; pose.heading != way; pose.heading = turned(pose.heading, left ? -1 : 1)) {
            judge(left ? Command::left : Command::right);
        }
        const int reply = judge(Command::walk);
        if (reply != 0) pose.cell = neighbour(pose.cell, way);
        return reply;
    };

    struct Fork {
        Direction entry;
        int tried = 0;
    };
    std::vector<Fork> trail{{pose.heading}};
    std::set<std::pair<int, int>> seen{{0, 0}};
    for (int reply = 0; reply != reply_goal;) {
        Fork& fork = trail.back();
        if (fork.tried == 4) {
            if (trail.size() == 1) throw shared::BadInput("the goal cannot be reached");
            walk(turned(fork.entry, 2));
            trail.pop_back();
            continue;
        }
        const Direction way = turned(fork.entry, fork.tried++);
        const Cell next = neighbour(pose.cell, way);
        if (seen.contains({next.row, next.column}) || (reply = walk(way)) == 0) continue;
        seen.insert({next.row, next.column});
        trail.push_back({way});
    }
    for (std::size_t step = trail.size() - 1; step > 0; --step) walk(turned(trail[step].entry, 2));
    for (std::size_t step = 1; step < trail.size(); ++step) walk(trail[step].entry);
}

double depth_first_score(const Maze& maze) {
    Game game(maze, {});
    play_depth_first([&](Command command) { return game.act(command); });
    if (!game.finished()) throw std::runtime_error("the depth-first mouse stopped early");
    return static_cast<double>(game.score());
}

}  // namespace lab
