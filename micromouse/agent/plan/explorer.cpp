#include "micromouse/agent/plan/explorer.hpp"

#include <tuple>

namespace micromouse::agent {
namespace {

// The cells that each plan adds to what the search may spend. A blind mouse plans far more often.
constexpr int guided_budget = 40;
constexpr int blind_budget = 12;

/// Ties are broken by place, so that every standard library gives the same order.
bool is_worse(const Option& a, const Option& b) {
    const auto key = [](const Option& option) {
        return std::tuple(option.rating(), option.facing.cell.row, option.facing.cell.column,
                          option.facing.heading);
    };
    return key(a) > key(b);
}

/// Among loops, an untried wall between two reached cells may be a shortcut on the way.
int detour_toll(const Beliefs& beliefs, Pose facing) {
    const Map& map = beliefs.map();
    if (map.is_open(facing)) return 0;
    if (beliefs.goal().is_guided() || map.is_closed(facing) || !map.reached(ahead(facing))) return infinite;
    const float weight = beliefs.blend(beliefs.tuning().detour_toll);
    return weight > 10 ? infinite : toll_of(weight * beliefs.odds_against(facing));
}

}  // namespace

Route Explorer::plan(const Beliefs& beliefs, Pose mouse) {
    field_.refresh(beliefs);
    nearest_door_ = field_.nearest_door();
    if (nearest_door_ == infinite) return {};
    budget_ = std::max(budget_, 0) + (beliefs.goal().is_guided() ? guided_budget : blind_budget);
    options_.clear();
    search_.start(mouse, beliefs.map().extent());

    choice_ = next_best(beliefs);
    if (!choice_) return {};
    Route route = search_.route_to(choice_->facing.cell);
    route.push_back(choice_->facing.heading);
    if (beliefs.goal().is_guided()) extend_straight(beliefs, choice_->facing, route);
    return route;
}

std::optional<Option> Explorer::next_best(const Beliefs& beliefs) {
    while (true) {
        for (; should_search(beliefs); --budget_) {
            const int ticks = search_.next_cost();
            expand(beliefs, ticks, search_.take());
        }
        if (options_.empty()) return std::nullopt;
        std::pop_heap(options_.begin(), options_.end(), is_worse);
        Option best = options_.back();
        options_.pop_back();

        // Its lower bounds are tightened. If that leaves its rating as it was, no other can be better.
        const float bound = best.rating();
        const Cell behind = ahead(best.facing);
        const int ticks =
            field_.settle(behind, best.wall ? field_.lower_bound(behind) + 2 * ticks_per_move : 0);
        if (!best.wall) best.wall = wall_term(beliefs, best.facing);
        best.distance = distance_term(beliefs, ticks - nearest_door_);
        if (ticks == infinite) continue;
        if (field_.is_settled(behind) && best.rating() <= bound) return best;
        add(best);
    }
}

bool Explorer::should_search(const Beliefs& beliefs) {
    const int ticks = search_.next_cost();
    if (ticks == infinite) return false;
    return options_.empty() || (budget_ > 0 && travel_term(beliefs, ticks) < options_.front().rating());
}

void Explorer::expand(const Beliefs& beliefs, int ticks, Pose from) {
    const GoalBelief& goal = beliefs.goal();
    const int turn_ticks = ticks_of(beliefs.blend(beliefs.style().turn));
    for (const Direction side : directions) {
        Pose pose{from.cell, side};
        if (beliefs.map().is_closed(pose)) continue;
        int cost = ticks + turn_ticks * turns_between(from.heading, side);
        // A reached cell can be the goal only if a sprint crossed it on the word of a faulty sensor.
        if (!beliefs.map().reached(ahead(pose)) || goal.may_be_at(ahead(pose))) {
            const int excess = field_.lower_bound(ahead(pose)) - nearest_door_;
            add({pose, travel_term(beliefs, cost), distance_term(beliefs, excess)});
            continue;
        }
        cost += move_cost * ticks_per_move;
        for (int cells = 1; cells <= longest_move; ++cells) {
            const int toll = detour_toll(beliefs, pose);
            pose = advanced(pose);
            if (toll == infinite || goal.may_be_at(pose.cell)) break;
            cost += toll;
            search_.offer(pose, cost, cells);
        }
    }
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
