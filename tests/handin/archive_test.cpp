// The ZIPs and the source archive in $DIST. `make test-archives` goes on to build them from scratch.
#include <gtest/gtest.h>

#include <string>

#include "tests/handin/answers.hpp"

namespace {

using support::contains;

class Archive : public handin::Answers {};

TEST_F(Archive, AZipHoldsOneProblemWithAllThatItsTargetsNeed) {
    if (sandbox.run("command -v zip && command -v unzip").status != 0) GTEST_SKIP() << "needs zip and unzip";
    for (const std::string name : {"micromouse", "dungeon_dp", "roguelike_step"}) {
        const std::string inside = "cd 'a " + name + "' && ";
        output("unzip -q \"$DIST/" + name + (".zip\" -d 'a " + name) + "'");
        output(inside + "ls LEIAME.md relatorio.pdf");
        EXPECT_EQ(output(inside + "ls | grep -xE 'micromouse|dungeon_dp|roguelike_step'"), name + "\n");
        EXPECT_PRED2(contains, output(inside + "make -n run test"), "-o build/" + name);

        const std::string help = output(inside + "make help");
        EXPECT_EQ(contains(help, "make golf"), name == "roguelike_step");
        EXPECT_EQ(contains(help, "make soak"), name == "micromouse");
        EXPECT_FALSE(contains(help, "make submission"));
        output(inside + "make -n $(make help | cut -d' ' -f2)");
    }
}

TEST_F(Archive, AZipHasItsSingleFilesOnTopAndNoStudyNotes) {
    if (sandbox.run("command -v zip && command -v unzip").status != 0) GTEST_SKIP() << "needs zip and unzip";
    const auto listed = [&](const std::string& name) {
        return output("unzip -Z1 \"$DIST/" + name +
                      ".zip\" | grep -E '^[a-z_]+[.](c|cpp|md)$|estudo' | LC_ALL=C sort");
    };
    EXPECT_EQ(listed("micromouse"), "micromouse.cpp\nmicromouse_short.cpp\n");
    EXPECT_EQ(listed("dungeon_dp"), "dungeon_dp.c\ndungeon_dp_short.cpp\n");
    EXPECT_EQ(listed("roguelike_step"), "golf.md\n");
}

TEST_F(Archive, TheSourceArchiveMakesItselfAgainWithNoGit) {
    output("mkdir source && tar -xzf \"$DIST\"/*.tar.gz -C source");
    EXPECT_EQ(output("ls -A source | grep -c ."), "1\n");
    EXPECT_EQ(output("cd source/* && make -s dist && make -s dist && tar -tzf dist/*.tar.gz | sort"),
              output("tar -tzf \"$DIST\"/*.tar.gz | sort"));
}

TEST_F(Archive, InstalledProgramsWorkWithTheSourcesGone) {
    output("mkdir source && tar -xzf \"$DIST\"/*.tar.gz -C source");
    output(
        "cd source/* && ln -s \"$BUILD\" build && make -o all install DESTDIR='../../a stage' "
        "PREFIX=/opt/grid");
    output("rm -r source && mv 'a stage/opt/grid/bin' bin");
    EXPECT_EQ(output("LC_ALL=C ls bin"),
              "dungeon_dp\ndungeon_dp_c\ndungeon_dp_generate\ndungeon_dp_short\nmicromouse\nmicromouse_"
              "short\nreferee\nroguelike_step\n");
    EXPECT_EQ(caves("bin/dungeon_dp"), caves("dungeon_dp"));
    EXPECT_EQ(steps("bin/roguelike_step"), steps("roguelike_step"));
    output("PATH=/usr/bin:/bin bin/referee play --replay game.html mazes/small.txt");
    EXPECT_PRED2(contains, sandbox.read("game.html"), "</script>");
}

}  // namespace
