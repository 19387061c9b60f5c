// tools/report_runs.sh, which is `make relatorio-runs`, on a folder of transcripts.
#include <gtest/gtest.h>

#include <filesystem>
#include <string>

#include "tests/support/sandbox.hpp"

namespace {

using support::contains;

class ReportRuns : public testing::Test {
protected:
    support::Outcome renew() const {
        sandbox.write("root", std::filesystem::current_path().string());
        return sandbox.run(R"sh(data=$PWD/data && cd "$(cat root)" &&
            sh tools/report_runs.sh "$BUILD" "$data" dungeon_dp referee micromouse)sh");
    }

    /// What is said of a transcript that must be refused, with nothing written or left beside it.
    std::string refusal_of(const std::string& transcript) const {
        sandbox.write("data/a.txt", "$ echo good\n");
        sandbox.write("data/b.txt", transcript);
        const support::Outcome outcome = renew();
        EXPECT_EQ(outcome.status, 1) << transcript;
        EXPECT_PRED2(contains, outcome.err, "data/b.txt");
        EXPECT_EQ(sandbox.read("data/a.txt"), "$ echo good\n");
        EXPECT_EQ(sandbox.read("data/b.txt"), transcript);
        EXPECT_EQ(sandbox.run("ls -A data").out, "a.txt\nb.txt\n");
        return outcome.err;
    }

    support::Sandbox sandbox;
};

TEST_F(ReportRuns, CommandsAloneBecomeARunAndASecondTimeChangesNothing) {
    sandbox.write("data/my run.txt",
                  "\xEF\xBB\xBF$ printf unended\r\n$ build/dungeon_dp none 2>said; echo $?");
    sandbox.write("data/old.txt", "A title\n$ echo new\nold\n");
    sandbox.write("data/notes.txt", "no run\r\n");
    const std::string picture("\x89PNG\0\n$x\n", 9);
    sandbox.write("data/mine.png", picture);
    EXPECT_EQ(renew().status, 0);
    EXPECT_EQ(sandbox.read("data/mine.png"), picture);
    EXPECT_EQ(sandbox.read("data/my run.txt"),
              "$ printf unended\nunended\n$ build/dungeon_dp none 2>said; echo $?\n2\n");
    EXPECT_EQ(sandbox.read("data/old.txt"), "A title\n$ echo new\nnew\n");
    EXPECT_EQ(sandbox.read("data/notes.txt"), "no run\r\n");
    EXPECT_TRUE(sandbox.read("data/caverna.svg").starts_with("<svg"));

    const support::Outcome again = renew();
    EXPECT_EQ(again.status, 0);
    EXPECT_EQ(again.out + again.err, "");
}

TEST_F(ReportRuns, ACommandThatFailsOrPrintsACommandIsNamedAndNothingIsWritten) {
    for (const std::string command : {"cat absent.txt", "echo '$ rm x'", "echo ' $x'"})
        EXPECT_PRED2(contains, refusal_of("$ " + command + "\n$ echo good\n"), command);
}

TEST_F(ReportRuns, ALineThatIsNearlyACommandIsRefusedByItsNumber) {
    for (const std::string slip :
         {"$echo b", " $ echo b", "\t$ echo b", "$\techo b", "$\u00A0echo b", "\u00A0$ echo b", "$ "}) {
        EXPECT_PRED2(contains, refusal_of("$ echo a\na\n" + slip + "\n"), "data/b.txt:3: ");
        EXPECT_PRED2(contains, refusal_of(slip), "data/b.txt:1: ");
    }
}

TEST_F(ReportRuns, TheLinesThatATranscriptLosesArePrinted) {
    sandbox.write("data/a.txt", "$ echo kept\r\nkept\r\nmy note\r\n");
    const std::string said = renew().out;
    EXPECT_PRED2(contains, said, "data/a.txt\n    lost: my note\n");
    EXPECT_FALSE(contains(said, "kept"));
}

TEST_F(ReportRuns, NoTranscriptFindsTheFilesOfAnother) {
    sandbox.write("data/a.txt", "$ build/dungeon_dp dungeon_dp/examples/small.txt\n");
    sandbox.write("data/b.txt", "$ cat resultado.txt\n");
    const support::Outcome outcome = renew();
    EXPECT_EQ(outcome.status, 1);
    EXPECT_PRED2(contains, outcome.err, "data/b.txt fails");
}

TEST_F(ReportRuns, OutputThatVariesIsRefusedWithItsCommand) {
    for (const std::string command : {"date", "pwd"}) {
        const std::string said = refusal_of("$ echo steady\n$ " + command + "\n");
        EXPECT_PRED2(contains, said, ":\n    " + command + "\n");
        EXPECT_PRED2(contains, said, "from run to run");
    }
}

TEST_F(ReportRuns, ALargeOutputIsRefusedInAShortMessage) {
    const std::string said = refusal_of("$ awk 'BEGIN { while (line++ < 20000) print \"a line\" }'\n");
    EXPECT_PRED2(contains, said, "past 100000 bytes");
    EXPECT_LT(said.size(), 2000U);
}

// A second name for the old file shows whether it was written over.
TEST_F(ReportRuns, ATranscriptIsReplacedAndNeverWrittenOver) {
    sandbox.write("data/a.txt", "$ echo new\nold\n");
    if (sandbox.run("ln data/a.txt second_name").status != 0) GTEST_SKIP() << "needs hard links";
    EXPECT_EQ(renew().status, 0);
    EXPECT_EQ(sandbox.read("data/a.txt"), "$ echo new\nnew\n");
    EXPECT_EQ(sandbox.read("second_name"), "$ echo new\nold\n");
}

}  // namespace
