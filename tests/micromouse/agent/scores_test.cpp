// How well the two mice play: ceilings that hold on every machine, and an exact signature of each.
#include <gtest/gtest.h>

#include <numeric>

#include "micromouse/referee/generators/patterns.hpp"
#include "tools/mouse_lab/depth_first.hpp"
#include "tools/mouse_lab/trial.hpp"

namespace micromouse::agent {
namespace {

// These stay when the totals below are pinned anew, so that a new pin cannot hide a loss.
TEST(Agent, StaysUnderItsCeilingsOnTheSeededSuite) {
    const std::vector<lab::Sample> suite = lab::samples_of(families(), 30);
    const auto headline = [&](Sensors sensors) {
        return lab::headline(suite, lab::play_all(suite, {.sensors = sensors}, tuned));
    };
    EXPECT_LT(headline(Sensors::working), 2.62);
    EXPECT_LT(headline(Sensors::flaky), 2.67);
    EXPECT_LT(headline(Sensors::broken), 7.45);
}

TEST(ShortMouse, StaysUnderItsCeilingOnTheSeededSuite) {
    const std::vector<lab::Sample> suite = lab::samples_of(families(), 30);
    EXPECT_LT(lab::headline(suite, lab::play_all_short(suite, {})), 2.75);
}

// Any change to its play shows here. They are the totals of a mouse that floods anew at every cell.
TEST(ShortMouse, ScoresExactlyThisOnTheSeededSuite) {
    const std::vector<lab::Sample> suite = lab::samples_of(families(), 10);
    const auto total = [&](Sensors sensors) {
        double sum = 0;
        for (const std::vector<double>& scores : lab::play_all_short(suite, {.sensors = sensors}))
            sum += std::accumulate(scores.begin(), scores.end(), 0.0);
        return sum;
    };
    EXPECT_EQ(total(Sensors::working), 44994);
    EXPECT_EQ(total(Sensors::broken), 115559);
}

TEST(Agent, NoSimplerMouseBeatsItByMuchOnAnyPattern) {
    for (const Family& pattern : patterns()) {
        double racing = 0;
        double short_mouse = 0;
        double depth_first = 0;
        for (std::uint64_t seed = 0; seed < 16; ++seed) {
            const Maze maze = generate(pattern, 24, 30, seed);
            racing += lab::play(maze, {}, tuned);
            short_mouse += lab::play_short(maze, {});
            depth_first += lab::depth_first_score(maze);
        }
        EXPECT_LT(racing / short_mouse, 1.25) << pattern.name;
        EXPECT_LT(racing / depth_first, 1.05) << pattern.name;
    }
}

TEST(Agent, DoesNotTryEveryToothOfALargeComb) {
    for (const char* name : {"comb", "fishbone"}) {
        const std::vector samples{lab::suite_sample(family_named(name), 4, 150)};
        EXPECT_LT(lab::headline(samples, lab::play_all(samples, {}, tuned)), 6) << name;
    }
}

// Any change to the play shows here. Another maths library may round otherwise, and so play other games.
TEST(Agent, ScoresExactlyThisOnTheSeededSuite) {
#if !defined(__x86_64__) || !defined(__GLIBC__)
    GTEST_SKIP() << "the totals were taken on x86-64 with glibc";
#endif
    const auto total = [](Sensors sensors) {
        double sum = 0;
        for (const Family& family : families()) {
            for (std::uint64_t number = 0; number < 10; ++number) {
                sum += lab::play(suite_maze(family, number), {Rules::walk, sensors, number}, tuned);
            }
        }
        return sum;
    };
    EXPECT_EQ(total(Sensors::working), 43281);
    EXPECT_EQ(total(Sensors::broken), 102338);
    EXPECT_EQ(total(Sensors::flaky), 44071);
}

}  // namespace
}  // namespace micromouse::agent
