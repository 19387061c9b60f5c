// The example mouse in C, and the figures that docs/referee.md gives for it.
#include "micromouse/referee/game.hpp"
#include "tests/micromouse/referee/arena.hpp"

namespace micromouse {
namespace {

using Starter = Arena;

TEST_F(Starter, SpendsMostOnTurns) {
    const std::string out =
        sandbox.run("referee tournament suite:looped --games 20 --mouse starter --costs").out;
    EXPECT_TRUE(contains(out,
                         "headline ratio 10.969, 20 of 20 games finished\n\n"
                         "costs   leg  turns  bumps  readings  moves  dead_ends\n"
                         "looped    1  462.6  145.4       0.0   98.5      214.1\n"
                         "looped    2  106.2    0.0       0.0   98.5        0.0\n"
                         "looped    3  213.5    0.0       0.0  196.9        0.0\n"))
        << out;
}

TEST_F(Starter, FinishesUnderAllRules) {
    for (const std::string_view rules : rules_names) {
        const Outcome outcome =
            sandbox.run("referee tournament --games 1 --mouse starter --rules " + std::string(rules));
        EXPECT_TRUE(contains(outcome.out, "12 of 12 games finished")) << outcome.out;
    }
}

}  // namespace
}  // namespace micromouse
