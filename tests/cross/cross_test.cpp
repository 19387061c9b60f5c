// The single files, built for ARM Linux and for Windows and run under qemu-user and Wine, beside the usual
// build.
#include <gtest/gtest.h>

#include <ostream>
#include <string>

#include "tests/handin/answers.hpp"

namespace {

using support::contains;

struct Platform {
    std::string name;
    std::string runner;
    std::string extension;

    friend std::ostream& operator<<(std::ostream& out, const Platform& platform) {
        return out << platform.name;
    }
};

class Cross : public handin::Answers, public testing::WithParamInterface<Platform> {
protected:
    static std::string program(const std::string& name) {
        const Platform& platform = GetParam();
        return platform.runner + " $BUILD/" + platform.name + "/" + name + platform.extension;
    }
};

TEST_P(Cross, EachMouseFinishesEveryExampleWithTheUsualScore) {
    for (const char* mouse : {"micromouse", "micromouse_short"})
        EXPECT_EQ(games(program(mouse)), games(mouse));
}

TEST_P(Cross, TheMouseEndsItsLinesWithLfAlone) {
    const std::string said = sandbox.run(program("micromouse"), "3\n").out;
    EXPECT_PRED2(contains, said, "\n");
    EXPECT_EQ(said, sandbox.run("micromouse", "3\n").out);
}

TEST_P(Cross, TheCaveSolverWritesTheSameResults) {
    EXPECT_EQ(caves(program("dungeon_dp")), caves("dungeon_dp"));
}

TEST_P(Cross, TheCaveSolverSolvesACaveOfManyBlocks) {
    output("dungeon_dp_generate --rows 300 --columns 500 --rock 2 --outcome solvable -o large.txt");
    const auto large = [&](const std::string& solver) {
        return output("rm -f resultado.txt && " + solver +
                      " large.txt >said && cksum resultado.txt && cat large.txt | " + solver +
                      " --start border -o - - | tr -d '\\r' | cksum");
    };
    EXPECT_EQ(large(program("dungeon_dp")), large("dungeon_dp"));
}

TEST_P(Cross, TheCaveSolverTakesPathsWithAccents) {
    sandbox.write("lição 洞/caverna ímpar.txt", "1 2 5\nF I\n");
    sandbox.write("lição 洞/saída.txt", "an older result");
    output(program("dungeon_dp") + " 'lição 洞/caverna ímpar.txt' -o 'lição 洞/saída.txt'");
    EXPECT_EQ(sandbox.read("lição 洞/saída.txt"), "0 1\n0 0\n");
    output("cd 'lição 洞' && " + program("dungeon_dp") + " ../caves/impossible.txt");
    EXPECT_EQ(sandbox.read("lição 洞/resultado.txt"), "impossível\n");
    EXPECT_EQ(output("ls -A 'lição 洞' | grep -c ."), "3\n");
}

TEST_P(Cross, TheShortCaveSolversWriteTheSameResults) {
    for (const char* solver : {"dungeon_dp_short", "dungeon_dp_c"})
        EXPECT_EQ(paths(program(solver)), paths("dungeon_dp")) << solver;
}

TEST_P(Cross, TheStepGivesTheSameRooms) {
    EXPECT_EQ(steps(program("roguelike_step")), steps("roguelike_step"));
}

INSTANTIATE_TEST_SUITE_P(On, Cross,
                         testing::Values(Platform{"arm64", "qemu-aarch64", ""},
                                         Platform{"windows", "wine", ".exe"}),
                         testing::PrintToStringParamName());

}  // namespace
