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
