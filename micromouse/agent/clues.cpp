#include "micromouse/agent/clues.hpp"

#include <algorithm>

#include "micromouse/agent/tuning.hpp"

namespace micromouse::agent {
namespace {

// Beside the three values of Wall: unknown, but passed by or on the outer wall, so most likely present.
constexpr int suspect = 3;

/// Three neighbouring walls as one of 40 numbers. The last two may swap, as a mirror would swap them.
int trio(int middle, int first, int second) {
    const auto [low, high] = std::minmax(first, second);
    return 10 * middle + high * (high + 1) / 2 + low;
}

/// The steps of a staircase that ends at the wall: from 0 to 3.
int staircase(const Map& map, Pose wall) {
    int longest = 0;
    for (const int quarters : {-1, 1}) {
        int walls = 0;
        for (Pose back = turned(wall, quarters); walls < 6 && map.wall(back) == Wall::open; ++walls) {
            back = turned(advanced(back), walls % 2 == 0 ? quarters : -quarters);
        }
        longest = std::max(longest, walls);
    }
    return longest / 2;
}

/// The corridor that comes in from a side, by its length and the bend at its far end: from 0 to 15.
int side_corridor(const Map& map, Pose wall) {
    const int quarters = open_run(map, turned(wall, -1)) >= open_run(map, turned(wall, 1)) ? -1 : 1;
    Pose end = turned(wall, quarters);
    const int length = std::min(open_run(map, end), 5);
    if (length == 0) return 0;
    for (int step = 0; step < length; ++step) end = advanced(end);
    if (map.wall(turned(end, -quarters)) == Wall::open) return 3 * length - 1;
    return map.wall(turned(end, quarters)) == Wall::open ? 3 * length : 3 * length - 2;
}

}  // namespace

int open_run(const Map& map, Pose pose) {
    int run = 0;
    for (; run < 9 && map.wall(pose) == Wall::open; ++run) pose = advanced(pose);
    return run;
}

Clues gather_clues(const Map& map, const OuterWall& outer, Pose wall, int run_up) {
    const auto passed_by = [&](Cell cell) { return cell != wall.cell && map.reached(cell); };
    const auto state = [&](Pose pose) {
        if (map.wall(pose) != Wall::unknown) return static_cast<int>(map.wall(pose));
        const bool on_outer_wall = outer.is_suspected(pose.heading) && map.extent().ends_at(pose);
        return on_outer_wall || passed_by(pose.cell) || passed_by(ahead(pose)) ? suspect : 0;
    };

    const Pose left = turned(wall, -1);
    const Pose right = turned(wall, 1);
    const Pose far = advanced(wall);
    const int behind = run_up > 0 ? static_cast<int>(Wall::open) : state(turned(wall, 2));
    const int near_left = state(left);
    const int near_right = state(right);
    const int far_left = state(turned(far, -1));
    const int far_right = state(turned(far, 1));
    const int straight = run_up < 5 ? run_up : std::min((run_up + 5) / 2, 7);

    // Each sort of clue has its own range of numbers, and the two posts share one.
    enum { near_cell = 0, far_cell = 40, post = 80, run = 120, loop = 136, stairs = 138, corridor = 142 };
    static_assert(corridor + 16 == clue_count);
    const auto clue = [](std::size_t first, int value) { return first + static_cast<std::size_t>(value); };
    return {
        clue(near_cell, trio(behind, near_left, near_right)),
        clue(far_cell, trio(state(far), far_left, far_right)),
        clue(post, trio(state({ahead(left), wall.heading}), near_left, far_left)),
        clue(post, trio(state({ahead(right), wall.heading}), near_right, far_right)),
        clue(run, map.extent().ends_at(left) || map.extent().ends_at(right) ? 8 + straight : straight),
        clue(loop, map.reached(far.cell) ? 1 : 0),
        clue(stairs, staircase(map, wall)),
        clue(corridor, side_corridor(map, wall)),
    };
}

}  // namespace micromouse::agent
