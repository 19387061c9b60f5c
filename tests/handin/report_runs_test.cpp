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

    support::Sandbox sandbox;
};

TEST_F(ReportRuns, CommandsAloneBecomeARunAndASecondTimeChangesNothing) {
    sandbox.write("data/my run.txt",
                  "\xEF\xBB\xBF$ printf unended\r\n$ build/dungeon_dp none 2>said; echo $?");
    sandbox.write("data/old.txt", "A title\n$ echo new\nold\n");
    sandbox.write("data/notes.txt", "no run\r\n");
    EXPECT_EQ(renew().status, 0);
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
    sandbox.write("data/a.txt", "$ echo good\n");
    for (const std::string command : {"cat absent.txt", "echo '$ rm x'"}) {
        sandbox.write("data/b.txt", "$ " + command + "\n$ echo good\n");
        const support::Outcome outcome = renew();
        EXPECT_EQ(outcome.status, 1);
        EXPECT_PRED2(contains, outcome.err, command);
        EXPECT_PRED2(contains, outcome.err, "data/b.txt");
        EXPECT_EQ(sandbox.read("data/a.txt"), "$ echo good\n");
    }
}

}  // namespace
