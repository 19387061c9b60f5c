// `arbitro` and compare.sh, alone and as docs/moj.md installs them under a stand-in for MOJ's driver.
#include "shared/files.hpp"
#include "tests/micromouse/referee/arena.hpp"

namespace micromouse {
namespace {

/// install-interactive.sh PACKAGE REFEREE --score. It is for bash and has no run bit. It takes only a script,
/// and brings a compare script.
constexpr const char* mock_installer = R"sh(#!/bin/bash
set -e
[[ $3 == --score ]]
[ "$(head -c 2 "$2")" = '#!' ]
mkdir -p "$1/scripts"
cp "$2" "$1/scripts/arbitro.sh"
cp "$(dirname "$0")/driver.sh" "$1/scripts"
echo 'exit 4' >"$1/scripts/compare.sh"
)sh";

/// driver.sh MAZE MOUSE judges one test, and prints what the mouse's author sees. It prefers a referee that
/// is a script, as MOJ's does.
constexpr const char* mock_driver = R"sh(
scripts=$(dirname "$0")
referee=$scripts/arbitro
[ ! -f "$scripts/arbitro.sh" ] || referee="sh $scripts/arbitro.sh"
mkfifo replies
sh -c "$2" <replies | $referee "$1" >replies 2>log || echo "the referee ended with $?"
rm replies
tail -n 1 log >result
score=$(sh "$scripts/compare.sh" result expected)
case $? in 4) echo "Accepted $score" ;; 6) echo "Wrong Answer $score" ;; *) echo Accepted with no score ;; esac
)sh";

/// The block of commands in docs/moj.md that holds `word`.
std::string documented_commands(const std::string& word) {
    const std::string page = shared::read_file("docs/moj.md");
    const std::size_t inside = page.find(word);
    const std::size_t start = page.find('\n', page.rfind("```sh", inside));
    return page.substr(start, page.find("```", inside) - start);
}

/// The status of a compare script, and what it printed.
std::string judgement(const Outcome& outcome) {
    return std::to_string(outcome.status) + " " + outcome.out;
}

class Arbitro : public Arena {
protected:
    /// Lays out what the page's commands need of the repository.
    Arbitro() {
        for (const char* file : {"micromouse/referee/arbitro/compare.sh", "micromouse/examples/small.txt"}) {
            sandbox.write(file, shared::read_file(file));
        }
        sandbox.run(
            R"sh(mkdir build; for name in arbitro micromouse referee; do ln -s "$(command -v $name)" build; done)sh");
        sandbox.write("walled.txt", "+---+---+\n| > | x |\n+---+---+\n");
    }

    std::string compare(const std::string& result, const std::string& expected) const {
        sandbox.write("result", result);
        sandbox.write("expected", expected);
        return judgement(sandbox.run("sh micromouse/referee/arbitro/compare.sh result expected"));
    }
};

TEST_F(Arbitro, EndsStderrWithTheResultAndExitsWith0) {
    for (const auto& [commands, opening] :
         {std::pair("w\nw\nl\nl\nw\nw\nl\nl\nw\nw\n", "14\n"), {"w\nw\n", "WRONG left_early: "}}) {
        const Outcome outcome = sandbox.run("arbitro corridor.txt", commands);
        EXPECT_EQ(outcome.status, 0);
        EXPECT_TRUE(outcome.err.starts_with(opening)) << outcome.err;
    }
}

TEST_F(Arbitro, SaysNothingOfABadMazeOrOfBadUsage) {
    for (const std::string operands : {"missing", "walled.txt", "say", "", "corridor.txt --unknown"}) {
        const Outcome outcome = sandbox.run("arbitro " + operands, "w\n");
        EXPECT_EQ(outcome.status, 0);
        EXPECT_EQ(outcome.out + outcome.err, "") << operands;
    }
}

TEST_F(Arbitro, TheScoreIsTheBoundOverTheCost) {
    EXPECT_EQ(compare("14\n", "10\n"), "4 SCORE=7142\n");
    EXPECT_EQ(compare("10", " 10 \r\n\r\n"), "4 SCORE=10000\n");
    EXPECT_EQ(compare("WRONG crash: 14\n", "10\n"), "6 SCORE=0\n");
}

TEST_F(Arbitro, ACostBelowTheBoundIsTheJudgesFault) {
    EXPECT_EQ(compare("9\n", "10\n"), "13 SCORE=0\n");
    EXPECT_PRED2(contains, sandbox.run("sh micromouse/referee/arbitro/compare.sh result expected").err,
                 "the cost 9 is below the bound 10");
}

TEST_F(Arbitro, AResultThatIsNeitherACostNorWrongIsTheJudgesFault) {
    for (const char* result : {"", "\n", "0\n", "Segmentation fault\n"}) {
        EXPECT_EQ(compare(result, "10\n"), "13 SCORE=0\n") << result;
    }
    for (const std::string operands : {"", "missing expected"}) {
        EXPECT_EQ(sandbox.run("sh micromouse/referee/arbitro/compare.sh " + operands).status, 13) << operands;
    }
}

TEST_F(Arbitro, AnExpectedOutputThatIsNoBoundIsTheJudgesFault) {
    for (const char* expected : {"", "bound 10\n", "1 0\n", "1\n0\n"}) {
        EXPECT_EQ(compare("14\n", expected), "13 SCORE=0\n") << expected;
        EXPECT_EQ(compare("WRONG crash\n", expected), "13 SCORE=0\n") << expected;
    }
}

TEST_F(Arbitro, TheDocumentedStepsSetAProblemThatJudgesRightly) {
    sandbox.write("tools/interactive/install-interactive.sh", mock_installer);
    sandbox.write("tools/interactive/driver.sh", mock_driver);
    const Outcome installed =
        sandbox.run("set -e; MOJTOOLS=tools PACKAGE=problem" + documented_commands("install-interactive.sh"));
    ASSERT_EQ(installed.status, 0) << installed.err;

    sandbox.write("expected", "10\n");
    const auto judge = [&](const std::string& maze, const std::string& mouse) {
        return sandbox.run("sh problem/scripts/driver.sh " + maze + " '" + mouse + "'").out;
    };
    EXPECT_EQ(judge("corridor.txt", "sh good"), "Accepted SCORE=7142\n");
    EXPECT_EQ(judge("corridor.txt", "true"), "Wrong Answer SCORE=0\n");
    EXPECT_EQ(judge("corridor.txt", "kill -SEGV $$"), "Wrong Answer SCORE=0\n");
    EXPECT_EQ(judge("corridor.txt", "sh say jlljllj"), "Wrong Answer SCORE=0\n");  // long moves end no leg
    for (const char* mouse : {"true", "sh good", "micromouse"})
        EXPECT_EQ(judge("walled.txt", mouse), "Accepted with no score\n");
}

TEST_F(Arbitro, TheDocumentedTrialAcceptsOurMouse) {
    const Outcome outcome = sandbox.run(documented_commands("mkfifo"));
    EXPECT_TRUE(outcome.out.starts_with("SCORE=") && outcome.out.ends_with("\n4\n")) << outcome.out;
    EXPECT_EQ(outcome.err, "");
}

}  // namespace
}  // namespace micromouse
