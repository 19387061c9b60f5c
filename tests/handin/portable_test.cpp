// What works with GNU's tools and fails with a Mac's, looked for in the text of the source archive.
#include <gtest/gtest.h>

#include <string>

#include "tests/handin/answers.hpp"

namespace {

class Portable : public handin::Answers {
protected:
    Portable() {
        output(R"(tar -xzf "$STAGE"/*.tar.gz && mv grid-problems-*/* . && cp "$STAGE/golf.md" docs)");
        output("rm tests/handin/portable_test.cpp");
    }

    /// The lines below `places` that match `pattern`, each after its file's name and its number.
    std::string lines_with(const std::string& pattern, const std::string& places) const {
        sandbox.write("pattern", pattern + "\n");
        return output("LC_ALL=C grep -rnIE -f pattern " + places + "; [ $? -le 1 ]");
    }
};

// Apple's compiler takes C++98 or C++14 unless it is told otherwise.
TEST_F(Portable, EveryCompileLineNamesItsStandard) {
    const std::string lines =
        lines_with(R"((^|[^a-z])(g\+\+|clang\+\+|gcc|cc) ([^ `]+ )*[^ `]+\.c(pp)?([^a-z]|$))",
                   "README.md docs relatorio micromouse dungeon_dp roguelike_step");
    EXPECT_PRED2(support::contains, lines, "docs/leiame/dungeon_dp.md");
    EXPECT_EQ(sandbox.run("grep -v -e -std=", lines).out, "");
}

TEST_F(Portable, NoCommandUsesWhatOnlyGnuHas) {
    const std::string programs = R"((^|["(;&|]) *(timeout [0-9]|(nproc|tac|realpath|md5sum|sha256sum)[ )]))";
    const std::string options =
        R"((sed -i|grep -[a-zA-Z]*P|readlink -f|stat -c|date -d|head -[nc] -|echo -[en]) )";
    EXPECT_EQ(lines_with(programs + "|" + options, "README.md Makefile docs relatorio tests tools"), "");
}

}  // namespace
