// The text of the single files in $STAGE. It is `make submission` that builds and runs them.
#include <gtest/gtest.h>

#include <map>
#include <string>

#include "tests/handin/answers.hpp"

namespace {

using support::contains;

class SingleFile : public handin::Answers {
protected:
    SingleFile() { output(R"(cp "$STAGE"/*.cpp "$STAGE"/*.c .)"); }

    /// The flag that each C++ file asks for.
    const std::map<std::string, std::string> standards{{"micromouse.cpp", "-std=gnu++20"},
                                                       {"micromouse_short.cpp", "-std=c++17"},
                                                       {"dungeon_dp.cpp", "-std=gnu++20"},
                                                       {"dungeon_dp_short.cpp", "-std=c++17"},
                                                       {"roguelike_step.cpp", "-std=gnu++20"}};
};

TEST_F(SingleFile, TheStepHoldsNoFileWriterAndNoMouseHoldsTheReferee) {
    EXPECT_FALSE(contains(sandbox.read("roguelike_step.cpp"), "==== shared/output"));
    for (const char* file : {"micromouse.cpp", "micromouse_short.cpp"})
        EXPECT_FALSE(contains(sandbox.read(file), "==== micromouse/referee/")) << file;
}

// These are the lines with which `make submission` compiles them.
TEST_F(SingleFile, EachOpensWithItsCompileLineAndWhereItsCoreIs) {
    for (const auto& [file, flag] : standards) {
        const std::string text = sandbox.read(file);
        const std::string opening = text.substr(0, text.find("\n#if __cplusplus"));
        EXPECT_PRED2(contains, opening, "g++ -O2 " + flag + (" " + file));
        EXPECT_PRED2(contains, opening, "\n// In this file, " + file.substr(0, 10));
    }
    EXPECT_PRED2(contains, sandbox.read("dungeon_dp.c"), "gcc -O2 -std=c99 dungeon_dp.c ");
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
