// build/micromouse and build/micromouse_short, facing judges that misbehave.
#include <gtest/gtest.h>

#include <algorithm>

#include "tests/support/sandbox.hpp"

namespace {

using support::contains;
using support::Outcome;
using support::Sandbox;

void expect_to_give_up(const std::string& command, const std::string& cause, const std::string& input = "") {
    const Outcome outcome = Sandbox().run(command, input);
    EXPECT_EQ(outcome.status, 2) << command << ' ' << input;
    EXPECT_PRED2(contains, outcome.err, cause);
}

TEST(MouseProgram, SaysWhichReplyIsMissing) {
    const Outcome outcome = Sandbox().run("micromouse");
    EXPECT_EQ(outcome.status, 2);
    EXPECT_EQ(outcome.out, "d\n");
    EXPECT_PRED2(contains, outcome.err, "the input ended before the reply to 'd'");
}

TEST(MouseProgram, RefusesAReplyThatIsNoInteger) {
    for (const std::string reply : {"three", "1.5", "3x", "99999999999"}) {
        expect_to_give_up("micromouse", "' is no integer: " + reply, reply + "\n");
    }
}

TEST(MouseProgram, ReadsRepliesWithAnyWhiteSpace) {
    EXPECT_EQ(Sandbox().run("micromouse", " 5 \r\n\r\n0\t\r\n").out,
              Sandbox().run("micromouse", "5\n0\n").out);
}

TEST(MouseProgram, TakesAPlusSignAndATurnsReplyOfAnySize) {
    const Sandbox sandbox;
    sandbox.write("judge.sh", R"(while read -r command; do
        echo "$command" >>commands
        case $command in d) echo "${1}2" ;; [lr]) echo "$2" ;; *) echo "${1}0" ;; esac
    done)");
    for (const std::string mouse : {"micromouse", "micromouse_short"}) {
        const std::string game = "rm -f pipe commands; mkfifo pipe; " + mouse + " <pipe | sh judge.sh >pipe ";
        const auto commands_with = [&](const std::string& replies) {
            sandbox.run(game + replies);
            return sandbox.read("commands");
        };
        const std::string plain = commands_with("'' 1");
        EXPECT_GE(std::count(plain.begin(), plain.end(), 'w'), 4) << mouse;
        EXPECT_EQ(commands_with("+ " + std::string(50, '9')), plain) << mouse;
    }
}

TEST(MouseProgram, TheShortOneEndsOnABadReplyWithItsCause) {
    for (const auto& [judge, cause] :
         {std::pair{":", "the input ended before a reply"},
          {"echo 1.5", "a reply is no integer"},
          {"yes 0", "the maze is larger than 200 by 200, or no cell fits the replies to d"},
          {"echo 5; yes 0", "the goal cannot be reached: every wall has been tried"},
          {"yes 7", "no move can have this reply"}}) {
        expect_to_give_up(std::string("{ ") + judge + "; } 2>/dev/null | micromouse_short", cause);
    }
}

TEST(MouseProgram, NeverSpinsOnAJudgeThatAlwaysSaysTheSame) {
    for (const auto& [reply, cause] :
         {std::pair{"0", "the goal cannot be reached: every wall has been tried"},
          {"1", "the maze seems to have no end"},
          {"-1", "cannot have the reply -1"},
          {"7", "cannot have the reply 7"}}) {
        expect_to_give_up(std::string("while echo ") + reply + "; do :; done | micromouse", cause);
    }
}

TEST(MouseProgram, HasHelpAndTakesNoOtherArgument) {
    const Outcome help = Sandbox().run("micromouse --help");
    EXPECT_EQ(help.status, 0);
    EXPECT_PRED2(contains, help.out, "Example");
    EXPECT_EQ(Sandbox().run("micromouse maze.txt").status, 2);
}

}  // namespace
