// The distance field: how far each unreached cell is from the nearest candidate for the goal, in ticks.
// The way goes round the reached cells, so a pocket that they enclose is infinitely far. It may go
// diagonally, since a maze's paths are about as direct at any angle. Without a reading the field is 0.
#pragma once

#include "micromouse/agent/belief/beliefs.hpp"
#include "micromouse/agent/plan/flood.hpp"
#include "micromouse/agent/plan/route.hpp"

namespace micromouse::agent {

class Field {
public:
    void wall_tried(const Map& map, Pose facing);

    /// Starts again if it must, or if the beliefs have moved and there is time. Amortised O(1) otherwise.
    void refresh(const Beliefs& beliefs);

    /// The cells that have a distance: the map's extent and a margin.
    Box box() const { return box_.grown(-1); }

    /// The field is flooded only as far as it is asked for. Until a cell is settled, it has a lower bound.
    bool is_settled(Cell cell) const { return spots_.empty() || flood_.is_settled(box_.index(cell)); }
    int lower_bound(Cell cell) const { return spots_.empty() ? 0 : flood_.lower_bound(box_.index(cell)); }

    /// Floods until the cell is settled or known to be as far as `limit`, and gives its lower bound.
    int settle(Cell cell, int limit = infinite);

    /// The least distance of a door: an unreached cell behind an untried wall of a reached one.
    int nearest_door();

    // The graph that is flooded.
    int source(int node) const { return spot(node).source; }
    template <typename Visit>
    void edges(int node, Visit visit) const;

private:
    static constexpr int budget_per_plan = 100;
    static constexpr float surely_no_outer_wall = 0.7F;  // a side with this chance_beyond() has no toll
    static constexpr float highest_toll = 2000;          // in cells

    struct Spot {
        int source = infinite;
        int toll = 0;           // of the extent's sides that it lies past. A step pays the difference
        std::int16_t drag = 0;  // what the walls around it add to each step into or out of it
        bool blocked = true;
        bool is_door = false;
    };

    struct Costs {
        float squareness = 0;  // 0 measures in a straight line, and 1 along rows and columns
        int drag = 0;          // of one wall
        BySide<int> toll;      // for crossing a side of the extent
        Box extent;

        static Costs of(const Beliefs& beliefs);
        bool differ_much_from(const Costs& old) const;
        int toll_at(Cell cell) const;
        int length_of(Cell way) const;
    };

    const Spot& spot(int node) const { return spots_[static_cast<std::size_t>(node)]; }
    Spot& spot(Cell cell) { return spots_[static_cast<std::size_t>(box_.index(cell))]; }
    void survey(const Map& map, Cell cell);
    void rebuild(const Beliefs& beliefs);
    void add_sources(const GoalBelief& goal);
    void advance();

    Box box_;  // Its rim is blocked.
    std::vector<Spot> spots_;
    Flood flood_;
    MinQueue doors_;
    Costs costs_;
    int diagonal_ = 0;
    int budget_ = 0;  // the cells that may be flooded again
    std::size_t candidates_at_start_ = 0;
    bool stale_ = true;
};

}  // namespace micromouse::agent
