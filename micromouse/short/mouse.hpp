// The answer. The mouse maps each wall that it hits or passes, and plays by four rules.
// 1. The candidates are the cells that fit every reading of d. It reads when that should rule out many.
// 2. A flood fill from the candidates counts the steps to them through the cells not yet reached.
// 3. A search from the mouse finds the travel, in moves and turns, to each untried wall. It walks into the
//    one with the least travel + 2 × flood + straight line to the nearest candidate + cost of a fork.
// 4. The same search gives the other two legs, through known openings alone.
// Every plan tries a new wall, so the game ends. A plan takes O(cells) time while the candidates are few.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <limits>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "micromouse/short/flood.hpp"
#include "micromouse/short/map.hpp"

namespace short_mouse {

inline constexpr int longest_move = 4;
inline constexpr double useful_reading = 0.6;  // is expected to leave at most this share of the candidates
inline constexpr int outer_wall_bumps = 10;    // on one side of the map make it look like the outer wall
inline constexpr double flood_weight = 2;
inline constexpr double fork_cost = 1.5;  // a cell with two openings is less likely to have a third
inline constexpr double infinite = std::numeric_limits<double>::infinity();

class Mouse {
public:
    explicit Mouse(std::function<int(char command)> judge) : judge_(std::move(judge)) {}

    void play() {
        while (!found_goal_) explore();
        const Cell goal = pose_.cell;
        run_to(Cell{});
        run_to(goal);
    }

private:
    using Route = std::vector<Pose>;  // where each command leaves the mouse

    /// One round of the first leg, which tries walls until one is open.
    void explore() {
        const std::size_t old_count = candidates_.size();
        --rounds_to_wait_;
        if (rounds_to_wait_ < 0 && is_worth_reading()) read_distance();
        const Sides old_box = box_;
        box_ = fitted_box();
        const bool is_changed = candidates_.size() != old_count || box_ != old_box;
        if (is_changed) flood_.fill(map_, candidates_, box_);

        for (Route route = route_to_best_wall(); !route.empty(); route = route_to_best_wall()) {
            if (follow(route)) return;
        }
        require(bumps_ != Sides{}, "the goal cannot be reached: every wall has been tried");
        bumps_ = {};  // What looked like the outer wall was not.
    }

    void run_to(Cell target) {
        target_ = target;
        const Route route = cheapest_route(0);
        const bool arrived = !route.empty() && follow(route);
        require(arrived, "the target cannot be reached: a wall blocks a way that was open");
    }

    // ---- The candidates

    /// A reply that n of the candidates would give comes with chance n / all, and leaves n of them.
    bool is_worth_reading() const {
        std::map<int, double> by_reply;
        for (const Cell cell : candidates_) ++by_reply[cell.steps_to(pose_.cell)];
        const auto all = static_cast<double>(candidates_.size());
        double expected = 0;
        for (const auto& [reply, n] : by_reply) expected += n / all * n;
        return expected <= useful_reading * all;
    }

    void read_distance() {
        const int distance = judge_('d');
        pause_ = distance < 0 ? 2 * pause_ + 1 : 0;  // A failing sensor is tried ever more rarely.
        rounds_to_wait_ = pause_ / 2;
        if (distance < 0) return;

        std::vector<Cell> fitting;
        for (const Cell cell : candidates_.empty() ? diamond(pose_.cell, distance) : candidates_) {
            if (cell.steps_to(pose_.cell) == distance && !map_.reached(cell)) fitting.push_back(cell);
        }
        require(!fitting.empty(), "the maze is larger than 200 by 200, or no cell fits the replies to d");
        candidates_ = fitting;
    }

    // ---- The choice of a wall

    /// The box holds the map, the candidates and a way round them, but nothing past the outer wall.
    Sides fitted_box() const {
        Sides box{};
        for (const Heading side : headings) {
            int deepest = map_.extent(side);
            for (const Cell cell : candidates_) deepest = std::max(deepest, Pose{cell, side}.depth());
            box[side] = bumps_[side] < outer_wall_bumps ? deepest + 1 : map_.extent(side);
        }
        return box;
    }

    /// An old flood can only make a wall look better than it is. So if the winner's number is still right,
    /// a new flood would choose the same wall. Empty if no wall is left to try.
    Route route_to_best_wall() {
        Route route = cheapest_route(least_estimate());
        if (route.empty() || flood_.is_still_right(map_, route.back().cell)) return route;
        flood_.fill(map_, candidates_, box_);
        return cheapest_route(least_estimate());
    }

    /// What is left to pay behind a wall, roughly. Without a reading, any new cell is as good as another.
    double estimate(Cell cell) const {
        if (map_.reached(cell) || !is_inside(box_, cell)) return infinite;
        if (candidates_.empty()) return 0;
        if (flood_.number(cell) == 0) return infinite;
        double line = infinite;
        for (const Cell goal : candidates_) line = std::min(line, cell.line_to(goal));
        return flood_weight * flood_.number(cell) + line;
    }

    /// No wall has a lower estimate behind it.
    double least_estimate() {
        if (candidates_.empty()) return 0;
        double least = infinite;
        for (const Pose door : map_.doors()) {
            const Cell cell = door.ahead();
            const bool may_be_lower = flood_weight * flood_.number(cell) < least;
            if (may_be_lower) least = std::min(least, estimate(cell));
        }
        return least;
    }

    /// The cost of ending a route with a walk from this pose. Only a walk's reply can announce the goal.
    double cost_to_end(Pose pose) const {
        if (target_) return map_.wall(pose) == Wall::open && pose.ahead() == *target_ ? 0 : infinite;
        if (map_.wall(pose) != Wall::untried) return infinite;
        const bool is_fork = map_.openings(pose.cell) >= 2;
        return estimate(pose.ahead()) + (is_fork ? fork_cost : 0);
    }

    // ---- The search

    struct Visit {
        Pose pose;
        int travel = 0;
        std::size_t previous = 0;  // the place in the queue of the visit that led here
    };

    /// Dijkstra's algorithm over the poses. A turn costs 1, and so does a move of one to four cells, so a
    /// plain queue keeps them in order of travel. It stops when even the cheapest end would come too late.
    Route cheapest_route(double least_cost_to_end) {
        ++searches_;
        std::vector<Visit> queue;
        const auto offer = [&](Pose pose, int travel, std::size_t previous) {
            int& last_search = seen_in_[pose.cell][pose.heading];
            if (last_search != searches_) queue.push_back({pose, travel, previous});
            last_search = searches_;
        };
        offer(pose_, 0, 0);

        double best = infinite;
        std::size_t winner = 0;
        for (std::size_t n = 0; n < queue.size(); ++n) {
            const auto [pose, travel, previous] = queue[n];
            if (travel + least_cost_to_end >= best) break;
            const double total = travel + cost_to_end(pose);
            if (total < best) {
                best = total;
                winner = n;
            }
            offer(pose.turned(1), travel + 1, n);
            offer(pose.turned(3), travel + 1, n);
            Pose next = pose;
            for (int cells = 1; cells <= longest_move && can_sprint_through(next); ++cells) {
                next = next.advanced();
                offer(next, travel + 1, n);
            }
        }
        return best < infinite ? route_through(queue, winner) : Route{};
    }

    /// Not every judge ends a leg on a sprint, so only a route's last walk may enter the target.
    bool can_sprint_through(Pose pose) const {
        return map_.wall(pose) == Wall::open && !(target_ && pose.ahead() == *target_);
    }

    /// The way to a visit, and then a walk through the wall in front of it.
    static Route route_through(const std::vector<Visit>& queue, std::size_t last) {
        Route route{queue[last].pose.advanced()};
        for (std::size_t n = last; n > 0; n = queue[n].previous) route.push_back(queue[n].pose);
        std::reverse(route.begin(), route.end());
        return route;
    }

    // ---- The commands

    /// False after a bump, which ends the route short of its last cell.
    bool follow(const Route& route) {
        for (const Pose next : route) {
            const int cells = pose_.cell.steps_to(next.cell);
            if (cells == 0) {
                turn_to(next.heading);
            } else {
                move(cells);
            }
            const bool has_bumped = pose_.cell.steps_to(next.cell) > 0;
            if (has_bumped) break;
        }
        return pose_.cell == route.back().cell;
    }

    void turn_to(Heading heading) {
        judge_(heading == pose_.turned(1).heading ? 'r' : 'l');
        pose_.heading = heading;
    }

    void move(int cells) {
        const int reply = judge_(std::array{'w', 'j', 'R', 's'}[static_cast<unsigned>(cells - 1)]);
        require(0 <= reply && reply <= std::max(cells, 2), "no move can have this reply");
        found_goal_ = cells == 1 && reply == 2;
        const int moved = std::min(reply, cells);
        for (int step = 0; step < moved; ++step) {
            learn(Wall::open);
            pose_ = pose_.advanced();
        }
        if (moved < cells) learn(Wall::shut);
    }

    void learn(Wall state) {
        const Heading side = pose_.heading;
        if (pose_.depth() == map_.extent(side)) bumps_[side] = state == Wall::shut ? bumps_[side] + 1 : 0;
        map_.record(pose_, state);
    }

    std::function<int(char)> judge_;
    Map map_;
    Pose pose_;
    bool found_goal_ = false;
    std::optional<Cell> target_;  // after the first leg

    std::vector<Cell> candidates_;
    int pause_ = 0;           // doubles with each failed reading in a row
    int rounds_to_wait_ = 0;  // before the next reading

    Flood flood_;
    Sides box_{};    // in which the flood stays
    Sides bumps_{};  // into each side of the map, since it last grew there

    int searches_ = 0;
    Grid<Sides> seen_in_;  // the last search that saw each pose, which saves clearing the grid
};

}  // namespace short_mouse
