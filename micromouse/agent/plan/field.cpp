#include "micromouse/agent/plan/field.hpp"

#include <cmath>

namespace micromouse::agent {

template <typename Visit>
void Field::edges(int node, Visit visit) const {
    const Spot& here = spot(node);
    if (here.blocked) return;
    const auto go = [&](int next, int length) {
        const Spot& there = spot(next);
        if (there.blocked) return false;
        visit(next, length + std::abs(here.toll - there.toll) + here.drag + there.drag);
        return true;
    };
    const int row = box_.columns();
    const bool north = go(node - row, ticks_per_move);
    const bool south = go(node + row, ticks_per_move);
    const bool west = go(node - 1, ticks_per_move);
    const bool east = go(node + 1, ticks_per_move);
    // A diagonal may not squeeze between two blocked cells.
    if (north || west) go(node - row - 1, diagonal_);
    if (north || east) go(node - row + 1, diagonal_);
    if (south || west) go(node + row - 1, diagonal_);
    if (south || east) go(node + row + 1, diagonal_);
}

Field::Costs Field::Costs::of(const Beliefs& beliefs) {
    const Tuning& tuning = beliefs.tuning();
    Costs costs{.squareness = beliefs.shares()[regular_kind] * tuning.squareness,
                .drag = ticks_of(beliefs.blend(tuning.drag)),
                .toll{},
                .extent = beliefs.map().extent()};
    for (const Direction side : directions) {
        const float beyond = beliefs.chance_beyond(side);
        if (beyond > surely_no_outer_wall) continue;
        const float odds = (1 / beyond - 1) * beliefs.goal().share_inside(costs.extent, side);
        const float cells = beliefs.blend(tuning.outer_toll) * 2 * (std::sqrt(1 + odds) - 1);
        costs.toll[side] = ticks_of(std::min(cells, highest_toll));
    }
    return costs;
}

bool Field::Costs::differ_much_from(const Costs& old) const {
    const auto toll_differs = [&](Direction side) {
        const bool moved = extent.overhang({}, side) != old.extent.overhang({}, side);
        const int a_third = std::max(toll[side], old.toll[side]) / 3;
        return std::abs(toll[side] - old.toll[side]) > a_third + ticks_per_move ||
               (moved && old.toll[side] > ticks_per_move);
    };
    return std::abs(squareness - old.squareness) > 0.3F || std::abs(drag - old.drag) > 1 ||
           std::any_of(directions.begin(), directions.end(), toll_differs);
}

int Field::Costs::length_of(Cell way) const {
    const auto line = static_cast<float>(std::sqrt(way.row * way.row + way.column * way.column));
    return ticks_of(line + squareness * (static_cast<float>(manhattan(way, {})) - line));
}

int Field::Costs::toll_at(Cell cell) const {
    int sum = 0;
    for (const Direction side : directions) sum += extent.overhang(cell, side) > 0 ? toll[side] : 0;
    return sum;
}

void Field::refresh(const Beliefs& beliefs) {
    if (!beliefs.goal().is_guided()) {
        *this = {};
        return;
    }
    // Starting again takes a pass over the map, so it waits until a tenth of the candidates are ruled out.
    stale_ = stale_ || 10 * beliefs.goal().candidates().size() <= 9 * candidates_at_start_;
    budget_ = std::min(budget_ + budget_per_plan, box_.area());
    if (!stale_ && budget_ < box_.area()) return;
    const Costs costs = Costs::of(beliefs);
    if (!stale_ && !costs.differ_much_from(costs_)) return;
    costs_ = costs;
    candidates_at_start_ = beliefs.goal().candidates().size();
    rebuild(beliefs);
    stale_ = false;
    budget_ = 0;
}

// A way that passes an untried wall may well join the map there instead. A shut wall keeps it on course.
void Field::survey(const Map& map, Cell cell) {
    Spot& here = spot(cell);
    const Tile& tile = map.tile(cell);
    if (tile.reached) {
        here = {};
        return;
    }
    int untried = 0;
    int shut = 0;
    for (const Direction side : directions) {
        shut += tile.walls[side] == WallState::closed;
        untried += tile.walls[side] == WallState::unknown && map.reached(neighbour(cell, side));
    }
    here.on_frontier = untried > 0;
    constexpr int most_relief = ticks_per_move / 3;  // Every edge must cost something.
    here.drag = static_cast<std::int16_t>(std::max(costs_.drag * (untried - shut), -most_relief));
}

void Field::rebuild(const Beliefs& beliefs) {
    const Box& extent = costs_.extent;
    const Cell margin{4 + extent.rows() / 16, 4 + extent.columns() / 16};  // lets a large map grow a while
    box_ = {extent.low - margin, extent.high + margin};
    spots_.assign(static_cast<std::size_t>(box_.area()), {});
    flood_ = Flood(box_.area());
    frontier_.clear();
    diagonal_ = costs_.length_of({1, 1});
    box().for_each_cell([&](Cell cell) { spot(cell) = {.toll = costs_.toll_at(cell), .blocked = false}; });
    extent.grown(1).for_each_cell([&](Cell cell) { survey(beliefs.map(), cell); });
    add_sources(beliefs.goal());
}

// Candidates outside the box reach its edge in a straight line.
void Field::add_sources(const GoalBelief& goal) {
    const auto add = [&](Cell cell, int cost) {
        if (spot(cell).blocked || cost >= spot(cell).source) return;
        spot(cell).source = cost;
        flood_.update(*this, box_.index(cell));
    };
    for (const Cell cell : goal.candidates()) {
        if (box().contains(cell)) add(cell, 0);
    }
    for (const Direction side : directions) {
        for (const Cell far : goal.sample()) {
            if (box().overhang(far, side) <= 0) continue;
            const int far_toll = costs_.toll_at(far);
            box().edge(side).for_each_cell([&](Cell cell) {
                add(cell, costs_.length_of(far - cell) + std::abs(far_toll - spot(cell).toll));
            });
        }
    }
}

void Field::wall_tried(const Map& map, Pose facing) {
    const Box far{ahead(facing), ahead(facing)};
    stale_ = stale_ || !box().contains(far.grown(2));
    if (stale_) return;
    const Box changed = map.is_open(facing) ? far.grown(1) : far;
    changed.for_each_cell([&](Cell cell) {
        const bool was_on_frontier = spot(cell).on_frontier;
        survey(map, cell);
        const int node = box_.index(cell);
        if (spot(cell).on_frontier && !was_on_frontier) frontier_.push(flood_.last_cost(node), node);
    });
    const Box affected = costs_.drag == 0 ? changed : changed.grown(1);
    affected.for_each_cell([&](Cell cell) { flood_.update(*this, box_.index(cell)); });
}

void Field::advance() {
    const std::optional<int> node = flood_.advance(*this);
    if (node && spot(*node).on_frontier) frontier_.push(flood_.last_cost(*node), *node);
}

int Field::settle(Cell cell, int limit) {
    while (!is_settled(cell) && flood_.level() < limit) advance();
    return lower_bound(cell);
}

int Field::least_on_frontier() {
    if (spots_.empty()) return 0;
    while (true) {
        const bool is_outdated =
            !frontier_.empty() &&
            (!spot(frontier_.top()).on_frontier || flood_.last_cost(frontier_.top()) != frontier_.least());
        if (is_outdated) {
            frontier_.pop();
        } else if (flood_.level() <= frontier_.least() && flood_.level() < infinite) {
            advance();
        } else {
            return frontier_.least();
        }
    }
}

}  // namespace micromouse::agent
