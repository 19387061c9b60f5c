// `referee play` and `referee judge` with mice that behave, and the command line.
#include "tests/micromouse/referee/arena.hpp"

namespace micromouse {
namespace {

using Play = Arena;

TEST_F(Play, PrintsEachLegTheScoreAndTheBound) {
    const Outcome outcome = play("sh good");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.out,
              "leg 1    2\nleg 2    4\nleg 3    8\nscore    14\nbound    10\nratio    1.40\nverdict  ok\n");
}

TEST_F(Play, FollowsTheChosenRulesAndSensors) {
    EXPECT_TRUE(contains(play("sh say sllslls", "--rules halt").out, "score    10\n"));
    EXPECT_EQ(play("sh say sllslls").status, 1);
    EXPECT_EQ(play("echo d; read reply; echo $reply >&2", "--sensors broken").err, "-1\n");
}

TEST_F(Play, OptionsOverrideTheMarks) {
    EXPECT_TRUE(
        contains(play("sh say wllwllw", "--start 0,3 --heading west --goal 0,2").out, "score    10\n"));
}

TEST_F(Play, OurMouseIsFoundBesideTheRealReferee) {
    const Outcome outcome = sandbox.run(
        "mkdir 'my bin' links && cp \"$(command -v referee)\" \"$(command -v micromouse)\" 'my bin' &&"
        "ln -s '../my bin/referee' links/linked && PATH=$PWD/links:/usr/bin:/bin && linked play "
        "corridor.txt");
    EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
    EXPECT_TRUE(
        contains(sandbox.run("rm 'my bin/micromouse'; links/linked play corridor.txt").out, "not_started"));
}

TEST_F(Play, AMouseIsAPathOrWordsOrALineForTheShell) {
    sandbox.write("my mouse", "#!/bin/sh\nexec sh good\n");
    sandbox.run("chmod +x 'my mouse'");
    for (const std::string mouse : {"my mouse", "sh good", "A=1 \"./my mouse\" 2>log"}) {
        EXPECT_EQ(sandbox.run("referee play - --mouse '" + mouse + "'", corridor_drawing).status, 0) << mouse;
    }
}

TEST_F(Play, EveryExampleCanBePlayed) {
    const std::string examples = std::filesystem::absolute("micromouse/examples");
    const Outcome outcome = sandbox.run("referee tournament \"" + examples + "\"");
    EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
}

TEST_F(Play, BadUsageGetsStatus2AndTheCause) {
    sandbox.write("broken.txt", "+---+---+\n| > | x\n+---+---+\n");
    for (const auto& [words, cause] : std::vector<std::pair<std::string, std::string>>{
             {"", "give a command"},
             {"fly", "'fly' is no command"},
             {"play", "give one maze file"},
             {"play missing.txt", "missing.txt: cannot open"},
             {"play broken.txt", "broken.txt:2: "},
             {"play corridor.txt --rules fly", "walk, stop, touch, halt"},
             {"play corridor.txt --timeout 0", "--timeout takes"},
             {"play corridor.txt --start 1", "--start takes ROW,COLUMN"},
             {"play corridor.txt --goal 0,4", "outside the maze"},
             {"play corridor.txt --mouse ' '", "--mouse needs a command"},
             {"play corridor.txt --mouse a --mouse b", "one --mouse"},
             {"play corridor.txt --svg ./corridor.txt", "is the maze itself"},
             {"play corridor.txt --replay missing/../corridor.txt", "is the maze itself"},
             {"play - --svg corridor.txt <corridor.txt", "is the maze itself"},
             {"play corridor.txt --mouse 'sh good' --replay ./good", "is the mouse itself"},
             {"play corridor.txt --mouse 'A=1 sh \"good\"|cat' --svg good", "is the mouse itself"},
             {"play corridor.txt --replay x --svg ./x", "cannot both go to"},
             {"play corridor.txt --svg x >x", "cannot both go to"},
             {"play corridor.txt --replay --trace", "--replay needs a value"},
             {"play corridor.txt --time-limit -1", "--time-limit takes"},
             {"play /dev/zero", "/dev/zero: is larger than the limit"},
             {"play suite:prim", "as in suite:prim:0"},
             {"tournament suite:nothing", "there are backtracker"},
             {"tournament --games 0", "--games takes"},
             {"judge -", "must be a file"},
             {"generate nothing", "there are backtracker"},
             {"generate prim --size 1", "--size takes"},
             {"generate prim --size 2x1001", "--size takes"},
             {"generate prim --size 99999x99999", "--size takes"}}) {
        const Outcome outcome = sandbox.run("referee " + words);
        EXPECT_EQ(outcome.status, 2) << words;
        EXPECT_TRUE(contains(outcome.err, cause)) << words << ": " << outcome.err;
    }
}

TEST_F(Play, AMazeMayComeThroughAPipe) {
    for (const std::string start : {"cat corridor.txt | referee play -",
                                    "mkfifo late; (sleep 0.1; cat corridor.txt >late) & referee play late"}) {
        EXPECT_TRUE(contains(sandbox.run(start + " --mouse 'sh good'").out, "score    14\n")) << start;
    }
}

TEST_F(Play, EveryCommandHasHelpWithAnExample) {
    for (const std::string command : {"", "play", "tournament", "generate", "judge"}) {
        const Outcome outcome = sandbox.run("referee " + command + " --help");
        EXPECT_EQ(outcome.status, 0);
        EXPECT_TRUE(contains(outcome.out, "example:"));
    }
}

TEST_F(Play, APictureThatCannotBeWrittenIsAFailure) {
    const Outcome outcome = play("sh good", "--replay nowhere/game.html");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TRUE(contains(outcome.err, "nowhere/game.html: cannot write"));
}

}  // namespace
}  // namespace micromouse
