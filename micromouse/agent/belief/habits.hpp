// What this very maze has shown: a logistic regression that starts at zero and learns from every wall tried.
// Its features know the compass and the coordinates, so it picks up the rule of a regular maze. O(1).
#pragma once

#include <vector>

#include "micromouse/agent/knowledge/map.hpp"

namespace micromouse::agent {

class Habits {
public:
    /// What the habits add to the log-odds that a wall is open.
    float log_odds(const Map& map, Pose facing, int granted) const;

    /// A step of gradient descent. Call it before the map records the wall.
    void learn(const Map& map, Pose facing, float step);

private:
    static constexpr std::size_t feature_count = 6;
    static constexpr std::size_t values = 256;  // of a feature; rows and columns wrap round

    static std::array<std::size_t, feature_count> weights_of(const Map& map, Pose facing, int granted);

    std::vector<float> weights_ = std::vector<float>(feature_count * 2 * values);  // 2 axes
};

}  // namespace micromouse::agent
