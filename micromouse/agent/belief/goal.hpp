// Where the goal may be: the cells that fit every reading of its distance, and have not been walked into.
#pragma once

#include <cstdint>
#include <vector>

#include "micromouse/agent/belief/outer_wall.hpp"

namespace micromouse::agent {

class GoalBelief {
public:
    /// Empty without a reading. The goal may then be any cell that no walk has entered.
    const std::vector<Cell>& candidates() const { return candidates_; }
    bool is_guided() const { return !candidates_.empty(); }

    /// A few dozen of them, evenly spread, which stand for all where a sum over them would be slow.
    const std::vector<Cell>& sample() const { return sample_; }

    /// The share of them that do not lie past a side. At 0, that side cannot be the outer wall.
    float share_inside(const Box& extent, Direction side) const;

    /// O(readings) for a candidate, and about O(1) for any other cell.
    bool may_be_at(Cell cell) const { return walked_.at(cell) == 0 && fits_readings(cell); }

    /// False for good once the readings have contradicted each other or the walks.
    bool trusts_sensor() const { return trusted_; }
    void distrust_sensor();

    /// O(candidates), as is the next.
    void walked_into(Cell cell);
    void read(Cell from, int distance);

    /// How many cells nearer to the goal the next step would lead, on average, after a reading at `from`.
    double reading_worth(Cell from, const Box& extent, const OuterWall& outer) const;

private:
    struct Reading {
        Cell from;
        int distance;
    };

    bool fits_readings(Cell cell) const;
    void keep_possible_candidates();

    std::vector<Reading> readings_;
    std::vector<Cell> candidates_;
    std::vector<Cell> sample_;
    Plane<std::uint8_t> walked_;
    bool trusted_ = true;
};

}  // namespace micromouse::agent
