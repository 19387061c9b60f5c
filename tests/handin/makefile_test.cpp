// The Makefile's own manners, and what keeps it working under GNU Make 3.81.
#include <gtest/gtest.h>

#include <string>

#include "tests/handin/answers.hpp"

namespace {

using support::contains;

class Makefile : public handin::Answers {
protected:
    Makefile() { output("tar -xzf \"$STAGE\"/*.tar.gz && mv grid-problems-*/* ."); }
};

TEST_F(Makefile, PrintsAShortLineAStepOrWithVTheCommands) {
    const std::string make = "rm -rf build && make CXX=true STATIC= roguelike_step ";
    const std::string lines = output(make);
    EXPECT_PRED2(contains, lines, "compile  roguelike_step/step.cpp\n");
    EXPECT_PRED2(contains, lines, "link     build/roguelike_step\n");
    EXPECT_FALSE(contains(lines, "-std="));
    EXPECT_PRED2(contains, output(make + "V=1 CPPFLAGS=-DX"), "true -I. -Ibuild/generated -DX -std=c++20");
    EXPECT_EQ(output(make + "-s"), "");
}

TEST_F(Makefile, FindsSourcesAtAnyDepthButNoExample) {
    sandbox.write("roguelike_step/a/b/c/deep.cpp", "");
    sandbox.write("roguelike_step/examples/example.cpp", "");
    const std::string commands = output("make -n roguelike_step");
    EXPECT_PRED2(contains, commands, "-c roguelike_step/a/b/c/deep.cpp");
    EXPECT_FALSE(contains(commands, "example"));
}

TEST_F(Makefile, PassesOverTheCopiesThatAFileManagerMakes) {
    const std::string commands = output("make -n roguelike_step");
    for (const std::string name : {"step 2.cpp", "step(1).cpp", "._step.cpp", "step.cpp:Zone.Identifier"})
        sandbox.write("roguelike_step/" + name, "");
    EXPECT_EQ(output("make -n roguelike_step"), commands);
}

TEST_F(Makefile, TheTestsWriteNoFileUnderANameToBeSent) {
    const std::string commands = output("make -n test");
    EXPECT_PRED2(contains, commands, "stage/golf.cpp");
    EXPECT_FALSE(contains(commands, "dist/"));
}

TEST_F(Makefile, TheCavesBenchmarkBuildsTheGeneratorThatItRuns) {
    EXPECT_PRED2(contains, output("make -n bench-cave"), "-o build/dungeon_dp_generate");
}

TEST_F(Makefile, TurnsOffFusedMultiplyAddsAfterTheUsersFlags) {
    EXPECT_PRED2(contains, output("make -n micromouse CXXFLAGS=-ffp-contract=fast"),
                 "-ffp-contract=fast -ffp-contract=off");
}

TEST_F(Makefile, TakesNeitherItsFolderNorItsStandardFromTheEnvironment) {
    const std::string commands = output(
        "unset MAKEFLAGS MFLAGS; env BUILD=conda CXXFLAGS='-std=c++17 -O1' make -n dungeon_dp_c dungeon_dp");
    EXPECT_PRED2(contains, commands, "-std=c++20 -O1");
    EXPECT_FALSE(contains(commands, "conda/") || contains(commands, "c++17")) << commands;
}

TEST_F(Makefile, LinksStaticallyOnlyWhereTheCppLibraryLinksSo) {
    const auto link_line = [&](const std::string& compiler) {
        return output("mkdir -p build && make -n roguelike_step CXX=\"" + compiler +
                      "\" | grep -e '-o build/roguelike_step'");
    };
    EXPECT_PRED2(contains, link_line("true"), " -static ");
    // As C's compiler does, this one links an empty program but none that calls the C++ library.
    sandbox.write("without_library.sh", "exec $REAL \"$@\" -nodefaultlibs -lc -lgcc -lgcc_eh -lc\n");
    EXPECT_FALSE(contains(link_line("env REAL='$CXX' sh without_library.sh"), " -static "));
}

TEST_F(Makefile, RunsEveryScriptThroughShSinceAnUnpackerMayDropItsRunBit) {
    sandbox.write("direct", R"((^	|[=;&|(] *)(\./)?(tools|tests|micromouse)/[a-z_/]+\.sh)"
                            "\n");
    EXPECT_EQ(sandbox.run("grep -nEf direct Makefile tools/make/*.mk; echo $?").out, "1\n");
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
\$\(shell command [^|;>]*\)[^|;>]*$
)");
    EXPECT_EQ(sandbox.run("grep -nEf newer Makefile tools/make/*.mk; echo $?").out, "1\n");
}

}  // namespace
