// Mice that misbehave: each gets its verdict, and leaves nothing running.
#include <csignal>
#include <sstream>
#include <thread>

#include "micromouse/referee/process/process.hpp"
#include "tests/micromouse/referee/arena.hpp"

namespace micromouse {
namespace {

class BadMice : public Arena {
protected:
    void expect_verdict(const std::string& script, const std::string& verdict,
                        const std::string& options = "") const {
        const Outcome outcome = play(script, options);
        EXPECT_EQ(outcome.status, 1) << script;
        EXPECT_TRUE(contains(outcome.out, "verdict  " + verdict + ": ")) << script << '\n' << outcome.out;
        EXPECT_FALSE(contains(outcome.out, "score")) << script;
    }

    /// The scripts list the processes that they start in the file `pids`.
    void expect_all_gone() const {
        std::istringstream pids(sandbox.read("pids"));
        int count = 0;
        for (pid_t pid = 0; pids >> pid; ++count) {
            // Where the referee cannot adopt an orphan, the system takes a moment to reap it.
            for (int wait = 0; wait < 200 && kill(pid, 0) == 0; ++wait) {
                std::this_thread::sleep_for(Seconds(0.01));
            }
            EXPECT_NE(kill(pid, 0), 0) << pid;
        }
        EXPECT_GT(count, 0);
    }

    const std::string short_patience = "--timeout 0.5";
    const std::string with_a_child = "sleep 60 & echo $$ $! >>pids\n";
};

TEST_F(BadMice, NoFlush) {
    // As a buffer that empties at exit.
    const std::string buffered = R"(held=w; while read reply; do held="$held w"; done; printf '%s\n' $held)";
    expect_verdict(buffered, "no_flush", short_patience);
    expect_verdict("sh say ww; " + buffered, "no_flush", short_patience);
}

TEST_F(BadMice, ReadingTooSoonOrBeingSlowIsNoLackOfFlush) {
    for (const auto& [script, advice] : std::vector<std::pair<std::string, std::string>>{
             {"read size; sh good", "the judge never speaks first"},
             {"read rows; read columns; sh good", "the judge never speaks first"},
             {"sh say w; read again; sh say wllwwllww", "more than one reply"},
             {"sleep 1.2; sh good", "a longer --timeout"}}) {
        const std::string out = play(script, short_patience).out;
        EXPECT_TRUE(contains(out, "verdict  timeout: ") && contains(out, advice)) << script << '\n' << out;
    }
}

TEST_F(BadMice, AHang) {
    expect_verdict(with_a_child + "trap '' TERM INT HUP; wait", "timeout", short_patience);
    expect_all_gone();
}

TEST_F(BadMice, ACrash) {
    expect_verdict("sh say w; kill -SEGV $$", "crash");
    expect_verdict("sh good; kill -ABRT $$", "crash");
}

TEST_F(BadMice, ANonZeroExit) {
    expect_verdict("exit 3", "exit_status");
    expect_verdict("sh good; exit 3", "exit_status");
}

TEST_F(BadMice, LeavingEarly) {
    expect_verdict("sh say ww", "left_early");
}

TEST_F(BadMice, AnUnknownCommand) {
    for (const std::string line : {"q", "W", "ww", "w ", "", "w\\r\\r"}) {
        expect_verdict("printf '" + line + "\\n'; read reply", "unknown_command");
    }
    expect_verdict("printf w; read reply", "unknown_command", short_patience);
}

TEST_F(BadMice, LeavingWithoutReadingAReply) {
    expect_verdict("echo w", "unread_reply");
    expect_verdict("sh say wwllwwllw; echo w", "unread_reply");
}

TEST_F(BadMice, NeverReadingAReply) {
    EXPECT_TRUE(contains(
        sandbox.run("referee generate prim --size 50 | referee play - --sensors broken --mouse 'yes d'").out,
        "unread_reply"));
}

TEST_F(BadMice, OutputAfterTheLastLeg) {
    expect_verdict("sh good; echo done", "extra_output");
    expect_verdict("sh good; echo", "extra_output");
}

TEST_F(BadMice, StayingAfterTheLastLeg) {
    expect_verdict("sh good; sleep 60", "no_exit", "--timeout 1");
}

TEST_F(BadMice, AnEndlessLine) {
    expect_verdict("while :; do printf wwww; done", "endless_line");
}

TEST_F(BadMice, AMouseThatNeverEndsIsToldWhatItKeepsDoing) {
    for (const auto& [script, habit] : std::vector<std::pair<std::string, std::string>>{
             {"while echo l; do read reply; done", "turns or senses on the spot"},
             {"sh say lw; while echo c; do read reply; done", "turns or senses on the spot"},
             {"echo l; while echo w; do read reply; done", "keeps walking into a wall"},
             {"while :; do for c in l w r; do echo $c; read reply; done; done", "keeps walking into a wall"},
             {"while :; do for c in w l l; do echo $c; read reply; done; done", "goes round in circles"}}) {
        const std::string out = play(script).out;
        EXPECT_TRUE(contains(out, "verdict  too_many_commands: ") && contains(out, habit)) << script << '\n'
                                                                                           << out;
    }
}

TEST_F(BadMice, EndlessTurningIsStoppedSoonerThanALargeMazeAllows) {
    sandbox.write("mouse", "while echo l; do read reply; done\n");
    const Outcome outcome =
        sandbox.run("referee generate prim --size 200 | referee play - --mouse 'sh mouse'");
    EXPECT_TRUE(contains(outcome.out, "no end after 100000 commands")) << outcome.out;
}

TEST_F(BadMice, ACommandThatDoesNotExist) {
    for (const std::string mouse :
         {"no-such-mouse", "./no-such-mouse -x", "no-such-mouse >log", "corridor.txt"}) {
        const Outcome outcome = sandbox.run("referee play corridor.txt --mouse '" + mouse + "'");
        EXPECT_EQ(outcome.status, 1);
        EXPECT_TRUE(contains(outcome.out, "not_started: cannot run")) << outcome.out;
    }
}

TEST_F(BadMice, AChildThatHoldsThePipesNeitherSpoilsNorOutlivesTheGame) {
    EXPECT_EQ(play(with_a_child + "sh good").status, 0);
    expect_all_gone();
}

#ifdef __linux__
TEST_F(BadMice, AChildThatLeavesTheGroupIsKilledToo) {
    EXPECT_EQ(play("setsid sh -c 'sleep 60 & echo $$ $! >pids; wait' & until [ -s pids ]; do sleep 0.01; "
                   "done; sh good")
                  .status,
              0);
    expect_all_gone();
}
#endif

TEST_F(BadMice, InterruptingTheRefereeKillsThem) {
    for (const std::string command : {"play", "tournament"}) {
        for (const auto& [name, number] : {std::pair("INT", SIGINT), {"TERM", SIGTERM}}) {
            sandbox.write("mouse", with_a_child + "kill -" + name + " $PPID; wait\n");
            sandbox.write("run",
                          "referee " + command + " corridor.txt --mouse 'sh mouse' & wait $!; echo $?\n");
            EXPECT_EQ(sandbox.run("sh run").out, std::to_string(128 + number) + "\n");
        }
    }
    expect_all_gone();
}

TEST_F(BadMice, ARefereeInTheBackgroundDoesNotLeaveSigintIgnored) {
    const std::string out = play("kill -INT $$; sh good", "& wait").out;  // a mouse inherits what is ignored
    EXPECT_TRUE(contains(out, "verdict  crash: ")) << out;
}

TEST_F(BadMice, StderrIsPassedOnThroughAPipeToo) {
    EXPECT_EQ(play("echo thinking >&2; sh good").err, "thinking\n");
    EXPECT_EQ(std::stoi(play("yes | head -c 300000 >&2; sh good", "2>&1 >/dev/null | wc -c").out), 300000);
}

TEST_F(BadMice, AMouseInheritsNoOtherGamesPipes) {
    const Process other({"cat"}, ErrorOutput::discarded);
    for (const int end : {other.input(), other.output()}) {
        Process process({"sh", "-c", "test -p /dev/fd/" + std::to_string(end)}, ErrorOutput::discarded);
        ASSERT_TRUE(process.ends_within(Seconds(30)));
        EXPECT_EQ(process.finish().status, 1);
    }
}

}  // namespace
}  // namespace micromouse
