// `referee judge`, which talks on its own streams, and the limits of the real judge.
#include <sys/resource.h>

#include "tests/micromouse/referee/arena.hpp"

namespace micromouse {
namespace {

class Judge : public Arena {
protected:
    /// Joins a shell script to a judge of the corridor by two pipes.
    Outcome judge(const std::string& script, const std::string& options = "") const {
        sandbox.write("mouse", script + "\n");
        return sandbox.run(
            "[ -p replies ] || mkfifo replies; sh mouse <replies | referee judge corridor.txt " + options +
            " >replies");
    }
};

std::string lines_of(const std::string& letters) {
    std::string lines;
    for (const char letter : letters) lines += {letter, '\n'};
    return lines;
}

TEST_F(Judge, RepliesOnStdoutAndEndsStderrWithTheScore) {
    const Outcome outcome = sandbox.run("referee judge corridor.txt", lines_of(corridor_commands));
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.out, lines_of("1211111112"));
    EXPECT_EQ(outcome.err, "14\n");
}

TEST_F(Judge, SaysWrongAndTheReason) {
    for (const auto& [letters, verdict] : std::vector<std::pair<std::string, std::string>>{
             {"ww", "left_early"}, {"wq", "unknown_command"}, {corridor_commands + "w", "extra_output"}}) {
        const Outcome outcome = sandbox.run("referee judge corridor.txt", lines_of(letters));
        EXPECT_EQ(outcome.status, 1);
        EXPECT_TRUE(outcome.err.starts_with("WRONG " + verdict + ": ")) << outcome.err;
    }
}

TEST_F(Judge, TalksToOurMouseAndAgreesWithPlay) {
    const Outcome judged =
        sandbox.run("mkfifo replies && micromouse <replies | referee judge suite:braided:1 >replies");
    EXPECT_EQ(judged.status, 0);
    EXPECT_TRUE(contains(sandbox.run("referee play suite:braided:1").out, "score    " + judged.err));
}

TEST_F(Judge, ASkippedLastReplyIsWrongWheneverTheMouseLeaves) {
    const std::string verdict =
        "WRONG unread_reply: the mouse left a reply unread; read one integer after every command, the last "
        "one too; the three legs cost 14\n";
    EXPECT_EQ(judge("sh say wwllwwllw; exec <&-; echo w").err, verdict);
#ifdef __linux__  // elsewhere, a pipe's writer cannot see what is left in it
    for (const std::string ending : {"echo w", "echo w; sleep 0.1"}) {
        EXPECT_EQ(judge("sh say wwllwwllw; " + ending).err, verdict) << ending;
    }
#endif
    EXPECT_EQ(judge("sh say wwllwwllw; echo w; sleep 0.1; read reply").err, "14\n");
}

TEST_F(Judge, DoesNotWaitForEverToWrite) {
    const std::string unread =
        "referee generate kruskal --size 100 -o big; rm -f held; mkfifo held; yes l | referee judge big ";
    EXPECT_TRUE(sandbox.run(unread + "1<>held").err.starts_with("WRONG unread_reply: "));
    EXPECT_EQ(sandbox.run(unread + "--trace --timeout 0.1 2<>held").status, 1);
}

TEST_F(Judge, AStreamThatFailsIsNotTheMousesFault) {
    std::vector<std::string> redirections{"1<corridor.txt", "0>commands"};
    if (std::filesystem::exists("/dev/full")) redirections.emplace_back(">/dev/full");
    for (const std::string& redirection : redirections) {
        const Outcome outcome = sandbox.run("referee judge corridor.txt " + redirection, "w\n");
        EXPECT_EQ(outcome.status, 1);
        EXPECT_TRUE(outcome.err.starts_with("referee: cannot ")) << outcome.err;
    }
}

TEST_F(Judge, TheTimeLimitCoversTheWholeGame) {
    const std::string slow = "while echo l; do read reply || exit; sleep 0.05; done";
    EXPECT_TRUE(contains(play(slow, "--time-limit 0.2").out, "verdict  time_limit: "));
    EXPECT_TRUE(judge(slow, "--time-limit 0.2").err.starts_with("WRONG time_limit: "));
    EXPECT_EQ(play("sh good", "--time-limit 60").status, 0);
}

TEST_F(Judge, ALineMayEndWithCrlf) {
    const std::string script =
        R"(for letter in w w l l w w l l w w; do printf '%s\r\n' $letter; read reply; done)";
    EXPECT_TRUE(contains(play(script).out, "score    14\n"));
    EXPECT_EQ(judge(script).err, "14\n");
}

TEST_F(Judge, AMouseHas128MbOfStackWhereTheSystemAllowsIt) {
    rlimit stack{};
    getrlimit(RLIMIT_STACK, &stack);
    EXPECT_EQ(std::stoul(play("ulimit -s >&2").err), std::min<rlim_t>(128 << 20, stack.rlim_max) / 1024);
}

}  // namespace
}  // namespace micromouse
