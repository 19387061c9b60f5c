// What the pictures show, and how a user's text gets into them. tests/browser/ drives the replay itself.
#include "micromouse/referee/pictures/record.hpp"
#include "micromouse/referee/pictures/replay.hpp"
#include "micromouse/referee/pictures/still.hpp"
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
