#include "tools/mouse_lab/arena.hpp"

#include <stdexcept>

namespace lab {

using micromouse::Command;
using micromouse::Game;
using micromouse::agent::Agent;

double play(const Maze& maze, Conditions conditions, const Tuning& tuning, const Watcher& watcher) {
    Game game(maze, conditions);
    std::int64_t commands = 0;
    Agent agent(
        [&](Command command) {
            if (game.finished()) throw std::runtime_error("the mouse went on after the last leg");
            if (++commands > game.command_limit())
                throw std::runtime_error("the mouse goes round in circles");
            if (watcher) watcher(agent, game, command);
            return game.act(command);
        },
        tuning);
    agent.play();
    if (!game.finished()) throw std::runtime_error("the mouse stopped before the last leg ended");
    return static_cast<double>(game.score());
}

double mean_blind_search(Maze maze, const Tuning& tuning, const Watcher& watcher) {
    struct AllVisited : std::exception {};
    maze.goal = {-1, -1};
    const int cells = maze.rows() * maze.columns() - 1;  // No command need follow the very last visit.
    shared::Grid<bool> visited(maze.rows(), maze.columns());
    int visits = 0;
    double total = 0;
    try {
        play(maze, {.sensors = micromouse::Sensors::broken}, tuning,
             [&](const Agent& agent, const Game& game, Command command) {
                 watcher(agent, game, command);
                 if (visited[game.pose().cell]) return;
                 visited[game.pose().cell] = true;
                 total += static_cast<double>(game.score());
                 if (++visits == cells) throw AllVisited{};
             });
    } catch (const AllVisited&) {
        // The goal is nowhere, so this is how the game ends.
    }
    return total / cells;
}

micromouse::Costs itemise(const Maze& maze, Conditions conditions, const Tuning& tuning) {
    std::vector<micromouse::Step> steps;
    play(maze, conditions, tuning,
         [&](const Agent& /*agent*/, Game game, Command command) { steps.push_back(game.step(command)); });
    return micromouse::itemise(maze, steps);
}

}  // namespace lab
