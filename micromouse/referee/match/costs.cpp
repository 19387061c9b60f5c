#include "micromouse/referee/match/costs.hpp"

#include "micromouse/referee/text/numerals.hpp"
#include "micromouse/referee/text/table.hpp"

namespace micromouse {
namespace {

shared::Grid<bool> route_of(const Maze& maze, const std::vector<Step>& steps) {
    int leg = 0;
    for (const Step& step : steps) leg = step.ended_leg ? step.leg : leg;
    shared::Grid<Direction> last_exit(maze.rows(), maze.columns());  // overwriting one erases a loop
    Cell first = maze.start.cell;
    Cell last = first;
    for (const Step& step : steps) {
        if (step.leg > leg) break;
        if (step.leg < leg) first = step.to.cell;
        for (Pose pose = step.from; pose.cell != step.to.cell; pose = advanced(pose)) {
            last_exit[pose.cell] = pose.heading;
        }
        last = step.to.cell;
    }
    shared::Grid<bool> route(maze.rows(), maze.columns());
    for (Cell cell = first; cell != last; cell = neighbour(cell, last_exit[cell])) route[cell] = true;
    route[last] = true;
    return route;
}

Expense expense_of(const Step& step, const shared::Grid<bool>& route) {
    if (step.bumped) return Expense::bumps;
    if (step.moved == 0) return step.from == step.to ? Expense::readings : Expense::turns;
    return route[step.from.cell] && route[step.to.cell] ? Expense::moves : Expense::dead_ends;
}

}  // namespace

Costs& Costs::operator+=(const Costs& other) {
    for (std::size_t leg = 0; leg < leg_count; ++leg) {
        for (std::size_t item = 0; item < expense_names.size(); ++item)
            spent[leg][item] += other.spent[leg][item];
    }
    games += other.games;
    return *this;
}

Costs itemise(const Maze& maze, const std::vector<Step>& steps) {
    const shared::Grid<bool> route = route_of(maze, steps);
    Costs costs{.games = 1};
    for (const Step& step : steps) {
        costs.spent[static_cast<std::size_t>(step.leg)][static_cast<std::size_t>(expense_of(step, route))] +=
            step.cost;
    }
    return costs;
}

std::string costs_table(const std::string& title, const std::vector<std::pair<std::string, Costs>>& named,
                        int places) {
    Table table{{title, "leg"}};
    table[0].insert(table[0].end(), expense_names.begin(), expense_names.end());
    for (const auto& [name, costs] : named) {
        for (std::size_t leg = 0; leg < leg_count && costs.games > 0; ++leg) {
            table.push_back({name, joined(leg + 1)});
            for (const std::int64_t sum : costs.spent[leg])
                table.back().push_back(decimal(quotient(sum, costs.games), places));
        }
    }
    return laid_out(table);
}

}  // namespace micromouse
