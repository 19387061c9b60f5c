// What `make submission` and `make dist` wrote into $DIST, built and run outside the checkout.
#include <gtest/gtest.h>

#include <filesystem>
#include <string>

#include "tests/support/sandbox.hpp"

namespace {

using support::contains;

class HandIn : public testing::Test {
protected:
    /// What a command prints, which must succeed. `make` in it is unoptimised, and knows nothing of ours.
    std::string output(const std::string& command) const {
        const support::Outcome outcome = sandbox.run(
            "make() { env -i PATH=\"$PATH\" make -s CXX=\"$CXX\" CXXFLAGS=-O0 \"$@\"; }\n" + command);
        EXPECT_EQ(outcome.status, 0) << command << '\n' << outcome.err;
        return outcome.out;
    }

    /// Compiles a single file with the judge's line; -static is left out where nothing links with it.
    void compile(const std::string& name) const {
        sandbox.write("empty.cpp", "int main() {}\n");
        const std::string linking = sandbox.run("$CXX -static empty.cpp").status == 0 ? " -static" : "";
        output("cp \"$DIST/" + name + ".cpp\" X.cpp");
        EXPECT_EQ(output("$CXX -lm -O2" + linking + " -std=gnu++20 -pipe X.cpp -o X -lm 2>&1"), "");
    }

    /// Each of these gives what a program does on some inputs, to set a hand-in beside the usual build.
    std::string games(const std::string& mouse) const {
        return output(
            "for sensors in working broken; do referee tournament --csv --sensors $sensors --mouse " + mouse +
            " mazes || exit; done >games && cut -d, -f1,3-8 games");
    }
    std::string caves(const std::string& solver) const {
        return output("for option in --show --start=border --min-hp; do " + solver +
                      " $option cave.txt && cat resultado.txt || exit; done");
    }
    std::string steps(const std::string& program) const { return output(program + " --all <cases.txt"); }

    void SetUp() override {
        std::filesystem::copy("micromouse/examples", sandbox.path("mazes"));
        std::filesystem::copy("dungeon_dp/examples/small.txt", sandbox.path("cave.txt"));
        std::filesystem::copy("roguelike_step/examples/cases.txt", sandbox.path("cases.txt"));
    }

    support::Sandbox sandbox;
};

class Zip : public HandIn {
protected:
    void SetUp() override {
        if (sandbox.run("command -v zip && command -v unzip").status != 0)
            GTEST_SKIP() << "needs zip and unzip";
        HandIn::SetUp();
    }

    /// Unpacks and builds a problem's ZIP in a folder with a space in its name, and gives the program's path.
    std::string build(const std::string& name) const {
        const std::string listing =
            output("unzip -q \"$DIST/" + name + ".zip\" -d 'a zip' && cd 'a zip' && LC_ALL=C ls -d */");
        EXPECT_EQ(listing, name + "/\nshared/\n");
        EXPECT_EQ(std::filesystem::exists(sandbox.path("a zip/relatorio.pdf")),
                  std::filesystem::exists("relatorio/relatorio.pdf"));
        output("cd 'a zip' && make && cp build/" + name + " ../X");
        return "./X";
    }
};

TEST_F(HandIn, TheSingleFileMouseScoresExactlyAsTheUsualBuild) {
    compile("micromouse");
    EXPECT_LT(sandbox.read("X.cpp").size(), 64000U);
    EXPECT_FALSE(contains(sandbox.read("X.cpp"), "referee/"));
    const std::string played = games("./X");
    EXPECT_PRED2(contains, played, ",ok,");
    EXPECT_EQ(played, games("micromouse"));
}

TEST_F(HandIn, TheSingleFileCaveSolverAnswersAsTheUsualBuild) {
    compile("dungeon_dp");
    EXPECT_EQ(caves("./X"), caves("dungeon_dp"));
}

TEST_F(HandIn, TheSingleFileStepAnswersAsTheUsualBuild) {
    compile("roguelike_step");
    EXPECT_EQ(steps("./X"), steps("roguelike_step"));
    EXPECT_FALSE(contains(sandbox.read("X.cpp"), "OutputFile"));
}

TEST_F(Zip, BuildsTheMouseAndAReferee) {
    EXPECT_EQ(games(build("micromouse")), games("micromouse"));
    EXPECT_PRED2(contains, output("cd 'a zip' && make run"), "score");
}

TEST_F(Zip, BuildsTheCaveSolver) {
    EXPECT_EQ(caves(build("dungeon_dp")), caves("dungeon_dp"));
    EXPECT_PRED2(contains, output("cd 'a zip' && make run"), "HP");
}

TEST_F(Zip, BuildsTheStepAndHoldsTheGolfEntries) {
    EXPECT_EQ(steps(build("roguelike_step")), steps("roguelike_step"));
    EXPECT_PRED2(contains, output("cd 'a zip' && make run"), "@");
    output("cd 'a zip' && ls README.md roguelike_step/golf.cpp roguelike_step/golf.c");
}

TEST_F(HandIn, ProgramsInstalledFromTheSourceArchiveWorkWithTheSourcesGone) {
    output("mkdir source && tar -xzf \"$DIST\"/*.tar.gz -C source");
    EXPECT_EQ(output("ls -A source | grep -c ."), "1\n");
    output("cd source/* && make install DESTDIR=\"$PWD/../../a stage\" PREFIX=/opt/grid");

    // The archive makes itself again, with no git and a build beside it.
    EXPECT_EQ(output("cd source/* && make dist && tar -tzf dist/*.tar.gz | sort"),
              output("tar -tzf \"$DIST\"/*.tar.gz | sort"));

    output("rm -r source && mv 'a stage/opt/grid/bin' bin");
    EXPECT_EQ(output("ls bin"), "dungeon_dp\nmicromouse\nreferee\nroguelike_step\n");
    EXPECT_EQ(caves("bin/dungeon_dp"), caves("dungeon_dp"));
    EXPECT_EQ(steps("bin/roguelike_step"), steps("roguelike_step"));
    output("PATH=/usr/bin:/bin bin/referee play --replay game.html mazes/small.txt");
    EXPECT_PRED2(contains, sandbox.read("game.html"), "</script>");
}

}  // namespace
