// What the mouse believes about the walls that it has not tried: the map, the habits and the outer wall,
// put together. All O(1).
#pragma once

#include "micromouse/agent/habits.hpp"
#include "micromouse/agent/map.hpp"
#include "micromouse/agent/outer_wall.hpp"

namespace micromouse::agent {

class Beliefs {
public:
    explicit Beliefs(const Tuning& tuning) : tuning_(tuning), habits_(tuning) {}

    const Tuning& tuning() const { return tuning_; }
    const Map& map() const { return map_; }
    const Habits& habits() const { return habits_; }
    float blend(const PerKind& values) const { return habits_.blend(values); }

    /// The chance that the maze goes on past this side of the map's extent.
    float chance_beyond(Direction side) const;

    /// The clues to a wall, and the chance that it is open, if the `granted` walls before it are.
    Clues clues(Pose wall, int granted = 0) const;
    float chance_open(Pose wall, int granted = 0) const;
    float odds_against(Pose wall, int granted = 0) const { return 1 / chance_open(wall, granted) - 1; }

    /// Takes in what a move has shown of the wall in front of a reached pose.
    void learn(Pose wall, bool open);

private:
    const PerKind& outer_prior(Direction side) const;

    const Tuning& tuning_;
    Map map_;
    Habits habits_;
    OuterWall outer_;
};

}  // namespace micromouse::agent
