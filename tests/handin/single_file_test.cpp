// The single files in $DIST, built and run outside the checkout.
#include <gtest/gtest.h>

#include <string>

#include "tests/handin/answers.hpp"

namespace {

using support::contains;

class SingleFile : public handin::Answers {
protected:
    /// Compiles with the judge's line; -static is left out where nothing links with it.
    void compile(const std::string& name) const {
        sandbox.write("empty.cpp", "int main() {}\n");
        const std::string linking = sandbox.run("$CXX -static empty.cpp").status == 0 ? " -static" : "";
        output("cp \"$DIST/" + name + ".cpp\" X.cpp");
        EXPECT_EQ(output("$CXX -lm -O2" + linking + " -std=gnu++20 -pipe X.cpp -o X -lm 2>&1"), "");
    }
};

TEST_F(SingleFile, TheMouseScoresExactlyAsTheUsualBuild) {
    compile("micromouse");
    EXPECT_LT(sandbox.read("X.cpp").size(), 1'000'000U);
    EXPECT_FALSE(contains(sandbox.read("X.cpp"), "==== micromouse/referee/"));
    EXPECT_EQ(games("./X"), games("micromouse"));
}

TEST_F(SingleFile, TheCaveSolverAnswersAsTheUsualBuild) {
    compile("dungeon_dp");
    EXPECT_EQ(caves("./X"), caves("dungeon_dp"));
}

TEST_F(SingleFile, TheShortCaveSolverHasAtMost200LinesAndNeedsNoFlag) {
    EXPECT_LE(std::stoi(output("wc -l <\"$DIST/dungeon_dp_short.cpp\"")), 200);
    // g++ has taken C++17 by default since version 11, and Clang since 16.
    const bool by_default = std::stol(output("echo __cplusplus | $CXX -E -P -x c++ -")) >= 201703;
    EXPECT_EQ(
        output(std::string(by_default ? "$CXX" : "$CXX -std=c++17") + " \"$DIST/dungeon_dp_short.cpp\" 2>&1"),
        "");
    EXPECT_EQ(paths("./a.out"), paths("dungeon_dp"));
    EXPECT_EQ(sandbox.run("./a.out cases.txt").status, 2);
}

TEST_F(SingleFile, EachOpensWithHowToCompileItAndWhereItsCoreIs) {
    for (const std::string name : {"micromouse", "dungeon_dp", "dungeon_dp_short", "roguelike_step"}) {
        output("cp \"$DIST/" + name + ".cpp\" X.cpp && sed '/^$/q' X.cpp >opening");
        EXPECT_PRED2(contains, output("grep '^//.*g++ ' opening"), name + ".cpp");
        EXPECT_PRED2(contains, sandbox.read("opening"), "\n// In this file, " + name.substr(0, 10));
    }
}

TEST_F(SingleFile, TheStepAnswersAsTheUsualBuild) {
    compile("roguelike_step");
    EXPECT_EQ(steps("./X"), steps("roguelike_step"));
    EXPECT_FALSE(contains(sandbox.read("X.cpp"), "OutputFile"));
}

TEST_F(SingleFile, AnOlderStandardStopsAtOneErrorThatGivesTheFlag) {
    for (const std::string name : {"micromouse", "dungeon_dp", "roguelike_step"}) {
        for (const char* standard : {"c++11", "c++14", "gnu++17"}) {
            const std::string errors =
                output("$CXX -std=" + (standard + (" -c \"$DIST/" + name)) + ".cpp\" 2>&1 | grep 'error:'");
            EXPECT_EQ(errors.find('\n'), errors.size() - 1) << errors;
            EXPECT_PRED2(contains, errors, "-std=gnu++20");
        }
    }
}

}  // namespace
