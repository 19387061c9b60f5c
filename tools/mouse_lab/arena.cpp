#include "tools/mouse_lab/arena.hpp"

#include <stdexcept>

#include "micromouse/short/mouse.hpp"

namespace lab {

using micromouse::Command;
using micromouse::Game;
using micromouse::agent::Agent;

namespace {

/// A game that throws where a referee would rule against the mouse.
class StrictGame {
public:
    StrictGame(const Maze& maze, Conditions conditions) : game_(maze, conditions) {}

    const Game& game() const { return game_; }

    int act(Command command) {
        if (game_.finished()) throw std::runtime_error("the mouse went on after the last leg");
        if (++commands_ > game_.command_limit()) throw std::runtime_error("the mouse goes round in circles");
        return game_.act(command);
    }

    double final_score() const {
        if (!game_.finished()) throw std::runtime_error("the mouse stopped before the last leg ended");
        return static_cast<double>(game_.score());
    }

private:
    Game game_;
    std::int64_t commands_ = 0;
};

}  // namespace

double play(const Maze& maze, Conditions conditions, const Tuning& tuning, const Watcher& watcher) {
    StrictGame strict(maze, conditions);
    Agent agent(
        [&](Command command) {
            if (watcher) watcher(agent, strict.game(), command);
            return strict.act(command);
        },
        tuning);
    agent.play();
    return strict.final_score();
}

double play_short(const Maze& maze, Conditions conditions) {
    StrictGame strict(maze, conditions);
    short_mouse::Mouse([&](char letter) { return strict.act(static_cast<Command>(letter)); }).play();
    return strict.final_score();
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
