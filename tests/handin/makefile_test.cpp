// The Makefile's own manners, and what keeps it working under GNU Make 3.81.
#include <gtest/gtest.h>

#include <string>

#include "tests/handin/answers.hpp"

namespace {

using support::contains;

class Makefile : public handin::Answers {
protected:
    Makefile() { output("tar -xzf \"$DIST\"/*.tar.gz && mv grid-problems-*/* ."); }
};

TEST_F(Makefile, PrintsAShortLineAStepOrWithVTheCommands) {
    const std::string make = "rm -rf build && make CXX=true STATIC= roguelike_step ";
    const std::string lines = output(make);
    EXPECT_PRED2(contains, lines, "compile  roguelike_step/step.cpp\n");
    EXPECT_PRED2(contains, lines, "link     build/roguelike_step\n");
    EXPECT_FALSE(contains(lines, "-std="));
    EXPECT_PRED2(contains, output(make + "V=1"), "true -std=c++20");
    EXPECT_EQ(output(make + "-s"), "");
}

TEST_F(Makefile, FindsSourcesAtAnyDepthButNoExample) {
    sandbox.write("roguelike_step/a/b/c/deep.cpp", "");
    sandbox.write("roguelike_step/examples/example.cpp", "");
    const std::string commands = output("make -n roguelike_step");
    EXPECT_PRED2(contains, commands, "-c roguelike_step/a/b/c/deep.cpp");
    EXPECT_FALSE(contains(commands, "example"));
}

TEST_F(Makefile, TurnsOffFusedMultiplyAddsAfterTheUsersFlags) {
    EXPECT_PRED2(contains, output("make -n micromouse CXXFLAGS=-ffp-contract=fast"),
                 "-ffp-contract=fast -ffp-contract=off");
}

TEST_F(Makefile, WithMinGwSaysWhatNeedsTheReferee) {
    const std::string commands = output("make -n test EXE=.exe");
    EXPECT_PRED2(contains, commands, "Skipped suites: agent referee handin.");
    EXPECT_PRED2(contains, commands, "build/tests/dungeon_dp.exe --gtest");
    EXPECT_FALSE(contains(commands, "micromouse/referee"));
    EXPECT_PRED2(contains, output("! make soak EXE=.exe CXX=true 2>&1"), "use WSL");
}

// Make 3.81 takes the first pattern that matches, for a rule and for a variable alike. Later ones take
// the closest.
TEST_F(Makefile, LeavesNoChoiceAmongPatterns) {
    const std::string database = output("LC_ALL=C; export LC_ALL; make -rnp test");
    EXPECT_TRUE(contains(database, "# No implicit rules."));
    EXPECT_TRUE(contains(database, "# No pattern-specific variable values."));
    EXPECT_TRUE(contains(database, "sh tools/googletest.sh"));
}

TEST_F(Makefile, UsesNothingNewerThanMake381) {
    sandbox.write("newer", R"(\$[({](file|guile|let|intcmp)[ ]
^[A-Za-z_ ]+(!=|::=)
^ *(undefine|load) |^ *define .*=
(^|:) *private
^[^	]*&:
\.(ONESHELL|SHELLFLAGS|RECIPEPREFIX|SHELLSTATUS|EXTRA_PREREQS|NOTINTERMEDIATE|WAIT)
\$\(shell [^)]*#
\$\(shell command [^|;>]*\)
)");
    EXPECT_EQ(sandbox.run("grep -nEf newer Makefile tools/make/*.mk; echo $?").out, "1\n");
}

}  // namespace
