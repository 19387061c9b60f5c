// What the pictures show, and how a user's text gets into them.
#include <algorithm>

#include "micromouse/referee/generate.hpp"
#include "micromouse/referee/pictures/record.hpp"
#include "micromouse/referee/pictures/replay.hpp"
#include "micromouse/referee/pictures/still.hpp"
#include "micromouse/referee/pictures/stuck.hpp"
#include "micromouse/referee/text/escape.hpp"
#include "tests/micromouse/referee/arena.hpp"

namespace micromouse {
namespace {

using Pictures = Arena;

Record recorded(const std::string& drawing, std::string_view letters, Conditions conditions = {}) {
    Record record{"maze.txt", "mouse", drawn(drawing), conditions, 10};
    Game game(record.maze, conditions);
    for (const char letter : letters) record.steps.push_back(game.step(static_cast<Command>(letter)));
    return record;
}

std::vector<std::size_t> steps_of(const std::vector<Mark>& marks) {
    std::vector<std::size_t> steps(marks.size());
    for (std::size_t at = 0; at < marks.size(); ++at) steps[at] = marks[at].step;
    return steps;
}

TEST(Marks, AWallIsFoundOnceByABumpOrASensorFromEitherSide) {
    // The first reading finds three walls. The mouse bumps into one, then reads it from the row below.
    const Marks marks = marks_of(recorded(assignment_drawing, "clwrjlwljc"));
    EXPECT_EQ(steps_of(marks.found_walls), (std::vector<std::size_t>{0, 0, 0, 9}));
    EXPECT_EQ(steps_of(marks.bumps), std::vector<std::size_t>{2});
    EXPECT_EQ(steps_of(marks.trails[0]), (std::vector<std::size_t>{4, 4, 6, 8, 8}));
}

TEST(Marks, ABrokenSensorFindsNothing) {
    const Marks marks = marks_of(recorded(corridor_drawing, "cd", {.sensors = Sensors::broken}));
    EXPECT_TRUE(marks.found_walls.empty() && marks.wall_readings.empty() && marks.goal_readings.empty());
}

TEST(Marks, ASprintThatTheTargetHaltsIsNoBump) {
    EXPECT_TRUE(marks_of(recorded(corridor_drawing, "sllslls", {.rules = Rules::halt})).bumps.empty());
    EXPECT_EQ(marks_of(recorded(corridor_drawing, "s", {.rules = Rules::touch})).bumps.size(), 1);
}

TEST(Marks, WallsInALineAreOneRun) {
    EXPECT_EQ(wall_runs(drawn(corridor_drawing)).size(), 4);
    EXPECT_EQ(wall_runs(drawn(assignment_drawing)).size(), 6);
}

std::string times(std::size_t count, const std::string& letters) {
    std::string all;
    while (count-- > 0) all += letters;
    return all;
}

/// So many commands, each a random one of `letters`.
std::string at_random(std::size_t count, std::string_view letters, shared::Random& random) {
    std::string all;
    while (count-- > 0)
        all += letters[static_cast<std::size_t>(random.below(static_cast<int>(letters.size())))];
    return all;
}

/// Plays a corridor with the mouse at its west end, and the goal 200 cells away.
std::optional<std::size_t> stuck_after(const std::string& letters,
                                       Verdict verdict = Verdict::too_many_commands) {
    const std::string edge = '+' + times(201, "---+") + '\n';
    Record record = recorded(edge + "| > " + times(199, "    ") + "  x |\n" + edge, letters);
    record.result.ruling.verdict = verdict;
    return where_stuck(record);
}

/// 252 commands, which end in the middle of that corridor.
const std::string there_and_back = times(150, "w") + "ll" + times(100, "w");

TEST(Stuck, BeginsAfterTheWalkBackHoweverTheMouseStaysOnTheSpot) {
    shared::Random random(1);
    for (const std::string& spin : {times(100, "l"), times(5000, "c"), times(900, "lr"),
                                    at_random(5000, "lr", random), at_random(5000, "cccdl", random)}) {
        for (const Verdict verdict : {Verdict::too_many_commands, Verdict::time_limit}) {
            EXPECT_EQ(stuck_after(there_and_back + spin, verdict), 252) << spin;
        }
    }
}

TEST(Stuck, BeginsAtTheFirstOfManyBumps) {
    EXPECT_EQ(stuck_after(there_and_back + "l" + times(100, "w")), 253);
}

TEST(Stuck, BeginsWithThePacingAlsoIfThatHasNoFixedOrder) {
    shared::Random random(1);
    std::string letters = there_and_back;
    for (int lap = 0; lap < 200; ++lap) letters += "www" + at_random(3, "cd", random) + "llRrr";
    EXPECT_EQ(stuck_after(letters), 252);
}

TEST(Stuck, BeginsWithTheFirstRoundOfALongCircle) {
    EXPECT_EQ(stuck_after(there_and_back + times(60, times(40, "w") + "ll")), 252);
}

TEST(Stuck, BeginsAtTheSamePlaceIfAnotherCommandComesLater) {
    EXPECT_EQ(stuck_after("l" + times(50, "c") + times(500, "w")), 1);
    EXPECT_EQ(stuck_after("l" + times(500, "c") + "w"), 1);
}

TEST(Stuck, IsTheLastOfTwoSpinsEvenIfTheFirstIsLonger) {
    EXPECT_EQ(stuck_after(times(4000, "l") + "ww" + times(20, "wllwll")), 4002);
}

TEST(Stuck, LiesWithinOneLeg) {
    const std::string missing_the_start = times(50, "s") + "ll" + times(50, "s") + "ll";
    EXPECT_EQ(stuck_after(times(200, "w") + "ll" + times(20, missing_the_start)), 200);
}

TEST(Stuck, IsNotAWalkBackAShortSpinOrOneThatTheMouseLeft) {
    EXPECT_EQ(stuck_after(times(400, "l") + times(50, "w"), Verdict::time_limit), std::nullopt);
    EXPECT_EQ(stuck_after(times(150, "w") + "ll" + times(150, "w"), Verdict::time_limit), std::nullopt);
    EXPECT_EQ(stuck_after(there_and_back + times(99, "l"), Verdict::time_limit), std::nullopt);
}

TEST(Stuck, AnyOtherFailureLiesAtTheLastCommand) {
    for (const Verdict verdict :
         {Verdict::crash, Verdict::timeout, Verdict::left_early, Verdict::unknown_command}) {
        EXPECT_EQ(stuck_after(times(400, "l"), verdict), std::nullopt) << name_of(verdict);
    }
}

/// Tries every ending, and looks for each of its poses in both halves.
std::optional<std::size_t> naive_stuck_start(const std::vector<Step>& steps) {
    for (std::size_t start = 0; start + shortest_stuck_ending <= steps.size(); ++start) {
        const auto first = steps.begin() + static_cast<std::ptrdiff_t>(start);
        const auto middle = steps.end() - (steps.end() - first) / 2;
        const auto in_both_halves = [&](const Step& step) {
            const auto same_pose = [&](const Step& other) { return other.from == step.from; };
            return std::any_of(first, middle, same_pose) && std::any_of(middle, steps.end(), same_pose);
        };
        const bool in_one_leg =
            std::none_of(first, steps.end(), [](const Step& step) { return step.ended_leg; });
        if (in_one_leg && std::all_of(first, steps.end(), in_both_halves)) return start;
    }
    return std::nullopt;
}

TEST(Stuck, BeginsWhereTryingEveryEndingFindsIt) {
    int stuck_games = 0;
    constexpr int games = 200;
    for (std::uint64_t seed = 0; seed < games; ++seed) {
        shared::Random random(seed);
        const auto up_to = [&](int most) { return static_cast<std::size_t>(random.below(most + 1)); };
        std::string letters = at_random(up_to(100), "lrwwj", random);
        letters += at_random(up_to(100), "lr", random);
        const std::string round = at_random(up_to(12), "llrwj", random);
        letters += times(up_to(40), round);

        Record record{"maze.txt", "mouse", generate(family_named("looped"), 4, 4, seed), {}};
        record.result.ruling.verdict = Verdict::time_limit;
        Game game(record.maze, {});
        for (const char letter : letters) {
            if (!game.finished()) record.steps.push_back(game.step(static_cast<Command>(letter)));
        }
        const std::optional<std::size_t> stuck = where_stuck(record);
        ASSERT_EQ(stuck, naive_stuck_start(record.steps)) << "seed " << seed;
        stuck_games += stuck ? 1 : 0;
    }
    EXPECT_GT(stuck_games, games / 5);
    EXPECT_LT(stuck_games, games * 4 / 5);
}

TEST(Still, GivesNoCostForALegThatWasNeverReached) {
    const std::string svg = still_picture(recorded(corridor_drawing, "ww"));
    EXPECT_TRUE(contains(svg, ">Leg 2, back: 0<"));
    EXPECT_TRUE(contains(svg, ">Leg 3: not reached<"));
}

TEST(Still, GivesTheWholeReasonForAFailureInLinesThatFit) {
    Record record = recorded(corridor_drawing, "w");
    const std::string word(50, 'x');
    record.result.ruling = {Verdict::crash, word + " <a> " + word + word + " end"};
    const std::string svg = still_picture(record);
    EXPECT_TRUE(contains(svg, '>' + word + " &lt;a&gt; </text>"));
    EXPECT_TRUE(contains(svg, '>' + std::string(84, 'x') + "</text>"));
    EXPECT_TRUE(contains(svg, '>' + std::string(16, 'x') + " end</text>"));
}

TEST(Escape, ControlsAndBrokenBytesBecomeValidText) {
    EXPECT_EQ(printable("são \x1B[2J\n\xC2\x9B"), "são \uFFFD[2J\uFFFD\uFFFD");
    EXPECT_EQ(printable("s\xE3o \xED\xA0\x80 \xE2\x82"), "são í\u00A0\uFFFD â\uFFFD");
}

TEST(Escape, NamesCannotBecomeMarkup) {
    Record record = recorded(corridor_drawing, "w");
    record.maze_name = "</script><b>\"\\&";
    EXPECT_TRUE(contains(still_picture(record), "&lt;/script&gt;&lt;b&gt;\"\\&amp;"));
    EXPECT_TRUE(contains(replay_page(record), R"("\u003c/script>\u003cb>\"\\&")"));
}

TEST_F(Pictures, AreWrittenForFinishedAndFailedGames) {
    play("sh good", "--svg game.svg --replay game.html");
    EXPECT_TRUE(contains(sandbox.read("game.svg"), "Score 14, bound 10, ratio 1.40"));
    EXPECT_TRUE(contains(sandbox.read("game.html"), R"("verdict":"ok")"));
    play("sh say wq", "--svg game.svg --replay game.html");
    EXPECT_TRUE(contains(sandbox.read("game.svg"), "Failed: unknown_command"));
    EXPECT_TRUE(contains(sandbox.read("game.html"), R"("verdict":"unknown_command")"));
}

TEST_F(Pictures, HaveTheStandardOutputToThemselves) {
    const Outcome outcome = play("sh good", "--svg -");
    EXPECT_TRUE(outcome.out.starts_with("<svg ") && outcome.out.ends_with("</svg>\n"));
    EXPECT_TRUE(contains(outcome.err, "score    14"));
}

}  // namespace
}  // namespace micromouse
