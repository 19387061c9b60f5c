// The instruments of tools/mouse_lab, on which every published figure of the mouse rests.
#include <gtest/gtest.h>

#include <cstddef>
#include <cstring>
#include <numeric>
#include <regex>

#include "shared/files.hpp"
#include "shared/program.hpp"
#include "tools/mouse_lab/constants.hpp"
#include "tools/mouse_lab/depth_first.hpp"
#include "tools/mouse_lab/fit.hpp"
#include "tools/mouse_lab/measures.hpp"
#include "tools/mouse_lab/picture.hpp"
#include "tools/mouse_lab/trial.hpp"
#include "tools/mouse_lab/tune.hpp"

namespace lab {
namespace {

using micromouse::agent::tuned;

double ratio_on(std::string_view family, const Tuning& tuning) {
    const std::vector samples{suite_sample(family_named(family), 30)};
    return headline(samples, play_all(samples, {}, tuning));
}

TEST(Lab, TheHeadlineIsTheGeometricMeanOfTotalScoreOverTotalBound) {
    const std::vector<Sample> samples{{"a", {}, {1, 9}}, {"b", {}, {5}}};
    EXPECT_DOUBLE_EQ(headline(samples, {{10, 10}, {40}}), 4);
}

TEST(Lab, TheConfidenceIntervalCoversNoChangeNineteenTimesInTwenty) {
    shared::Random random(1);
    int covered = 0;
    for (int trial = 0; trial < 400; ++trial) {
        Scores before(2);
        Scores after(2);
        for (std::size_t game = 0; game < 200; ++game) {
            const int maze = 50 + random.below(500);
            before[game % 2].push_back(maze + random.below(100));
            after[game % 2].push_back(maze + random.below(100));
        }
        const Change found = change(before, after);
        covered += std::abs(found.percent) < found.margin ? 1 : 0;
    }
    EXPECT_NEAR(covered, 380, 12);
}

TEST(Lab, AGamesExpensesAddUpToItsScore) {
    const Maze maze = suite_maze(family_named("looped"), 3);
    double total = 0;
    for (const auto& leg : itemise(maze, {}, tuned).spent)
        total += std::accumulate(leg.begin(), leg.end(), 0.0);
    EXPECT_EQ(total, play(maze, {}, tuned));
}

TEST(Lab, TheDepthFirstMouseFinishesEveryFamily) {
    for (const micromouse::Family& family : micromouse::families()) {
        const Maze maze = suite_maze(family, 0);
        micromouse::Game game(maze, {});
        play_depth_first([&](micromouse::Command command) { return game.act(command); });
        EXPECT_TRUE(game.finished()) << family.name;
    }
}

TEST(Lab, ARowDividesTheSlowestGamesOfAllItsSamples) {
    const std::vector<Measures> samples{{2, {2, {1, 9}}, {3, {2, 2}}, {4, {30, 1}}, {5, {3, 1}}},
                                        {1, {8, {2}}, {3, {3}}, {1, {2}}, {5, {6}}}};
    EXPECT_EQ(ratio_fields(samples), "3,2.000,4.000,3.000,5.000");
    EXPECT_EQ(mean_cpu_fields(samples), "11.00,4.00,3.33");
    EXPECT_EQ(slowest_fields(samples), "5.00,1.50,0.50,6.0");
}

TEST(Lab, ChangesConstantsByName) {
    const Tuning tuning = changed(tuned, "read_after=0.5,guided.work*2,gap@bushy=7");
    EXPECT_EQ(tuning.read_after[3], 0.5F);
    EXPECT_EQ(tuning.guided.work[1], 2 * tuned.guided.work[1]);
    EXPECT_EQ(tuning.blind.work, tuned.blind.work);
    EXPECT_EQ(tuning.gap[0], tuned.gap[0]);
    EXPECT_EQ(tuning.gap[1], 7);
    for (const char* bad : {"after=1", "read_after", "read_after=", "read_after=1x"}) {
        EXPECT_THROW(changed(tuned, bad), shared::BadInput) << bad;
    }
}

std::vector<std::string> matches_in(const std::string& text, const std::regex& pattern) {
    return {std::sregex_token_iterator(text.begin(), text.end(), pattern), {}};
}

// What `make tune` writes is set beside the compiled values, so tuning.cpp may spell them in any way.
TEST(Lab, WritesTheConstantsAsTheyStandInTheSource) {
    const std::string written = source_of(tuned);
    const std::vector<std::string> numbers = matches_in(written, std::regex(R"(-?\d+\.\d+F)"));
    std::array<float, sizeof tuned / sizeof(float)> values{};
    std::memcpy(values.data(), &tuned, sizeof tuned);
    ASSERT_EQ(numbers.size(), values.size()) << "tools/mouse_lab/constants.cpp must list all of tuning.hpp";
    for (std::size_t at = 0; at < values.size(); ++at) {
        const bool has_three_decimals = at < offsetof(Tuning, prior) / sizeof(float);
        EXPECT_NEAR(std::stof(numbers[at]), values[at], has_three_decimals ? 0.00051 : 0.0051) << at;
    }

    const std::string source = shared::read_file("micromouse/agent/tuning.cpp");
    std::size_t place = 0;
    for (const std::string& name : matches_in(written, std::regex(R"(\.[a-z_]+(?=\{| =))"))) {
        place = source.find(name, place);
        ASSERT_NE(place, std::string::npos) << name << " is missing from tuning.cpp, or out of order";
    }
    EXPECT_GT(place, 0U);
}

TEST(Lab, ADecisionShowsTheChosenWallAndThenItsRivalsInOrder) {
    const Maze maze = suite_maze(family_named("contest"), 0);
    const Decision decision = decision_at(maze, {}, 40);
    ASSERT_EQ(decision.options.size(), 4U);
    for (std::size_t n = 0; n < 4; ++n) {
        EXPECT_TRUE(decision.beliefs.map().is_unknown(decision.options[n].facing));
        EXPECT_GE(decision.options[n].rating(), decision.options[std::max<std::size_t>(n, 1) - 1].rating());
    }
    EXPECT_NE(picture_of(decision).find(">D</text>"), std::string::npos);
    EXPECT_THROW(decision_at(maze, {}, 1'000'000), shared::BadInput);
}

TEST(Lab, TuningRepairsASpoiledConstant) {
    const Tuning spoiled = changed(tuned, "guided.new_cell_toll=0.02");
    const Tuning repaired = tune(spoiled, Part::runs, {.rounds = 4, .mazes = 12, .seed = 1});
    const auto sum = [](const PerKind& values) { return std::accumulate(values.begin(), values.end(), 0.0); };
    EXPECT_GT(sum(repaired.guided.new_cell_toll), 1.2 * sum(spoiled.guided.new_cell_toll));
}

TEST(Lab, AFittedWallModelBeatsAnEmptyOne) {
    Tuning empty = tuned;
    empty.log_odds = {};
    EXPECT_LT(ratio_on("backtracker", fit_clues(empty, 10)), ratio_on("backtracker", empty));
}

}  // namespace
}  // namespace lab
