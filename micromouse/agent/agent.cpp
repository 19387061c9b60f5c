#include "micromouse/agent/agent.hpp"

#include <string>
#include <utility>

#include "shared/program.hpp"

namespace micromouse::agent {

Agent::Agent(Judge judge, const Tuning& tuning) : judge_(std::move(judge)), beliefs_(tuning) {}

void Agent::play() {
    find_goal();
    const Cell goal = pose_.cell;
    leg_ = Leg::run;
    run_to(Cell{}, 1);
    run_to(goal, beliefs_.tuning().last_leg_toll);
}

// Every plan tries a wall or a candidate for the first time, so a finite maze runs out of them.
void Agent::find_goal() {
    beliefs_.goal().walked_into(pose_.cell);
    while (!arrived_) {
        read_distance_if_it_pays();
        const Route route = explorer_.plan(beliefs_, pose_);
        if (!route.empty()) {
            follow(route);
        } else if (beliefs_.goal().is_guided()) {
            beliefs_.goal().distrust_sensor();
        } else {
            throw shared::BadInput("the goal cannot be reached: every wall has been tried");
        }
    }
}

// Every plan arrives or finds a new wall, and the way of the first leg is always there to fall back on.
// Bumps raise the tolls. Setting them takes a pass over the map, so that waits until the bumps have doubled.
void Agent::run_to(Cell target, float caution) {
    arrived_ = false;
    bumps_ = 0;
    for (int bumps_to_wait_for = 0; !arrived_;) {
        if (bumps_ == bumps_to_wait_for) {
            const float rise = beliefs_.tuning().toll_per_bump * static_cast<float>(bumps_);
            runner_.emplace(beliefs_, target, caution * (1 + rise));
            bumps_to_wait_for = 2 * (bumps_ + 1);
        }
        const Route route = runner_->plan(pose_);
        if (route.empty())
            throw shared::BadInput("the target cannot be reached: a wall blocks a way that was open");
        follow(route);
    }
}

// Steering without a reading wastes a little at each new cell. The mouse reads when the waste adds up.
void Agent::read_distance_if_it_pays() {
    const GoalBelief& goal = beliefs_.goal();
    if (!goal.trusts_sensor() || --plans_to_wait_ > 0) return;
    if (goal.is_guided()) {
        if (std::exchange(last_judged_, pose_.cell) == pose_.cell) return;
        constexpr double negligible = 1e-3;  // as rounding leaves where all candidates would reply alike
        const double worth = goal.reading_worth(pose_.cell, beliefs_.map().extent(), beliefs_.outer_wall());
        waste_ += worth;
        if (worth <= negligible || waste_ <= beliefs_.blend(beliefs_.tuning().read_after)) return;
    }
    read_distance();
}

// A flaky sensor deserves a few tries at once. After those the pauses grow, and fast if it never answered.
void Agent::read_distance() {
    constexpr int tries_at_once = 3;
    int distance = judge_(Command::sense_goal);
    for (int tries = 1; distance < 0 && pause_ == 0 && tries < tries_at_once; ++tries)
        distance = judge_(Command::sense_goal);
    if (distance < 0) {
        const int growth = beliefs_.goal().is_guided() ? 2 : 32;
        pause_ = pause_ == 0 ? growth / 2 : pause_ * growth;
        plans_to_wait_ = pause_;
        return;
    }
    beliefs_.goal().read(pose_.cell, distance);
    pause_ = 0;
    waste_ = 0;
}

// What a move shows for the first time may call for another plan, so it ends this one.
void Agent::follow(std::span<const Direction> route) {
    for (surprised_ = false; !route.empty() && !surprised_ && !arrived_;) {
        face(route.front());
        const bool goes_on_straight = route.size() > 1 && route[1] == route[0];
        const int cells = goes_on_straight ? best_stride(straight_ahead(route)) : 1;
        move(cells);
        route = route.subspan(static_cast<std::size_t>(cells));
    }
}

std::vector<Stretch> Agent::straight_ahead(std::span<const Direction> route) const {
    std::vector<Stretch> straight;
    Pose wall = pose_;
    for (const Direction step : route) {
        if (step != pose_.heading || straight.size() == longest_lookahead) break;
        const int walls_before = static_cast<int>(straight.size());
        straight.push_back({beliefs_.chance_open(wall, walls_before), may_be_target(ahead(wall))});
        wall = advanced(wall);
    }
    return straight;
}

void Agent::face(Direction heading) {
    const int quarters = turned(pose_.heading, -1) == heading ? -1 : 1;
    for (; pose_.heading != heading; pose_ = turned(pose_, quarters)) {
        judge_(quarters < 0 ? Command::left : Command::right);
    }
}

void Agent::move(int cells) {
    const int reply = judge_(forward(cells));
    if (reply < 0 || reply > std::max(cells, reply_goal)) {
        throw shared::BadInput(std::string("'") + static_cast<char>(forward(cells)) +
                               "' cannot have the reply " + std::to_string(reply));
    }
    const int moved = std::min(reply, cells);
    for (int step = 0; step < moved; ++step) {
        learn(true);
        pose_ = advanced(pose_);
    }
    if (beliefs_.map().is_too_large()) throw shared::BadInput("the maze seems to have no end");

    if (moved < cells) {
        if (beliefs_.map().is_open(pose_)) throw shared::BadInput("a wall blocks a way that was open");
        learn(false);
        ++bumps_;
    } else if (cells == 1) {
        arrived_ = leg_ == Leg::search ? reply == reply_goal : pose_.cell == runner_->target();
        if (leg_ == Leg::search && !arrived_) beliefs_.goal().walked_into(pose_.cell);
    }
}

void Agent::learn(bool open) {
    if (!beliefs_.map().is_unknown(pose_)) return;
    surprised_ = true;
    beliefs_.learn(pose_, open);
    if (leg_ == Leg::search) {
        explorer_.wall_tried(beliefs_.map(), pose_);
    } else {
        runner_->wall_tried(beliefs_, pose_);
    }
}

bool Agent::may_be_target(Cell cell) const {
    return leg_ == Leg::search ? beliefs_.goal().may_be_at(cell) : cell == runner_->target();
}

}  // namespace micromouse::agent
