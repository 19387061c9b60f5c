// The single files in $DIST, built and run outside the checkout.
#include <gtest/gtest.h>

#include <map>
#include <string>

#include "tests/handin/answers.hpp"

namespace {

using support::contains;

class SingleFile : public handin::Answers {
protected:
    SingleFile() { output(R"(cp "$DIST"/*.cpp "$DIST"/*.c .)"); }

    /// Runs the compile line of the file's opening comment, and returns the program that it makes.
    std::string compile_as_printed(const std::string& file) const {
        std::string line = output("sed '/^$/q' " + file + " | grep -oE '(g[+][+]|gcc) [^&]* -o [a-z_]+'");
        line = line.substr(0, line.find('\n'));
        EXPECT_PRED2(contains, line, " " + file + " ");
        EXPECT_EQ(output(with_old_compiler() + line + " 2>&1"), "");
        return "./" + line.substr(line.rfind(' ') + 1);
    }

    /// Compiles into ./X with the judge's line; -static is left out where nothing links with it. The last
    /// flag changes nothing on the judge's x86-64, and makes other processors round as that one does.
    void compile_as_the_judge(const std::string& file) const {
        sandbox.write("probe.cpp", "#include <stdexcept>\nint main() { throw std::runtime_error(\"\"); }\n");
        const std::string linking = sandbox.run("$CXX -static probe.cpp").status == 0 ? " -static" : "";
        EXPECT_EQ(output("$CXX -lm -O2" + linking + " -std=gnu++20 -pipe " + file +
                         " -o X -lm -ffp-contract=off 2>&1"),
                  "");
        EXPECT_LT(sandbox.read(file).size(), 1'000'000U);
        EXPECT_FALSE(contains(sandbox.read(file), "==== micromouse/referee/"));
    }

    /// The flag that each C++ file asks for.
    const std::map<std::string, std::string> standards{{"micromouse.cpp", "-std=gnu++20"},
                                                       {"micromouse_short.cpp", "-std=c++17"},
                                                       {"dungeon_dp.cpp", "-std=gnu++20"},
                                                       {"dungeon_dp_short.cpp", "-std=c++17"},
                                                       {"roguelike_step.cpp", "-std=gnu++20"}};
};

TEST_F(SingleFile, OnTheJudgeEachMouseScoresExactlyAsTheUsualBuild) {
    for (const std::string name : {"micromouse", "micromouse_short"}) {
        compile_as_the_judge(name + ".cpp");
        EXPECT_EQ(games("./X"), games(name));
    }
}

TEST_F(SingleFile, EachMouseFinishesEveryExample) {
    for (const char* file : {"micromouse.cpp", "micromouse_short.cpp"})
        EXPECT_PRED2(contains, games(compile_as_printed(file)), "small.txt,ok,");
}

TEST_F(SingleFile, TheCaveSolverAnswersAsTheUsualBuild) {
    EXPECT_EQ(caves(compile_as_printed("dungeon_dp.cpp")), caves("dungeon_dp"));
}

TEST_F(SingleFile, TheShortCaveSolversFindTheSamePaths) {
    for (const char* file : {"dungeon_dp_short.cpp", "dungeon_dp.c"}) {
        const std::string solver = compile_as_printed(file);
        EXPECT_EQ(paths(solver), paths("dungeon_dp")) << file;
        EXPECT_EQ(sandbox.run(solver + " cases.txt").status, 2) << file;
    }
}

TEST_F(SingleFile, TheStepAnswersAsTheUsualBuild) {
    EXPECT_EQ(steps(compile_as_printed("roguelike_step.cpp")), steps("roguelike_step"));
    EXPECT_FALSE(contains(sandbox.read("roguelike_step.cpp"), "OutputFile"));
}

TEST_F(SingleFile, EachOpensWithItsStandardAndWhereItsCoreIs) {
    for (const auto& [file, flag] : standards) {
        const std::string opening = output("sed '/^#/q' " + file);
        EXPECT_PRED2(contains, opening, flag);
        EXPECT_PRED2(contains, opening, "\n// In this file, " + file.substr(0, 10));
    }
}

TEST_F(SingleFile, AnOlderStandardStopsAtOneErrorThatGivesTheFlag) {
    for (const auto& [file, flag] : standards) {
        for (const std::string older : {"-std=c++98", "-std=c++11", "-std=c++14", "-std=c++17"}) {
            if (older == flag) break;
            const std::string errors = output("$CXX " + older + (" -c " + file) + " 2>&1 | grep 'error:'");
            EXPECT_EQ(errors.find('\n'), errors.size() - 1) << errors;
            EXPECT_PRED2(contains, errors, flag);
        }
    }
}

}  // namespace
