// Where the goal may be: the cells that fit every reading of its distance, and have not been walked into.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "micromouse/agent/beliefs.hpp"

namespace micromouse::agent {

struct Candidate {
    Cell cell;
    double chance = 0;
};

class GoalBelief {
public:
    /// Whether readings narrow the goal down. If not, it may be any cell that no walk has entered.
    bool is_guided() const { return !fitting_.empty(); }

    /// False for good once the readings have contradicted each other or the walks.
    bool trusts_sensor() const { return trusted_; }
    void distrust_sensor();

    /// O(fitting cells), as are the next two.
    bool may_be_at(Cell cell) const {
        if (walked_.at(cell) != 0) return false;
        return !is_guided() || std::find(fitting_.begin(), fitting_.end(), cell) != fitting_.end();
    }
    void walked_into(Cell cell);
    void read(Cell from, int distance);

    /// The candidates, less likely where they lie past what may be the outer wall. Without readings,
    /// those in and around the map's extent, in O(its area).
    std::vector<Candidate> candidates(const Beliefs& beliefs) const;

    /// How much better a reading at `from` would steer the next step, in cells. Requires is_guided().
    double reading_worth(const Beliefs& beliefs, Cell from) const;

private:
    void distrust_if_nothing_fits();

    std::vector<Cell> fitting_;
    Plane<std::uint8_t> walked_;
    bool trusted_ = true;
};

}  // namespace micromouse::agent
