// All that the mouse knows and believes. For each kind of maze, a logistic regression gives the chance that a
// wall is open. The mouse averages those chances, weighted by how likely each kind is. After each wall that
// it tries, the kinds that predicted it better become likelier (Bayes' rule). All O(1).
#pragma once

#include "micromouse/agent/belief/goal.hpp"
#include "micromouse/agent/belief/habits.hpp"
#include "micromouse/agent/tuning.hpp"

namespace micromouse::agent {

class Beliefs {
public:
    /// The tuning must outlive the beliefs.
    explicit Beliefs(const Tuning& tuning) : tuning_(&tuning), shares_(tuning.prior) {}

    const Tuning& tuning() const { return *tuning_; }
    const Map& map() const { return map_; }
    const OuterWall& outer_wall() const { return outer_; }
    const GoalBelief& goal() const { return goal_; }
    GoalBelief& goal() { return goal_; }

    const Style& style() const { return goal_.is_guided() ? tuning_->guided : tuning_->blind; }

    /// How likely each kind of maze is. They add up to 1.
    const PerKind& shares() const { return shares_; }

    /// The mean of a constant over the kinds.
    float blend(const PerKind& values) const {
        float sum = 0;
        for (std::size_t kind = 0; kind < kind_count; ++kind) sum += shares_[kind] * values[kind];
        return sum;
    }

    /// The chance that the maze goes on past a side of the extent. It does if every candidate lies there.
    float chance_beyond(Direction side) const {
        return goal_.share_inside(map_.extent(), side) == 0 ? 1 : outer_.chance_beyond(side);
    }

    /// The chance that an unknown wall is open, if it is an inner wall. A sprint reaches a wall
    /// only if those before it are open, so for its third wall, say, `assumed_open` is 2.
    float inner_chance(Pose facing, int assumed_open = 0) const;

    /// The same for any wall. Never 0 for an unknown one.
    float chance_open(Pose facing, int assumed_open = 0) const;
    float odds_against(Pose facing) const { return 1 / chance_open(facing) - 1; }

    /// How many walls the mouse has passed for each that was a fork.
    float cells_per_fork() const { return (opened_ + 2) / (forks_ + 1); }

    /// Takes in what a move has shown of the wall in front of a reached pose.
    void learn(Pose facing, bool open);

private:
    PerKind predictions(Pose facing, int assumed_open) const;
    float chance_is_inner(Pose facing) const;  // rather than a part of the outer wall

    const Tuning* tuning_;
    Map map_;
    GoalBelief goal_;
    OuterWall outer_;
    Habits habits_;
    PerKind shares_;
    float opened_ = 0;
    float forks_ = 0;
};

}  // namespace micromouse::agent
