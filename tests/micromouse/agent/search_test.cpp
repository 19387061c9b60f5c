#include "micromouse/agent/search.hpp"

#include <gtest/gtest.h>

#include <utility>

#include "shared/random.hpp"

namespace micromouse::agent {
namespace {

constexpr int never = 1'000'000;
constexpr Box limits{{0, 0}, {5, 6}};

struct Terrain {
    explicit Terrain(shared::Random& random) : turn_ticks(1 + random.below(12)) {
        limits.for_each_cell([&](Cell cell) {
            must_walk[cell] = random.below(8) == 0;
            for (Toll& toll : tolls[cell].values) {
                if (random.below(4) > 0) toll = random.below(3) == 0 ? random.below(30) : 0;
            }
        });
    }

    /// The cost of one move of `cells` cells.
    int move(Pose from, int cells) const {
        int ticks = ticks_per_move;
        for (int step = 0; step < cells; ++step, from = advanced(from)) {
            const Toll toll = tolls[from.cell][from.heading];
            if (!toll || !limits.contains(ahead(from)) || (cells > 1 && must_walk[ahead(from)])) return never;
            ticks += *toll;
        }
        return ticks;
    }

    int turn_ticks;
    shared::Grid<BySide<Toll>> tolls{limits.rows(), limits.columns()};
    shared::Grid<bool> must_walk{limits.rows(), limits.columns()};
};

using Costs = shared::Grid<BySide<int>>;

Costs no_costs() {
    Costs costs(limits.rows(), limits.columns());
    limits.for_each_cell([&](Cell cell) { costs[cell].values.fill(never); });
    return costs;
}

Costs bellman_ford(const Terrain& terrain, Pose start) {
    Costs costs = no_costs();
    bool improved = false;
    const auto relax = [&](Pose pose, int ticks) {
        if (ticks >= never || ticks >= costs[pose.cell][pose.heading]) return;
        costs[pose.cell][pose.heading] = ticks;
        improved = true;
    };
    const auto relax_from = [&](Pose from) {
        const int ticks = costs[from.cell][from.heading];
        for (const int quarters : {-1, 1}) relax(turned(from, quarters), ticks + terrain.turn_ticks);
        Pose to = from;
        for (int cells = 1; cells <= longest_move; ++cells) {
            to = advanced(to);
            relax(to, ticks + terrain.move(from, cells));
        }
    };
    for (relax(start, 0); std::exchange(improved, false);) {
        limits.for_each_cell([&](Cell cell) {
            for (const Direction heading : directions) relax_from({cell, heading});
        });
    }
    return costs;
}

TEST(Search, TakesPosesCheapestFirstAtTheCostsOfBellmanFord) {
    shared::Random random(1);
    Search search;  // used again, as the mouse does
    for (int trial = 0; trial < 60; ++trial) {
        const Terrain terrain(random);
        const Pose start{{random.below(6), random.below(7)}, turned(Direction::north, random.below(4))};
        Costs costs = no_costs();
        int last = 0;
        search.start(start, limits);
        while (const std::optional<Pose> pose = search.take()) {
            ASSERT_GE(search.cost(*pose), last);
            last = costs[pose->cell][pose->heading] = search.cost(*pose);

            Cell end = start.cell;
            for (const Direction step : search.route_to(*pose)) {
                ASSERT_TRUE(terrain.tolls[end][step]);
                end = neighbour(end, step);
            }
            ASSERT_EQ(end, pose->cell);
            search.expand(
                *pose, terrain.turn_ticks, [&](Pose wall) { return terrain.tolls[wall.cell][wall.heading]; },
                [&](Cell cell) { return terrain.must_walk[cell]; });
        }
        const Costs expected = bellman_ford(terrain, start);
        limits.for_each_cell([&](Cell cell) { ASSERT_EQ(costs[cell].values, expected[cell].values); });
    }
}

}  // namespace
}  // namespace micromouse::agent
