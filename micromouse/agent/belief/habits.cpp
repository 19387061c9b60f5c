#include "micromouse/agent/belief/habits.hpp"

namespace micromouse::agent {

float Habits::log_odds(const Map& map, Pose facing, int granted) const {
    float sum = 0;
    for (const std::size_t index : weights_of(map, facing, granted)) sum += weights_[index];
    return sum;
}

void Habits::learn(const Map& map, Pose facing, float step) {
    for (const std::size_t index : weights_of(map, facing, 0)) weights_[index] += step;
}

auto Habits::weights_of(const Map& map, Pose facing, int granted) -> std::array<std::size_t, feature_count> {
    const auto state = [&](Pose other) { return static_cast<int>(map.state(Wall(other))); };
    const Wall wall(facing);
    const int heading = static_cast<int>(facing.heading);
    const int behind = granted > 0 ? static_cast<int>(WallState::open) : state(turned(facing, 2));
    const int ways_in = (behind * 2 + map.is_open(turned(facing, -1))) * 2 + map.is_open(turned(facing, 1));
    const std::array<int, feature_count> features{
        0,  // the axis alone
        wall.cell.row,
        wall.cell.column,
        (wall.cell.row & 1) * 2 + (wall.cell.column & 1),
        ways_in * 4 + heading,
        (state(in_line(facing, -1)) * 3 + state(in_line(facing, 1))) * 4 + heading,
    };
    std::array<std::size_t, feature_count> indices{};
    for (std::size_t n = 0; n < feature_count; ++n)
        indices[n] = (n * 2 + wall.axis) * values + static_cast<std::size_t>(features[n]) % values;
    return indices;
}

}  // namespace micromouse::agent
