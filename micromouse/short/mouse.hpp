// The answer. The mouse calls its start (0, 0), and maps each wall that it hits or passes.
// 1. The candidates are the cells that fit every reading of d. It reads when that should rule out many.
// 2. A flood fill from the candidates counts the steps to them through the cells not yet reached.
// 3. A search from the mouse finds the travel, in moves and turns, to each untried wall. It walks into the
//    one with the least travel + 2 × flood + straight line to the nearest candidate + cost of a fork.
// 4. The same search gives the other two legs, through known openings alone.
// Every plan tries a new wall, so the game ends. A plan takes O(cells · log cells) time.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <map>
#include <optional>
#include <queue>
#include <stdexcept>
#include <tuple>
#include <vector>

namespace short_mouse {

inline constexpr int longest_side = 200;
inline constexpr double useful_reading = 0.6;  // is expected to leave at most this share of the candidates
inline constexpr int outer_wall_bumps = 10;    // on one side of the map make it look like the outer wall
inline constexpr double flood_weight = 2;
inline constexpr double fork_cost = 1.5;  // a cell with two openings is less likely to have a third

inline void require(bool holds, const char* fault) {
    if (!holds) throw std::invalid_argument(fault);
}

struct Cell {
    int row = 0;
    int column = 0;
    int steps_to(Cell other) const { return std::abs(row - other.row) + std::abs(column - other.column); }
};

enum Heading : unsigned { north, east, south, west };
enum class Wall : char { untried, open, shut };

/// A pose also names the wall in front of it.
struct Pose {
    Cell cell;
    Heading heading = north;

    Cell step() const { return std::array<Cell, 4>{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}}[heading]; }
    Pose advanced() const { return {{cell.row + step().row, cell.column + step().column}, heading}; }
    Pose turned(unsigned right_turns) const { return {cell, Heading((heading + right_turns) % 4)}; }
    /// How far the cell lies from the start in the direction of the heading.
    int depth() const { return cell.row * step().row + cell.column * step().column; }
    auto key() const { return std::tuple(cell.row, cell.column, heading); }
    bool operator<(Pose other) const { return key() < other.key(); }
};

struct Square {
    std::array<Wall, 4> walls{};
    bool reached = false;
    int flood = 0;  // 1 on a candidate, and 0 where the flood did not come
};

class Mouse {
public:
    explicit Mouse(std::function<int(char command)> judge) : judge_(std::move(judge)) {}

    void play() {
        at(pose_.cell).reached = true;
        while (!found_goal_) explore();
        const Cell goal = pose_.cell;
        run_to(Cell{});
        run_to(goal);
    }

private:
    using Route = std::vector<Pose>;   // where each command leaves the mouse
    using Sides = std::array<int, 4>;  // a number for each Heading

    Square& at(Cell cell) {
        std::vector<Square>& row = squares_[static_cast<unsigned>(cell.row + longest_side + 1)];
        if (row.empty()) row.resize(squares_.size());
        return row[static_cast<unsigned>(cell.column + longest_side + 1)];
    }
    Wall& wall(Pose pose) { return at(pose.cell).walls[pose.heading]; }

    /// One round of the first leg, which reaches one new cell.
    void explore() {
        if (--rounds_to_wait_ < 0 && is_worth_reading()) read_distance();
        flood_fill();
        if (follow_cheapest_route()) return;
        require(bumps_ != Sides{}, "the goal cannot be reached: every wall has been tried");
        bumps_ = {};  // What looked like the outer wall was not.
    }

    void run_to(Cell target) {
        target_ = target;
        least_estimate_ = 0;
        require(follow_cheapest_route(), "the target cannot be reached: a wall blocks a way that was open");
    }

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
        const auto consider = [&](Cell cell) {
            if (cell.steps_to(pose_.cell) == distance && !at(cell).reached) fitting.push_back(cell);
        };
        for (const Cell cell : candidates_) consider(cell);
        for (int row = 1 - longest_side; candidates_.empty() && row < longest_side; ++row) {
            for (int column = 1 - longest_side; column < longest_side; ++column) consider({row, column});
        }
        require(!fitting.empty(), "the maze is larger than 200 by 200, or no cell fits the replies to d");
        candidates_ = fitting;
    }

    /// The box holds the map, the candidates and a way round them, but nothing past the outer wall.
    void fit_box() {
        for (const Heading side : {north, east, south, west}) {
            int deepest = extent_[side];
            for (const Cell cell : candidates_) deepest = std::max(deepest, Pose{cell, side}.depth());
            box_[side] = bumps_[side] < outer_wall_bumps ? deepest + 1 : extent_[side];
        }
    }

    bool is_new_in_box(Cell cell) {
        return -cell.row <= box_[north] && cell.column <= box_[east] && cell.row <= box_[south] &&
               -cell.column <= box_[west] && !at(cell).reached;
    }

    /// Breadth-first search from all the candidates at once.
    void flood_fill() {
        fit_box();
        for (const Cell cell : flooded_) at(cell).flood = 0;
        flooded_.clear();
        const auto enter = [&](Cell cell, int flood) {
            if (!is_new_in_box(cell) || at(cell).flood > 0) return;
            at(cell).flood = flood;
            flooded_.push_back(cell);
        };
        for (const Cell cell : candidates_) enter(cell, 1);
        least_estimate_ = candidates_.empty() ? 0 : HUGE_VAL;
        for (std::size_t done = 0; done < flooded_.size();) {
            const Cell cell = flooded_[done++];
            const int flood = at(cell).flood;
            for (const Heading side : {north, east, south, west}) {
                const Cell next = Pose{cell, side}.advanced().cell;
                enter(next, flood + 1);
                if (flood_weight * flood < least_estimate_ && at(next).reached &&
                    wall({cell, side}) != Wall::shut)
                    least_estimate_ = std::min(least_estimate_, estimate(cell));
            }
        }
    }

    /// What is left to pay behind a wall, roughly. Without a reading, any new cell is as good as another.
    double estimate(Cell cell) {
        if (!is_new_in_box(cell)) return HUGE_VAL;
        if (candidates_.empty()) return 0;
        double line = HUGE_VAL;
        for (const Cell goal : candidates_)
            line = std::min(line, std::hypot(goal.row - cell.row, goal.column - cell.column));
        return at(cell).flood == 0 ? HUGE_VAL : flood_weight * at(cell).flood + line;
    }

    /// The cost of ending a route with a walk from this pose. Only a walk's reply can announce the goal.
    double cost_to_end(Pose pose) {
        const Cell behind = pose.advanced().cell;
        if (target_) return wall(pose) == Wall::open && behind.steps_to(*target_) == 0 ? 0 : HUGE_VAL;
        if (wall(pose) != Wall::untried) return HUGE_VAL;
        const std::array<Wall, 4>& sides = at(pose.cell).walls;
        return estimate(behind) + (std::count(sides.begin(), sides.end(), Wall::open) > 1 ? fork_cost : 0);
    }

    /// Dijkstra's algorithm over the poses. A turn costs 1, and so does a move of one to four cells,
    /// so a plain queue keeps them in order of travel, as in breadth-first search.
    Route cheapest_route() {
        std::map<Pose, Pose> came_from{{pose_, pose_}};
        std::queue<std::pair<int, Pose>> queue({{0, pose_}});
        double best = HUGE_VAL;
        Route route;
        for (; !queue.empty() && queue.front().first + least_estimate_ < best; queue.pop()) {
            const int travel = queue.front().first;
            const Pose pose = queue.front().second;
            if (const double total = travel + cost_to_end(pose); total < best) {
                best = total;
                route = {pose.advanced(), pose};
            }
            const auto offer = [&](Pose next) {
                if (came_from.emplace(next, pose).second) queue.emplace(travel + 1, next);
            };
            offer(pose.turned(1));
            offer(pose.turned(3));
            for (Pose next = pose; wall(next) == Wall::open && next.cell.steps_to(pose.cell) < 4;) {
                next = next.advanced();
                if (target_ && next.cell.steps_to(*target_) == 0) break;
                offer(next);
            }
        }
        if (route.empty()) return {};
        while (route.back().key() != pose_.key()) route.push_back(came_from.at(route.back()));
        return {route.rbegin() + 1, route.rend()};
    }

    /// Plans again after each bump. False if no route is left.
    bool follow_cheapest_route() {
        for (Route route = cheapest_route(); !route.empty(); route = cheapest_route()) {
            if (std::all_of(route.begin(), route.end(), [&](Pose next) { return go_to(next); })) return true;
        }
        return false;
    }

    /// Gives the one command that leads to `next`. False after a bump.
    bool go_to(Pose next) {
        const int cells = pose_.cell.steps_to(next.cell);
        if (cells == 0) {
            judge_(next.heading == pose_.turned(1).heading ? 'r' : 'l');
            pose_ = next;
            return true;
        }
        const int reply = judge_(std::array{'w', 'j', 'R', 's'}[static_cast<unsigned>(cells - 1)]);
        require(0 <= reply && reply <= std::max(cells, 2), "no move can have this reply");
        found_goal_ = cells == 1 && reply == 2;
        for (int moved = 0; moved < std::min(reply, cells); ++moved) pass_wall();
        if (reply >= cells) return true;
        wall(pose_) = wall(pose_.advanced().turned(2)) = Wall::shut;
        if (pose_.depth() == extent_[pose_.heading]) ++bumps_[pose_.heading];
        return false;
    }

    void pass_wall() {
        wall(pose_) = wall(pose_.advanced().turned(2)) = Wall::open;
        pose_ = pose_.advanced();
        at(pose_.cell).reached = true;
        if (pose_.depth() <= extent_[pose_.heading]) return;
        bumps_[pose_.heading] = 0;
        const int span = ++extent_[pose_.heading] + extent_[pose_.turned(2).heading] + 1;
        require(span <= longest_side, "the maze is larger than 200 by 200");
    }

    std::function<int(char)> judge_;
    std::array<std::vector<Square>, 2 * longest_side + 3> squares_;  // the start is in the middle
    Pose pose_;
    Sides extent_{};  // the depth of the map on each side
    Sides bumps_{};   // into that side of the map
    Sides box_{};     // the depth to which the flood may go
    std::vector<Cell> candidates_;
    std::vector<Cell> flooded_;
    double least_estimate_ = 0;   // behind any wall, which tells the search when to stop
    std::optional<Cell> target_;  // after the first leg
    bool found_goal_ = false;
    int pause_ = 0;           // doubles with each failed reading in a row
    int rounds_to_wait_ = 0;  // before the next reading
};

}  // namespace short_mouse
