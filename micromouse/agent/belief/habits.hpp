// The habits of this very maze, such as "in row 3 every wall to the north is shut". They are a logistic
// regression that starts at zero and learns from every wall tried. Unlike clues.hpp, it looks at a wall's
// row, column and direction, so it picks up the rule of a regular maze. O(1).
#pragma once

#include "micromouse/agent/knowledge/map.hpp"

namespace micromouse::agent {

class Habits {
public:
    /// What the habits add to the log-odds that a wall is open.
    float log_odds(const Map& map, Pose facing, int assumed_open) const {
        const Features features = features_of(map, facing, assumed_open);
        const Weights& weights = by_axis_[axis_of(facing.heading)];
        float sum = 0;
        for (std::size_t n = 0; n < features.size(); ++n) sum += weights[n][features[n]];
        return sum;
    }

    /// A step of gradient descent. Call it before the map records the wall.
    void learn(const Map& map, Pose facing, float step) {
        const Features features = features_of(map, facing, 0);
        Weights& weights = by_axis_[axis_of(facing.heading)];
        for (std::size_t n = 0; n < features.size(); ++n) weights[n][features[n]] += step;
    }

private:
    using Features = std::array<std::uint8_t, 6>;           // Rows and columns wrap round at 256.
    using Weights = std::array<std::array<float, 256>, 6>;  // for each feature, and each of its values

    /// One number for each combination of some facts, which are read as the digits of a number in base 4.
    template <typename... Facts>
    static std::uint8_t combination(Facts... facts) {
        int number = 0;
        for (const int digit : {static_cast<int>(facts)...}) number = 4 * number + digit;
        return static_cast<std::uint8_t>(number);
    }

    static Features features_of(const Map& map, Pose facing, int assumed_open) {
        const auto [row, column] = Wall(facing).cell;
        const Direction heading = facing.heading;
        const WallState behind = assumed_open > 0 ? WallState::open : map.wall(turned(facing, 2));
        return {
            0,  // the same for every wall
            static_cast<std::uint8_t>(row),
            static_cast<std::uint8_t>(column),
            combination(row % 2 == 0, column % 2 == 0),
            combination(heading, behind, map.is_open(turned(facing, -1)), map.is_open(turned(facing, 1))),
            combination(heading, map.wall(in_line(facing, -1)), map.wall(in_line(facing, 1))),
        };
    }

    std::array<Weights, 2> by_axis_{};
};

}  // namespace micromouse::agent
