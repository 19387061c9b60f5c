// Each recipe of docs/estudo/adaptar.md ends in a hand-in.
#include <gtest/gtest.h>

#include <string>

#include "tests/submission/submission.hpp"

namespace {

using support::contains;

class Recipe : public handin::Submission {
protected:
    Recipe() {
        inside(R"(tar -xzOf "$STAGE"/*.tar.gz grid-problems-1.0/relatorio/identificacao.typ |
                  tr -d '[]' >relatorio/identificacao.typ)");
        sandbox.write("bin/ln", "#!/bin/sh\nexit 1\n");
        output("chmod +x bin/ln");
    }

    /// The commands of a numbered block below a heading.
    std::string block(const std::string& heading, const std::string& number) const {
        return inside("awk '/^## / { under = /" + heading +
                      "/ } /^```/ { shown = under && /sh/ && ++blocks == " + number +
                      "; next } shown' docs/estudo/adaptar.md | grep ^");
    }

    /// The machine has what students' machines have: no symbolic links, a CDPATH, and the variables of
    /// conda's compiler.
    void follow(const std::string& commands, const std::string& variables = "") const {
        sandbox.write("recipe", commands);
        inside(
            "unset MAKEFLAGS MFLAGS MAKELEVEL && PATH=$PWD/../bin:$PATH CDPATH=. "
            "BUILD=x86_64-conda-linux-gnu CXXFLAGS=\"-std=c++17 ${CXXFLAGS:--O2}\" " +
            variables + " sh -e ../recipe");
        inside("test ! -e x86_64-conda-linux-gnu");
    }
};

TEST_F(Recipe, TheCaveIsTranslatedAndGainsARun) {
    follow(block("Traduzir", "1"));
    EXPECT_EQ(ready_files(), whole_cave + "\n");
    EXPECT_PRED2(contains, inside("pdftotext dist/dungeon_dp.pdf -"), "PV restantes: 50");

    follow(block("caverna sua", "1"));
    EXPECT_EQ(ready_files(), whole_cave + "\n");
    EXPECT_PRED2(contains, inside("pdftotext dist/dungeon_dp.pdf -"), "PV restantes: 25");
}

TEST_F(Recipe, AChangedMousesZipIsADraftUntilItIsMeasuredWhichNeedsNeitherTypstNorAnotherProblem) {
    inside("rm -r dungeon_dp roguelike_step");
    sandbox.write("it's a tree/dist/dungeon_dp.zip", "of another problem, which must stay");
    follow(block("rato", "1"));
    EXPECT_PRED2(contains, last_line(submit_in_vain("submission-micromouse")),
                 "`make test-agent` fails, in tests/micromouse/agent/scores_test.cpp.\n");
    EXPECT_EQ(ready_files(), "dungeon_dp.zip\n");

    const std::string rest = block("rato", "2");
    const std::size_t measuring = rest.find("make relatorio\n");
    follow(rest.substr(0, measuring));
    EXPECT_PRED2(contains, submit("submission-micromouse"),
                 "the ZIP stays a draft.\nNext: run `make relatorio`,");
    EXPECT_EQ(ready_files(), "dungeon_dp.zip micromouse.cpp micromouse_short.cpp\n");

    // The report is exported just before the hand-in, as it would be from a browser.
    const std::size_t handing_in = rest.find("make submission");
    follow(rest.substr(measuring, handing_in - measuring) +
               "typst compile --root . relatorio/micromouse.typ\n" + rest.substr(handing_in),
           "TYPST=absent MOUSE_BENCH='--games 4'");
    EXPECT_EQ(ready_files(), "dungeon_dp.zip " + whole_mouse + "\n");
    inside("test -x build/referee");

    // The same totals tell a change to the racing mouse, even one that bears on regular mazes alone.
    edit("micromouse/agent/tuning.cpp", R"(s/\.squareness = [0-9.]*F/.squareness = 0.7F/)");
    EXPECT_NE(inside("make -s -j2 build/tools/mouse_lab && build/tools/mouse_lab totals"),
              inside("cat relatorio/dados/mouse_totals.csv"));

    // The mouse's suite compares only the names and values that `make tune` writes. The file must also
    // compile.
    inside(
        "make tune TUNE='--games 4 --rounds 1' && ! grep -F 0.7F micromouse/agent/tuning.cpp && make "
        "micromouse");
}

}  // namespace
