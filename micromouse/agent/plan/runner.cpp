#include "micromouse/agent/plan/runner.hpp"

#include <utility>

namespace micromouse::agent {

/// The moves of one to four cells from a node. The target is entered and left by a walk alone.
template <typename Visit>
void Runner::moves(int node, bool down_or_right, Visit visit) const {
    const int step = (down_or_right ? 2 : -2) * (node % 2 == 0 ? box_.columns() : 1);
    int cost = move_cost * ticks_per_move;
    for (int cells = 1, next = node + step; cells <= longest_move; ++cells, next += step) {
        const int paid = tolls_[static_cast<std::size_t>(std::max(next, next - step))];
        if (paid == infinite || (cells > 1 && next / 2 == target_)) return;
        visit(next, cost += paid);
        if (next / 2 == target_ || node / 2 == target_) return;
    }
}

template <typename Visit>
void Runner::edges(int node, Visit visit) const {
    visit(node ^ 1, move_cost * ticks_per_move);
    moves(node, false, visit);
    moves(node, true, visit);
}

Runner::Runner(const Beliefs& beliefs, Cell target, float caution)
    : box_(beliefs.map().extent().grown(1)),
      target_(box_.index(target)),
      caution_(caution),
      tolls_(2 * static_cast<std::size_t>(box_.area()), infinite) {
    beliefs.map().extent().for_each_cell([&](Cell cell) {
        for (const Direction side : {Direction::north, Direction::west})
            toll(Wall({cell, side})) = price(beliefs, {cell, side});
    });
    flood_.clear(2 * box_.area());
    for (const int axis : {0, 1}) flood_.update(*this, 2 * target_ + axis);
}

int Runner::price(const Beliefs& beliefs, Pose facing) const {
    const Map& map = beliefs.map();
    if (map.is_open(facing)) return 0;
    if (map.is_closed(facing) || map.extent().ends_at(facing)) return infinite;
    if (!map.reached(facing.cell) || !map.reached(ahead(facing)))
        return toll_of(caution_ * beliefs.blend(beliefs.style().new_cell_toll));
    return toll_of(caution_ * beliefs.tuning().loop_toll * beliefs.odds_against(facing));
}

void Runner::wall_tried(const Beliefs& beliefs, Pose facing) {
    const Map& map = beliefs.map();
    const Cell mouse = map.is_open(facing) ? ahead(facing) : facing.cell;
    for (const Direction side : directions) {
        const int now = price(beliefs, {mouse, side});
        if (std::exchange(toll(Wall({mouse, side})), now) == now) continue;
        // Every move that crosses the wall has changed.
        for (Pose away : {turned({mouse, side}, 2), advanced({mouse, side})}) {
            for (int n = 0; n < longest_move && map.extent().contains(away.cell); ++n, away = advanced(away))
                flood_.update(*this, node_of(away.cell, axis_of(side)));
        }
    }
}

// The flood rises until no move that it has yet to settle could beat the best one.
Route Runner::plan(Pose mouse) {
    while (true) {
        int best = infinite;
        Route route;
        for (const Direction side : directions) {
            const int node = node_of(mouse.cell, axis_of(side));
            const int turning = turns_between(mouse.heading, side) * move_cost * ticks_per_move;
            std::size_t cells = 0;
            moves(node, side == Direction::south || side == Direction::east, [&](int next, int cost) {
                ++cells;
                // The graph turns about for nothing, so a move must lead downhill.
                const int rest = flood_.lower_bound(next);
                if (rest >= flood_.lower_bound(node) || turning + cost + rest > best) return;
                best = turning + cost + rest;
                route.assign(cells, side);
            });
        }
        if (best <= flood_.level()) return route;
        const int limit = std::min(flood_.level() + 2 * ticks_per_move, best);
        while (flood_.level() < limit) flood_.advance(*this);
    }
}

}  // namespace micromouse::agent
