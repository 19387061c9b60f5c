// What the pictures show, and how a user's text gets into them. tests/browser/ drives the replay itself.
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

std::optional<Repetition> stuck_in(Record record, Verdict verdict) {
    record.result.ruling.verdict = verdict;
    return where_stuck(record, marks_of(record));
}

/// A corridor with the mouse at its west end, and the goal 200 cells away.
std::string long_corridor() {
    const std::string edge = '+' + times(201, "---+") + '\n';
    return edge + "| > " + times(199, "    ") + "  x |\n" + edge;
}

TEST(Stuck, BeginsWithTheRepetitionAndNotWithTheWalkBack) {
    const Record record =
        recorded(long_corridor(), times(150, "w") + "ll" + times(150, "w") + times(100, "w"));
    EXPECT_EQ(stuck_in(record, Verdict::too_many_commands), (Repetition{302, 1}));
    EXPECT_EQ(stuck_in(record, Verdict::time_limit), (Repetition{302, 1}));
    EXPECT_EQ(stuck_in(record, Verdict::left_early), (Repetition{302, 1}));
}

TEST(Stuck, IsTheLastOfTwoRepetitions) {
    const Record record = recorded(long_corridor(), times(400, "l") + "ww" + times(20, "wllwll"));
    EXPECT_EQ(stuck_in(record, Verdict::too_many_commands), (Repetition{402, 6}));
}

TEST(Stuck, ALongWalkBackIsNoRepetition) {
    const Record record = recorded(long_corridor(), times(150, "w") + "ll" + times(150, "w"));
    EXPECT_EQ(stuck_in(record, Verdict::left_early), std::nullopt);
    EXPECT_EQ(stuck_in(record, Verdict::time_limit), std::nullopt);
}

TEST(Stuck, ACrashOrATimeoutLiesAtTheLastCommand) {
    const Record record = recorded(long_corridor(), times(400, "l"));
    EXPECT_EQ(stuck_in(record, Verdict::crash), std::nullopt);
    EXPECT_EQ(stuck_in(record, Verdict::timeout), std::nullopt);
}

TEST(Stuck, AMouseThatTurnsAtRandomIsStuckAfterItsLastNewMark) {
    shared::Random random(1);
    std::string letters = "wwwc";
    while (letters.size() < 1000) letters += random.below(2) == 0 ? 'l' : 'r';
    EXPECT_EQ(stuck_in(recorded(long_corridor(), letters), Verdict::too_many_commands), (Repetition{4, 0}));
}

/// Tries every start, and for each every period.
std::optional<Repetition> naive_repeating_end(const std::vector<Step>& steps) {
    const auto same = [](const Step& one, const Step& other) {
        return one.command == other.command && one.from == other.from && one.leg == other.leg;
    };
    for (std::size_t start = 0; start + shortest_repetition <= steps.size(); ++start) {
        for (std::size_t period = 1; start + 2 * period <= steps.size(); ++period) {
            std::size_t at = start + period;
            while (at < steps.size() && same(steps[at], steps[at - period])) ++at;
            if (at == steps.size()) return Repetition{start, period};
        }
    }
    return std::nullopt;
}

TEST(Stuck, TheRepetitionIsTheOneThatTryingEveryPeriodFinds) {
    int repetitions = 0;
    constexpr int games = 200;
    for (std::uint64_t seed = 0; seed < games; ++seed) {
        shared::Random random(seed);
        const auto some_letters = [&] {
            std::string letters;
            for (int left = random.below(12); left >= 0; --left) letters += "llrwj"[random.below(5)];
            return letters;
        };
        std::string letters = some_letters();
        letters += times(static_cast<std::size_t>(random.below(40)), "lr");
        const std::string round = some_letters();
        letters += times(static_cast<std::size_t>(random.below(40)), round);

        const Maze maze = generate(family_named("looped"), 4, 4, seed);
        Game game(maze, {});
        std::vector<Step> steps;
        for (const char letter : letters) {
            if (!game.finished()) steps.push_back(game.step(static_cast<Command>(letter)));
        }
        const std::optional<Repetition> expected = naive_repeating_end(steps);
        ASSERT_EQ(repeating_end(steps), expected) << "seed " << seed;
        repetitions += expected ? 1 : 0;
    }
    EXPECT_GT(repetitions, games / 5);
    EXPECT_LT(repetitions, games * 4 / 5);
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
