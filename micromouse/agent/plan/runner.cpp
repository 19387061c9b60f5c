#include "micromouse/agent/plan/runner.hpp"

#include <utility>

namespace micromouse::agent {

/// The moves of one to four cells from a pose. The target is entered and left by a walk alone.
template <typename Visit>
void Runner::moves(Pose from, Visit visit) const {
    int cost = move_cost * ticks_per_move;
    Pose pose = from;
    for (int cells = 1; cells <= longest_move; ++cells) {
        const int toll = tolls_[index_of(Wall(pose))];
        pose = advanced(pose);
        if (toll == infinite || (cells > 1 && pose.cell == target_)) return;
        cost += toll;
        visit(node_of(pose), cost);
        if (pose.cell == target_ || from.cell == target_) return;
    }
}

template <typename Visit>
void Runner::edges(int node, Visit visit) const {
    const Pose pose = pose_of(node);
    visit(node_of(turned(pose, 1)), move_cost * ticks_per_move);
    moves(pose, visit);
    moves(turned(pose, 2), visit);
}

Runner::Runner(const Beliefs& beliefs, Cell target, float caution)
    : box_(beliefs.map().extent().grown(1)),
      target_(target),
      caution_(caution),
      tolls_(static_cast<std::size_t>(axes * box_.area()), infinite),
      flood_(axes * box_.area()) {
    beliefs.map().extent().for_each_cell([&](Cell cell) {
        for (const Direction side : {Direction::north, Direction::west})
            tolls_[index_of(Wall({cell, side}))] = price(beliefs, {cell, side});
    });
    for (const Direction side : {Direction::north, Direction::west})
        flood_.update(*this, node_of({target, side}));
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
        const int toll = price(beliefs, {mouse, side});
        if (std::exchange(tolls_[index_of(Wall({mouse, side}))], toll) == toll) continue;
        // Every move that crosses the wall has changed.
        for (Pose away : {turned({mouse, side}, 2), advanced({mouse, side})}) {
            for (int n = 0; n < longest_move && map.extent().contains(away.cell); ++n, away = advanced(away))
                flood_.update(*this, node_of(away));
        }
    }
}

// Once the mouse's own nodes are settled, so is every node downhill from them.
Route Runner::plan(Pose mouse) {
    int best = infinite;
    Route route;
    for (const Direction side : directions) {
        const int here = node_of({mouse.cell, side});
        while (!flood_.is_settled(here)) flood_.advance(*this);
        const int turning = turns_between(mouse.heading, side) * move_cost * ticks_per_move;
        std::size_t cells = 0;
        moves({mouse.cell, side}, [&](int next, int cost) {
            ++cells;
            // The graph turns about for nothing, so a move must lead downhill.
            const int rest = flood_.lower_bound(next);
            if (rest >= flood_.lower_bound(here) || turning + cost + rest > best) return;
            best = turning + cost + rest;
            route.assign(cells, side);
        });
    }
    return route;
}

}  // namespace micromouse::agent
