#include "micromouse/agent/knowledge/map.hpp"

#include <gtest/gtest.h>

#include <map>
#include <type_traits>
#include <utility>

#include "shared/random.hpp"

namespace micromouse::agent {
namespace {

TEST(Plane, KeepsEveryValueWhileItGrowsInAnyDirection) {
    shared::Random random(1);
    Plane<int> plane;
    std::map<std::pair<int, int>, int> naive;
    for (int value = 1; value <= 300; ++value) {
        const int span = 1 + value / 4;
        const Cell cell{random.below(2 * span) - span, random.below(2 * span) - span};
        plane.cover({cell, cell});
        plane[cell] = naive[{cell.row, cell.column}] = value;
    }
    Box{}.grown(120).for_each_cell([&](Cell cell) {
        ASSERT_EQ(plane.at(cell), (naive[{cell.row, cell.column}]));
    });
}

/// Counts the values that have been made.
struct Counted {
    static inline int made = 0;
    constexpr Counted() {
        if (!std::is_constant_evaluated()) ++made;
    }
};

TEST(Plane, ACorridorTakesWorkInProportionToItsLength) {
    for (const Direction side : directions) {
        Counted::made = 0;
        Plane<Counted> plane;
        Cell cell;
        for (int length = 0; length < 1000; ++length, cell = neighbour(cell, side)) {
            plane.cover(Box{cell, cell}.grown(1));
        }
        EXPECT_GT(Counted::made, 3 * 1000);
        EXPECT_LT(Counted::made, 250 * 1000);
    }
}

TEST(Map, AWallIsTheSameFromBothSides) {
    Map map;
    map.record({{0, 0}, Direction::east}, false);
    EXPECT_TRUE(map.is_closed({{0, 1}, Direction::west}));
    EXPECT_TRUE(map.is_unknown({{0, 1}, Direction::east}));
    EXPECT_TRUE(map.is_unknown({{0, 1}, Direction::north}));
}

TEST(Map, OnlyAnOpenWallReachesACellAndWidensTheExtent) {
    Map map;
    map.record({{0, 0}, Direction::east}, false);
    map.record({{0, 0}, Direction::north}, true);
    EXPECT_FALSE(map.reached({0, 1}));
    EXPECT_TRUE(map.reached({-1, 0}));
    EXPECT_EQ(map.extent().rows(), 2);
    EXPECT_EQ(map.extent().columns(), 1);
}

}  // namespace
}  // namespace micromouse::agent
