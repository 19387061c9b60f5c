// tools/figures.sh, which writes measured figures into the docs.
#include <gtest/gtest.h>

#include <filesystem>
#include <string>

#include "tests/support/sandbox.hpp"

namespace {

using support::contains;

class Figures : public testing::Test {
protected:
    Figures() {
        std::filesystem::copy("tools/figures.sh", sandbox.path());
        sandbox.write("data/runs.csv", "side,cells,ms\r\n10,100,0.126\r\nall,1234567,-1234.56\r\n");
    }

    support::Outcome rewrite(const std::string& page) const {
        sandbox.write("page.md", page);
        return sandbox.run("sh figures.sh data page.md");
    }

    support::Sandbox sandbox;
};

TEST_F(Figures, TheDocsAgreeWithTheMeasuredData) {
    const std::string root = "root='" + std::filesystem::current_path().string() + "'\n";
    const support::Outcome outcome = sandbox.run(
        root + R"(cp "$root"/README.md "$root"/docs/*.md . && sh figures.sh "$root/relatorio/dados" *.md)");
    EXPECT_EQ(outcome.out + outcome.err, "") << "`make figures` brings them up to date";
}

TEST_F(Figures, AFigureIsWrittenBetweenItsMarkers) {
    rewrite(
        "In <!--runs 10 {ms:2} ms-->?<!--/-->, or <!--runs all {cells:0}--><!--/-->. <!-- a plain note "
        "-->\n");
    EXPECT_EQ(sandbox.read("page.md"),
              "In <!--runs 10 {ms:2} ms-->0.13 ms<!--/-->, or <!--runs all {cells:0}-->1,234,567<!--/-->. "
              "<!-- a plain note -->\n");
}

TEST_F(Figures, AHalfRoundsAwayFromZeroAsInTheReports) {
    sandbox.write("data/halves.csv", "key,a,b,c,d,e\nrow,2.525,6.545,-0.25,2.5,-0.0\n");
    const std::string marker = "<!--halves row {a:2} {b:2} {c:1} {d:0} {e:1}-->";
    rewrite(marker + "<!--/-->\n");
    EXPECT_EQ(sandbox.read("page.md"), marker + "2.53 6.55 -0.3 3 0.0<!--/-->\n");
}

TEST_F(Figures, ATableKeepsItsHeaderAndLabelsAndGetsARowForEachOfTheData) {
    const std::string top = "<!--table runs | `{side}` | {ms:1} | -->\n| Side | ms |\n|---|--:|\n";
    for (const char* below : {"", "\nText.\n"}) {
        rewrite(top + "| gone | 1 |\n| <!--all-->**Total** | 2 |\n" + below);
        EXPECT_EQ(sandbox.read("page.md"),
                  top + "| `10` | 0.1 |\n| <!--all-->**Total** | -1,234.6 |\n" + below);
    }
}

TEST_F(Figures, AWrongMarkerIsNamedAndThePageIsKept) {
    const auto expect_refused = [&](const std::string& page, const char* message) {
        const support::Outcome outcome = rewrite(page);
        EXPECT_EQ(outcome.status, 1);
        EXPECT_PRED2(contains, outcome.err, message);
        EXPECT_EQ(sandbox.read("page.md"), page);
    };
    expect_refused("\nA <!--runs 10 {mb}-->1<!--/-->\n", "page.md:2: runs.csv has no mb for 10");
    expect_refused("A <!--gone 10 {ms}-->1<!--/-->\n", "cannot read data/gone.csv");
    expect_refused("A <!--runs 10 {ms}-->1 and text\n", "no <!--/--> closes");
    expect_refused("<!--table runs | {ms} | -->\nText.\n", "no table follows");
}

}  // namespace
