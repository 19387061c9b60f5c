// The distance field: for each cell that the mouse has not reached, a guess at the way left to the goal. It
// is the length of the shortest way to a candidate for the goal, through unreached cells alone. So a pocket
// that the reached cells enclose is infinitely far. Without a reading of the goal's distance, the field is 0.
//
// A straight step costs one cell, counted in the ticks of route.hpp. Three things refine that:
// - A step may be diagonal, at about 1.4 cells. It costs more in a regular maze, with straight corridors.
// - A step across a side of the map that seems to be the outer wall pays a `toll`.
// - A step beside an untried wall pays a little `drag`. If that wall is open, the way could start there.
#pragma once

#include "micromouse/agent/belief/beliefs.hpp"
#include "micromouse/agent/plan/flood.hpp"
#include "micromouse/agent/plan/route.hpp"

namespace micromouse::agent {

class Field {
public:
    void wall_tried(const Map& map, Pose facing);

    /// Computes the field anew if the map has outgrown it or many candidates are gone. It also does so if the
    /// costs of steps have changed much, but then only every so many plans. Amortised O(1) otherwise.
    void refresh(const Beliefs& beliefs);

    /// The cells that have a distance: the box around the reached cells, and a margin.
    Box box() const { return box_.grown(-1); }

    /// Distances are computed only when asked for. A cell is settled once its own is exact, and until then
    /// only a lower bound is known.
    bool is_settled(Cell cell) const { return spots_.empty() || flood_.is_settled(box_.index(cell)); }
    int lower_bound(Cell cell) const { return spots_.empty() ? 0 : flood_.lower_bound(box_.index(cell)); }

    /// Floods until the cell is settled or known to be as far as `limit`, and gives its lower bound.
    int settle(Cell cell, int limit = infinite);

    /// The least distance on the frontier, which is the unreached cells behind untried walls of reached ones.
    int least_on_frontier();

    // The graph that is flooded.
    int source(int node) const { return spot(node).source; }
    template <typename Visit>
    void edges(int node, Visit visit) const;

private:
    static constexpr int budget_per_plan = 100;
    static constexpr float surely_no_outer_wall = 0.7F;  // a side with this chance_beyond() has no toll
    static constexpr float highest_toll = 2000;          // in cells

    struct Spot {
        int source = infinite;  // its distance if the way ends here, which is 0 for a candidate
        int toll = 0;           // for the map's sides that it lies past. A step pays the difference
        std::int16_t drag = 0;  // what the walls around it add to each step into or out of it
        bool blocked = true;
        bool on_frontier = false;
    };

    struct Costs {
        float squareness = 0;  // at 0 a diagonal step costs 1.4 cells, and at 1 it costs 2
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

    Box box_;  // Its outermost cells are blocked, so that no step leaves it.
    std::vector<Spot> spots_;
    Flood flood_;
    MinQueue frontier_;
    Costs costs_;
    int diagonal_ = 0;
    int budget_ = 0;  // grows with each plan, and must reach the number of cells before they are flooded anew
    std::size_t candidates_at_start_ = 0;
    bool stale_ = true;
};

}  // namespace micromouse::agent
