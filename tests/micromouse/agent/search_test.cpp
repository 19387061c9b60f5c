// The two shortest-path algorithms against Bellman-Ford, and their queue against a sorted set.
#include "micromouse/agent/plan/search.hpp"

#include <gtest/gtest.h>

#include <set>
#include <utility>

#include "micromouse/agent/plan/flood.hpp"
#include "shared/grid.hpp"
#include "shared/random.hpp"

namespace micromouse::agent {
namespace {

constexpr Box limits{{0, 0}, {5, 6}};

/// A grid whose edges have random costs, or are missing.
struct Terrain {
    explicit Terrain(shared::Random& random) {
        limits.for_each_cell([&](Cell cell) {
            for (const Direction side : directions) redraw({cell, side}, random);
        });
    }

    void redraw(Pose facing, shared::Random& random) {
        if (!limits.contains(ahead(facing))) return;
        const int cost = random.below(4) == 0 ? 0 : 1 + random.below(30);
        costs[facing.cell][facing.heading] = costs[ahead(facing)][turned(facing.heading, 2)] = cost;
    }

    int source(int node) const { return node == origin ? 0 : infinite; }

    template <typename Visit>
    void edges(int node, Visit visit) const {
        const Cell cell = limits.cell_at(node);
        for (const Direction side : directions) {
            if (costs[cell][side] > 0) visit(limits.index(neighbour(cell, side)), costs[cell][side]);
        }
    }

    shared::Grid<int> bellman_ford() const {
        shared::Grid<int> least(limits.rows(), limits.columns());
        limits.for_each_cell([&](Cell cell) { least[cell] = source(limits.index(cell)); });
        for (int round = 0; round < limits.area(); ++round) {
            limits.for_each_cell([&](Cell cell) {
                edges(limits.index(cell), [&](int next, int cost) {
                    least[cell] = std::min(least[cell], least[limits.cell_at(next)] + cost);
                });
            });
        }
        return least;
    }

    shared::Grid<BySide<int>> costs{limits.rows(), limits.columns()};  // 0 for no edge
    int origin = 17;
};

TEST(MinQueue, GivesTheOrderOfASortedSet) {
    shared::Random random(1);
    MinQueue queue;
    std::multiset<std::pair<int, int>> naive;
    for (int step = 0; step < 5000; ++step) {
        const bool is_filling = step / 500 % 2 == 0;
        if (naive.empty() || random.below(4) < (is_filling ? 3 : 1)) {
            const int cost = random.below(10) == 0 ? infinite : random.below(20);
            const int node = random.below(2) == 0 ? random.below(5) : random.below(20'000'000);
            queue.push(cost, node);
            naive.emplace(cost, node);
        } else {
            ASSERT_EQ(std::pair(queue.least(), queue.top()), *naive.begin());
            queue.pop();
            naive.erase(naive.begin());
        }
        ASSERT_EQ(queue.empty(), naive.empty());
    }
}

TEST(Search, TakesCellsCheapestFirstByRoutesThatCostWhatBellmanFordFinds) {
    shared::Random random(1);
    Search search;  // used again, as the mouse does
    for (int trial = 0; trial < 30; ++trial) {
        const Terrain terrain(random);
        const Cell start = limits.cell_at(terrain.origin);
        shared::Grid<int> missing = terrain.bellman_ford();
        search.start({start, Direction::north}, limits);
        for (int last = 0; search.next_cost() != infinite;) {
            const int cost = search.next_cost();
            const Cell cell = search.take().cell;
            ASSERT_GE(cost, std::exchange(last, cost));
            ASSERT_EQ(cost, std::exchange(missing[cell], infinite));

            Cell end = start;
            int paid = 0;
            for (const Direction step : search.route_to(cell))
                paid += terrain.costs[std::exchange(end, neighbour(end, step))][step];
            ASSERT_EQ(end, cell);
            ASSERT_EQ(paid, cost);
            for (const Direction side : directions) {
                const int more = terrain.costs[cell][side];
                if (more > 0) search.offer(advanced({cell, side}), cost + more, 1);
            }
        }
        limits.for_each_cell([&](Cell cell) { ASSERT_EQ(missing[cell], infinite); });
    }
}

TEST(Flood, KeepsTheCostsOfBellmanFordWhileEdgesChangeAndItIsHalfDone) {
    shared::Random random(1);
    Terrain terrain(random);
    Flood flood(limits.area());
    flood.update(terrain, terrain.origin);
    for (int change = 0; change < 300; ++change) {
        const Pose facing{limits.cell_at(random.below(limits.area())),
                          turned(Direction::north, random.below(4))};
        if (!limits.contains(ahead(facing))) continue;
        terrain.redraw(facing, random);
        for (const Cell end : {facing.cell, ahead(facing)}) flood.update(terrain, limits.index(end));

        const int asked = random.below(limits.area());
        while (!flood.is_settled(asked)) flood.advance(terrain);
        const shared::Grid<int> expected = terrain.bellman_ford();
        limits.for_each_cell([&](Cell cell) {
            const int node = limits.index(cell);
            ASSERT_LE(flood.lower_bound(node), expected[cell]);
            ASSERT_TRUE(!flood.is_settled(node) || flood.lower_bound(node) == expected[cell]);
        });
    }
}

}  // namespace
}  // namespace micromouse::agent
