// Which unknown wall is likeliest to lead to the goal.
//
// The candidates give off a scent that spreads through the cells not yet reached, fades a little in each,
// and is soaked up by the map. The scent behind a wall is then the chance that a random walk from the goal
// first meets the map there, which is how Wilson's algorithm joins the goal to a random perfect maze.
// Narrow gaps get little, and enclosed areas without a candidate get none.
#pragma once

#include <vector>

#include "micromouse/agent/goal.hpp"

namespace micromouse::agent {

class Scent {
public:
    /// Never 0, so that every wall is tried in the end.
    double at(Cell cell) const { return spots_.at(cell).scent + faintest; }

    /// The share of the scent that gets through a wall: less on the extent, which may be the outer wall.
    double leak(const Box& extent, Pose wall) const {
        return extent.ends_at(wall) ? leaks_[wall.heading] : 1;
    }

    /// About the most that any cell beside the map has.
    double strongest() const { return strongest_; }

    /// Starts again from nothing at the next update, after a reading has moved the sources.
    void clear() { stale_ = true; }

    /// Lets the scent settle around the mouse, and now and then everywhere. Amortised O(1).
    void update(const Beliefs& beliefs, const GoalBelief& goal, const Style& style, Cell mouse);

private:
    struct Spot {
        double scent = 0;
        double source = 0;
    };

    static constexpr double faintest = 1e-280;

    void place_sources(const Beliefs& beliefs, const GoalBelief& goal, const Style& style);
    void sweep(const Map& map, const Box& box, double haste);

    Plane<Spot> spots_;
    Box area_;
    BySide<double> leaks_;
    std::vector<double> row_links_;
    std::vector<double> column_links_;
    double fade_ = 0;
    double strongest_ = 0;
    int credit_ = 0;  // the cells that may still be swept
    unsigned sweeps_ = 0;
    bool stale_ = true;
};

}  // namespace micromouse::agent
