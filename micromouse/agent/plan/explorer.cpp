#include "micromouse/agent/plan/explorer.hpp"

#include <tuple>

namespace micromouse::agent {
namespace {

// The cells that each plan adds to what the search may spend. A blind mouse plans far more often.
constexpr int guided_budget = 40;
constexpr int blind_budget = 12;

// Each time that an option comes out on top, the field is flooded this much further to settle it.
constexpr int flood_step = 2 * ticks_per_move;

// Above this weight the maze is taken to have no loops, and no detour is priced.
constexpr float highest_detour_weight = 10;

/// Ties are broken by place, so that every standard library gives the same order.
constexpr auto is_worse = [](const Option& a, const Option& b) {
    if (a.rating() != b.rating()) return a.rating() > b.rating();
    return std::tuple(a.facing.cell.row, a.facing.cell.column, a.facing.heading) >
           std::tuple(b.facing.cell.row, b.facing.cell.column, b.facing.heading);
};

/// Among loops, an untried wall between two reached cells may be a shortcut on a blind mouse's way.
int detour_toll(const Weights& weights, const Beliefs& beliefs, Pose facing) {
    const Map& map = beliefs.map();
    if (map.is_open(facing)) return 0;
    const bool takes_detours = !beliefs.goal().is_guided() && weights.detour_toll <= highest_detour_weight;
    const bool may_be_shortcut = takes_detours && map.is_unknown(facing) && map.reached(ahead(facing));
    return may_be_shortcut ? toll_of(weights.detour_toll * beliefs.odds_against(facing)) : infinite;
}

}  // namespace

Route Explorer::plan(const Beliefs& beliefs, Pose mouse) {
    field_.refresh(beliefs);
    least_on_frontier_ = field_.least_on_frontier();
    if (least_on_frontier_ == infinite) return {};
    budget_ = std::max(budget_, 0) + (beliefs.goal().is_guided() ? guided_budget : blind_budget);
    weights_ = Weights(beliefs);
    options_.clear();
    search_.start(mouse, beliefs.map().extent());

    choice_ = next_best(beliefs);
    if (!choice_) return {};
    Route route = search_.route_to(choice_->facing.cell);
    route.push_back(choice_->facing.heading);
    if (beliefs.goal().is_guided()) extend_straight(beliefs, choice_->facing, route);
    return route;
}

// The option on top has its lower bounds tightened. If that leaves its rating as it was, no other can be
// better. Otherwise it goes back among the others.
std::optional<Option> Explorer::next_best(const Beliefs& beliefs) {
    while (true) {
        search_while_it_may_pay(beliefs);
        if (options_.empty()) return std::nullopt;
        Option best = take_best();
        const float bound = best.rating();

        // The wall's own term is tried first, since it often sinks the option without any flooding.
        const Cell behind = ahead(best.facing);
        if (!best.is_wall_exact) {
            best.wall = wall_term(weights_, beliefs, best.facing);
            best.is_wall_exact = true;
        } else {
            field_.settle(behind, field_.lower_bound(behind) + flood_step);
        }
        const int field = field_.lower_bound(behind);
        const bool leads_to_no_candidate = field == infinite;
        if (leads_to_no_candidate) continue;
        best.distance = distance_term(weights_, field - least_on_frontier_);

        const bool was_exact = field_.is_settled(behind) && best.rating() <= bound;
        if (was_exact) return best;
        add(best);
    }
}

// Without any option the search must go on, whatever its budget.
void Explorer::search_while_it_may_pay(const Beliefs& beliefs) {
    for (int ticks = search_.next_cost(); ticks != infinite; ticks = search_.next_cost()) {
        const bool may_pay =
            options_.empty() || (budget_ > 0 && travel_term(weights_, ticks) < options_.front().rating());
        if (!may_pay) return;
        expand_next(beliefs);
        --budget_;
    }
}

void Explorer::expand_next(const Beliefs& beliefs) {
    const int ticks = search_.next_cost();
    const Pose from = search_.take();
    const Map& map = beliefs.map();
    const GoalBelief& goal = beliefs.goal();
    const BySide<WallState> walls = map.tile(from.cell).walls;
    for (const Direction side : directions) {
        if (walls[side] == WallState::closed) continue;
        Pose pose{from.cell, side};
        int cost = ticks + weights_.turn_ticks * turns_between(from.heading, side);
        // A reached cell can be the goal only if a sprint crossed it on the word of a faulty sensor.
        if (!map.reached(ahead(pose)) || goal.may_be_at(ahead(pose))) {
            const int excess = field_.lower_bound(ahead(pose)) - least_on_frontier_;
            add({pose, travel_term(weights_, cost), distance_term(weights_, excess),
                 fork_term(weights_, map, pose)});
            continue;
        }
        // The cell that the search came from has offered all that lies back there, and for less.
        const bool leads_back = ticks > 0 && side == turned(from.heading, 2);
        if (leads_back) continue;
        cost += move_cost * ticks_per_move;
        for (int cells = 1; cells <= longest_move; ++cells) {
            const int toll = detour_toll(weights_, beliefs, pose);
            pose = advanced(pose);
            if (toll == infinite || (cells > 1 && goal.may_be_at(pose.cell))) break;
            cost += toll;
            search_.offer(pose, cost, cells);
        }
    }
}

Option Explorer::take_best() {
    std::pop_heap(options_.begin(), options_.end(), is_worse);
    const Option best = options_.back();
    options_.pop_back();
    return best;
}

void Explorer::add(const Option& option) {
    options_.push_back(option);
    std::push_heap(options_.begin(), options_.end(), is_worse);
}

// Where the field keeps falling straight ahead, the route says so, which lets the mouse risk a sprint.
void Explorer::extend_straight(const Beliefs& beliefs, Pose facing, Route& route) {
    const int enough = ticks_of(beliefs.blend(beliefs.tuning().sprint_gain));
    for (int cells = 1; cells < longest_move; ++cells) {
        facing = advanced(facing);
        const Cell next = ahead(facing);
        if (beliefs.map().reached(next) || !field_.box().contains(next)) return;
        const int limit = field_.lower_bound(facing.cell) - enough;
        if (field_.settle(next, limit) >= limit) return;
        route.push_back(facing.heading);
    }
}

}  // namespace micromouse::agent
