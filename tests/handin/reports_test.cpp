// tools/reports.sh, which keeps a stale or blank cover from being handed in unnoticed.
#include <gtest/gtest.h>

#include <filesystem>
#include <string>

#include "tests/support/sandbox.hpp"

namespace {

using support::contains;

class Reports : public testing::Test {
protected:
    /// Two reports, just typeset by a stand-in for Typst whose PDF is the cover's text.
    Reports() {
        std::filesystem::copy("tools/reports.sh", sandbox.path());
        sandbox.write("typst",
                      "#!/bin/sh\nfor last; do :; done\ncp r/identificacao.typ \"${last%typ}pdf\"\n");
        sandbox.write("r/identificacao.typ",
                      "// \"[A hint]\"\n#let autores = ((nome: \"A\", matricula: 4712),)\n");
        sandbox.write("r/relatorio.typ", "");
        sandbox.write("r/dungeon_dp.typ", "#read(\"/cave/solve.cpp\")\n");
        sandbox.write("cave/solve.cpp", "int a;\n");
        sandbox.run("chmod +x typst && sh reports.sh r ./typst typeset");
    }

    support::Outcome submit(const std::string& typst) const {
        support::Outcome outcome =
            sandbox.run("sh reports.sh r " + typst + " refresh && sh reports.sh r - warn");
        EXPECT_EQ(outcome.status, 0);
        return outcome;
    }

    support::Sandbox sandbox;
};

TEST_F(Reports, ACloneIsFreshWhateverItsFileTimesAndLineEnds) {
    sandbox.write("cave/solve.cpp", "int a;\r\n");
    sandbox.run("touch -t 200001010000 r/*.pdf");
    const support::Outcome outcome = submit("./typst");
    EXPECT_EQ(outcome.out + outcome.err, "");
}

TEST_F(Reports, AnEditIsTypesetWhereThereIsTypst) {
    sandbox.write("r/identificacao.typ", "#let curso = \"B\"\n");
    sandbox.run("touch -t 200001010000 r/identificacao.typ");
    EXPECT_EQ(submit("./typst").err, "");
    EXPECT_EQ(sandbox.read("r/dungeon_dp.pdf"), "#let curso = \"B\"\n");
    EXPECT_EQ(submit("./typst").out, "");
}

TEST_F(Reports, AnEditIsWarnedOfWhereTypstIsMissingOrFails) {
    sandbox.write("r/identificacao.typ", "#let curso = \"B\"\n");
    for (const char* typst : {"./absent", "false"}) {
        EXPECT_PRED2(contains, submit(typst).err, "r/identificacao.typ");
        EXPECT_PRED2(contains, submit(typst).err, "r/dungeon_dp.pdf");
    }
}

TEST_F(Reports, AListedSourceCountsAsTheirs) {
    sandbox.write("cave/solve.cpp", "int b;\n");
    EXPECT_PRED2(contains, submit("./absent").err, "r/dungeon_dp.pdf");
}

TEST_F(Reports, APdfSavedFromTheWebEditorIsFreshUntilTheNextEdit) {
    sandbox.write("r/identificacao.typ", "#let curso = \"B\"\n");
    sandbox.write("r/dungeon_dp.pdf", "from the web");
    const std::string warning = submit("./absent").err;
    EXPECT_PRED2(contains, warning, "r/relatorio.pdf");
    EXPECT_FALSE(contains(warning, "r/dungeon_dp.pdf"));

    sandbox.write("r/identificacao.typ", "#let curso = \"C\"\n");
    EXPECT_PRED2(contains, submit("./absent").err, "r/dungeon_dp.pdf");
}

TEST_F(Reports, AnUnfilledFieldIsWarnedOfEvenWithTypst) {
    sandbox.write("r/identificacao.typ", "#let a = \"A\"\n#let b = \"[Cidade]\"\n#let c = \"\"\n");
    const std::string warning = submit("./typst").err;
    EXPECT_PRED2(contains, warning, "line 2: #let b = \"[Cidade]\"\n    line 3:");
    EXPECT_PRED2(contains, warning, "Fill in r/identificacao.typ");
    EXPECT_FALSE(contains(warning, "line 1"));
}

}  // namespace
