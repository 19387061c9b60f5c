#include "tools/mouse_lab/arena.hpp"

#include <stdexcept>

namespace lab {

using micromouse::Cell;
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

Expenses itemise(const Maze& maze, Conditions conditions, const Tuning& tuning) {
    struct Item {
        std::size_t leg;
        Expense expense;
        double cost;
        Cell from;
        Cell to;
    };
    std::vector<Item> items;
    shared::Grid<bool> on_last_leg(maze.rows(), maze.columns());
    play(maze, conditions, tuning, [&](const Agent& /*agent*/, const Game& before, Command command) {
        Game after = before;
        after.act(command);
        const Cell from = before.pose().cell;
        const Cell to = after.pose().cell;
        const auto leg = static_cast<std::size_t>(before.leg());
        Expense expense = micromouse::manhattan(from, to) < reach(command) ? Expense::bumps : Expense::moves;
        if (reach(command) == 0) expense = before.pose() == after.pose() ? Expense::readings : Expense::turns;
        items.push_back({leg, expense, static_cast<double>(after.score() - before.score()), from, to});

        if (before.leg() < micromouse::leg_count - 1) return;
        for (Cell cell = from; cell != to; cell = neighbour(cell, after.pose().heading))
            on_last_leg[cell] = true;
        on_last_leg[to] = true;
    });

    Expenses expenses{};
    for (const Item& item : items) {
        const bool in_vain =
            item.expense == Expense::moves && !(on_last_leg[item.from] && on_last_leg[item.to]);
        expenses[item.leg][static_cast<std::size_t>(in_vain ? Expense::dead_ends : item.expense)] +=
            item.cost;
    }
    return expenses;
}

}  // namespace lab
