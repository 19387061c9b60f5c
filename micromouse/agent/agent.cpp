#include "micromouse/agent/agent.hpp"

#include <string>
#include <utility>

#include "micromouse/agent/plan/stride.hpp"
#include "shared/program.hpp"

namespace micromouse::agent {

Agent::Agent(Judge judge, const Tuning& tuning) : judge_(std::move(judge)), beliefs_(tuning) {}

void Agent::play() {
    find_goal();
    const Cell goal = pose_.cell;
    run_to(Cell{}, 1);
    run_to(goal, beliefs_.tuning().last_leg_toll);
}

// Every plan tries a wall or a candidate for the first time, so a finite maze runs out of them.
void Agent::find_goal() {
    beliefs_.goal().walked_into(pose_.cell);
    while (!arrived_) {
        if (wants_reading()) read_distance();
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
void Agent::run_to(Cell target, float caution) {
    arrived_ = false;
    for (int bumps = 0, price_at = 0; !arrived_;) {
        if (bumps == price_at) {  // All tolls are set anew, but ever more rarely.
            const float rise = beliefs_.tuning().toll_per_bump * static_cast<float>(bumps);
            runner_.emplace(beliefs_, target, caution * (1 + rise));
            price_at = 2 * bumps + 2;
        }
        const Route route = runner_->plan(pose_);
        if (route.empty())
            throw shared::BadInput("the target cannot be reached: a wall blocks a way that was open");
        if (!follow(route)) ++bumps;
    }
}

// Steering without a reading wastes a little at each new cell. The mouse reads when the waste adds up.
bool Agent::wants_reading() {
    if (!beliefs_.goal().trusts_sensor() || --reading_pause_ > 0) return false;
    if (!beliefs_.goal().is_guided()) return true;
    if (std::exchange(last_judged_, pose_.cell) == pose_.cell) return false;
    const double worth = beliefs_.goal().reading_worth(pose_.cell, beliefs_.map().extent(),
                                                       beliefs_.outer_wall(), beliefs_.tuning().read_per_bit);
    bad_steering_ += worth;
    return worth > 1e-3 && bad_steering_ > beliefs_.blend(beliefs_.tuning().read_after);
}

// A flaky sensor deserves another try at once. One that has never answered is tried ever more rarely.
void Agent::read_distance() {
    int distance = judge_(Command::sense_goal);
    while (distance < 0 && ++failed_readings_ < 3) distance = judge_(Command::sense_goal);
    if (distance < 0) {
        const int doublings = (beliefs_.goal().is_guided() ? 1 : 5) * (failed_readings_ - 2);
        reading_pause_ = 1 << std::min(doublings - 1, 30);
        return;
    }
    beliefs_.goal().read(pose_.cell, distance);
    explorer_.goal_moved();
    failed_readings_ = 0;
    bad_steering_ = 0;
}

// Gives up at the first bump, and on the first leg after the first move that shows something new.
bool Agent::follow(const Route& route) {
    for (std::size_t step = 0; step < route.size() && !arrived_;) {
        face(route[step]);
        std::vector<Stretch> straight;
        for (Pose wall = pose_; straight.size() < longest_lookahead; wall = advanced(wall)) {
            const std::size_t next = step + straight.size();
            if (next == route.size() || route[next] != pose_.heading) break;
            straight.push_back(
                {beliefs_.chance_open(wall, static_cast<int>(straight.size())), may_be_target(ahead(wall))});
        }
        const int cells = best_stride(straight);
        const bool explores = std::any_of(straight.begin(), straight.begin() + cells, [](Stretch stretch) {
            return stretch.chance_open < 1 || stretch.may_be_target;
        });
        if (!move(cells) || (explores && !runner_)) return false;
        step += static_cast<std::size_t>(cells);
    }
    return true;
}

void Agent::face(Direction heading) {
    const int quarters = turned(pose_.heading, -1) == heading ? -1 : 1;
    for (; pose_.heading != heading; pose_ = turned(pose_, quarters)) {
        judge_(quarters < 0 ? Command::left : Command::right);
    }
}

bool Agent::move(int cells) {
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
    if (moved < cells) learn(false);
    if (beliefs_.map().is_too_large()) throw shared::BadInput("the maze seems to have no end");

    if (cells == 1 && moved == 1) {
        arrived_ = runner_ ? pose_.cell == runner_->target() : reply == reply_goal;
        if (!runner_ && !arrived_) beliefs_.goal().walked_into(pose_.cell);
    }
    return moved == cells;
}

void Agent::learn(bool open) {
    if (!beliefs_.map().is_unknown(pose_)) return;
    beliefs_.learn(pose_, open);
    runner_ ? runner_->wall_tried(beliefs_, pose_) : explorer_.wall_tried(beliefs_.map(), pose_);
}

bool Agent::may_be_target(Cell cell) const {
    return runner_ ? cell == runner_->target() : beliefs_.goal().may_be_at(cell);
}

}  // namespace micromouse::agent
