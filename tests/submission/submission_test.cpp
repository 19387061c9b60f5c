// `make submission` in a copy of the sources, with the real Typst and compiler. A file has the name to be
// sent only if it is up to date, and has passed its problem's suites and its own trial.
#include <gtest/gtest.h>

#include <string>

#include "tests/handin/answers.hpp"

namespace {

using support::contains;

class Submission : public handin::Answers {
protected:
    Submission() {
        output(R"(tar -xzf "$STAGE"/*.tar.gz && mv grid-problems-* "it's a tree")");
        identify("4712");
    }

    std::string inside(const std::string& command) const {
        return output("cd \"it's a tree\" && " + command);
    }

    void identify(const std::string& enrolment) const {
        sandbox.write("it's a tree/relatorio/identificacao.typ",
                      "#let (instituicao, curso, cidade, ano) = (\"U\", \"C\", \"X\", 2026)\n"
                      "#let (disciplina, docente) = (\"D\", \"P\")\n"
                      "#let autores = ((nome: \"Nome\", matricula: " +
                          enrolment + "),)\n");
    }

    /// Runs a sed script on a file, which must change.
    void edit(const std::string& file, const std::string& script) const {
        inside("LC_ALL=C sed '" + script + "' " + file + " >edited && ! cmp -s edited " + file +
               " && mv edited " + file);
    }

    /// What make prints, when its status must be 0 and when it must not.
    std::string submit(const std::string& words) const { return inside("make " + words); }
    std::string submit_in_vain(const std::string& words) const { return inside("! make " + words); }

    std::string ready_files() const {
        return inside("LC_ALL=C ls dist | grep -v -e '^RASCUNHO-' -e '^relatorio.zip$' | xargs");
    }
    std::string cover_in(const std::string& zip) const {
        return inside("unzip -p dist/" + zip + " relatorio.pdf | pdftotext -l 1 - -");
    }

    /// A compiler for which no GoogleTest can be had.
    std::string without_googletest() const {
        sandbox.write("compiler.sh", "case $* in *googletest*) exit 1 ;; esac\nexec $REAL \"$@\"\n");
        return " REAL=\"$CXX\" CXX='sh " + sandbox.path("compiler.sh").string() + "'";
    }

    static std::string last_line(const std::string& text) {
        return text.substr(text.rfind('\n', text.size() - 2) + 1);
    }

    const std::string step = "submission-roguelike_step";
    const std::string step_without_report = "golf.cpp golf.md roguelike_step.cpp\n";
    const std::string whole_step = "golf.cpp golf.md roguelike_step.cpp roguelike_step.zip\n";
};

TEST_F(Submission, AWrongGolfEntryIsADraftAndHoldsBackNoOtherProblem) {
    edit("roguelike_step/golf.cpp", R"(s/"\(.\)\(.\)\(.\)/"\1\3\2/)");  // swaps two bytes of its string
    sandbox.write("it's a tree/dungeon_dp/answer 2.cpp", "a copy that would not compile");
    const std::string said = submit_in_vain("submission");
    EXPECT_EQ(ready_files(),
              "dungeon_dp.c dungeon_dp.cpp dungeon_dp.pdf dungeon_dp.zip dungeon_dp_short.cpp "
              "micromouse.cpp micromouse.zip micromouse_short.cpp\n");
    EXPECT_PRED2(contains, said.substr(said.find("The mouse: send")),
                 "Left out of dungeon_dp.zip: dungeon_dp/answer 2.cpp, since its name");
    EXPECT_PRED2(contains, said, "send dist/dungeon_dp.pdf and dist/dungeon_dp.zip");
    EXPECT_PRED2(contains, said, "The step: NOT READY");
    EXPECT_PRED2(contains, said, "golf.cpp: WRONG for ");
    EXPECT_PRED2(contains, cover_in("micromouse.zip"), "4712");
    EXPECT_PRED2(contains, inside("pdftotext -l 1 relatorio/relatorio.pdf -"), "4712");
    inside("unzip -p dist/dungeon_dp.zip relatorio.pdf | cmp - dist/dungeon_dp.pdf");

#ifdef __x86_64__  // the judge's processor; with its line, another may round otherwise
    for (const std::string mouse : {"micromouse", "micromouse_short"}) {
        inside("cp build/submission/" + mouse + ".cpp/X ..");
        EXPECT_EQ(games("./X"), games(mouse));
    }
#endif
}

TEST_F(Submission, ACaveThatContradictsItsReportIsADraft) {
    edit("relatorio/dados/caverna-entrada.txt", "s/: 50$/: 150/");
    const std::string said = submit_in_vain("submission-dungeon_dp");
    EXPECT_EQ(ready_files(), "\n");
    EXPECT_PRED2(contains, said, "    build/dungeon_dp dungeon_dp/examples/");
    EXPECT_PRED2(contains, said, "Expected:\n    HP left: 150\n");
    EXPECT_PRED2(contains, said, "Came:\n    HP left: 50\n");
    EXPECT_PRED2(contains, said, "undo the change.\nIf it was meant, run `make relatorio-runs`");
}

TEST_F(Submission, WithoutGoogleTestACaveThatIsWrongOnlyAtALargeSizeIsADraft) {
    edit("dungeon_dp/main.cpp", "s/solve_large(file, rule, hp)/solve_large(file, rule, hp + 1)/");
    EXPECT_PRED2(contains, submit_in_vain("submission-dungeon_dp" + without_googletest()),
                 "dungeon_dp_short and dungeon_dp must agree");
    EXPECT_EQ(ready_files(), "\n");
}

TEST_F(Submission, WithoutGoogleTestAMouseThatLosesAGameIsADraftAndSoIsItsZip) {
    edit("micromouse/short/main.cpp", "s/return 0;/return 3;/");
    const std::string said = submit_in_vain("submission-micromouse" + without_googletest());
    EXPECT_EQ(ready_files(), "micromouse.cpp\n");
    EXPECT_PRED2(contains, said, "exit_status");
    EXPECT_PRED2(contains, said, "The suite agent was NOT RUN");
}

TEST_F(Submission, ASlipThatOnlyASuiteSeesKeepsEveryFileADraft) {
    edit("roguelike_step/step.cpp", "s/detour <= ring/detour < ring/");
    const std::string said = submit_in_vain(step);
    EXPECT_EQ(ready_files(), "\n");
    EXPECT_PRED2(contains, last_line(said), "`make test-roguelike_step`");
}

TEST_F(Submission, AGolfEntryThatLoopsIsStoppedAndIsADraft) {
    edit("roguelike_step/golf.cpp", "s/)t--;/)t+=0;/");
    EXPECT_PRED2(contains, submit_in_vain(step), "FAILED: the suite golf");
    EXPECT_EQ(ready_files(), "\n");
}

TEST_F(Submission, AStepOfTheScriptsThatFailsApprovesNothing) {
    inside("mv relatorio/dados/passo-casos.csv .");
    EXPECT_PRED2(contains, submit_in_vain(step), "FAILED: roguelike_step.cpp");
    EXPECT_EQ(ready_files(), "golf.cpp golf.md\n");
    inside("mv passo-casos.csv relatorio/dados");

    sandbox.write("bin/cp",
                  "#!/bin/sh\ncase $2 in dist/RASCUNHO-*) exit 1 ;; esac\nPATH=${PATH#*:} exec cp \"$@\"\n");
    inside("chmod +x ../bin/cp && PATH=$PWD/../bin:$PATH && ! make " + step);
    EXPECT_EQ(ready_files(), "\n");
}

// One test follows them all, so that they share a build. The machine has what students' machines have:
// no symbolic links, a CDPATH, and the variables of conda's compiler.
TEST_F(Submission, EachRecipeOfTheStudyPageEndsInAHandIn) {
    inside(R"(tar -xzOf "$STAGE"/*.tar.gz grid-problems-1.0/relatorio/identificacao.typ |
              tr -d '[]' >relatorio/identificacao.typ)");
    sandbox.write("bin/ln", "#!/bin/sh\nexit 1\n");
    const auto follow = [&](const std::string& heading, const std::string& block) {
        inside("awk '/^## / { under = /" + heading + "/ } /^```/ { shown = under && /sh/ && ++blocks == " +
               block + "; next } shown' docs/estudo/adaptar.md >../recipe && test -s ../recipe");
        inside(
            "chmod +x ../bin/ln && unset MAKEFLAGS MFLAGS MAKELEVEL && PATH=$PWD/../bin:$PATH CDPATH=. "
            "BUILD=x86_64-conda-linux-gnu CXXFLAGS=\"-std=c++17 ${CXXFLAGS:--O2}\" sh -e ../recipe");
    };
    const std::string whole_cave =
        "dungeon_dp.c dungeon_dp.cpp dungeon_dp.pdf dungeon_dp.zip dungeon_dp_short.cpp";

    follow("Traduzir", "1");
    EXPECT_EQ(ready_files(), whole_cave + "\n");
    EXPECT_PRED2(contains, inside("pdftotext dist/dungeon_dp.pdf -"), "PV restantes: 50");

    follow("caverna sua", "1");
    EXPECT_EQ(ready_files(), whole_cave + "\n");
    EXPECT_PRED2(contains, inside("pdftotext dist/dungeon_dp.pdf -"), "PV restantes: 25");

    follow("rato", "1");
    EXPECT_PRED2(contains, last_line(submit_in_vain("submission-micromouse")), "`make test-agent`");
    EXPECT_EQ(ready_files(), whole_cave + "\n");
    follow("rato", "2");
    EXPECT_EQ(ready_files(), whole_cave + " micromouse.cpp micromouse.zip micromouse_short.cpp\n");
    inside("test -x build/referee && test ! -e x86_64-conda-linux-gnu");
}

TEST_F(Submission, OneProblemIsBuiltTypesetAndSpokenOfAlone) {
    const std::string others =
        "cksum relatorio/micromouse.pdf relatorio/dungeon_dp.pdf relatorio/relatorio.pdf";
    const std::string before = inside(others);
    const std::string said = submit(step);
    EXPECT_EQ(ready_files(), whole_step);
    EXPECT_EQ(inside(others), before);
    EXPECT_EQ(inside("find build -name '*mouse*' -o -name '*dungeon*'"), "");
    EXPECT_FALSE(contains(said, "mouse") || contains(said, "cave")) << said;

    inside("touch first_run");
    submit(step);
    EXPECT_EQ(inside("find build/obj build/tests -type f -newer first_run"), "");

    // No ZIP holds this folder, so the step builds in the repository alone.
    sandbox.write("it's a tree/mine/empty.hpp", "");
    sandbox.write("it's a tree/roguelike_step/mine.cpp", "#include \"mine/empty.hpp\"\n");
    EXPECT_PRED2(contains, submit_in_vain(step), "FAILED: roguelike_step.zip");
    EXPECT_EQ(ready_files(), step_without_report);
}

TEST_F(Submission, WithoutTypstOnlyThisProblemsReportPassesAndOnlyIfItIsNewerThanEachSource) {
    const std::string without_typst = step + " TYPST=absent";
    const std::string export_report = "typst compile --root . relatorio/roguelike_step.typ";
    EXPECT_PRED2(contains, last_line(submit(without_typst)), "Next: install Typst");
    EXPECT_EQ(ready_files(), step_without_report);

    inside(export_report + " && touch relatorio/capitulos/dungeon_dp/metodo.typ relatorio/dados/cave.csv");
    EXPECT_FALSE(contains(submit(without_typst), "Next"));
    EXPECT_EQ(ready_files(), whole_step);

    for (const std::string source :
         {"relatorio/identificacao.typ", "relatorio/dados/golf.csv", "roguelike_step/step.cpp"}) {
        inside(export_report);
        inside("touch -r relatorio/roguelike_step.pdf " + source);
        const std::string said = submit(without_typst);
        EXPECT_TRUE(said.ends_with("is not newer than " + source + ".\n" + last_line(said))) << said;
        EXPECT_EQ(ready_files(), step_without_report);
    }

    for (const std::string other : {"dungeon_dp", "relatorio"}) {
        inside("typst compile --root . relatorio/" + other + ".typ relatorio/roguelike_step.pdf");
        EXPECT_PRED2(contains, submit(without_typst), "is not this problem's report");
        EXPECT_EQ(ready_files(), step_without_report);
    }
}

TEST_F(Submission, AnUnfilledOrBrokenCoverLeavesNoEarlierZip) {
    sandbox.write("it's a tree/dist/roguelike_step.zip", "of an earlier run");
    identify("\"[Matrícula]\"");
    EXPECT_PRED2(contains, last_line(submit(step)), "Next: fill in relatorio/identificacao.typ");
    EXPECT_EQ(ready_files(), step_without_report);
    EXPECT_PRED2(contains, cover_in("RASCUNHO-roguelike_step.zip"), "[Matrícula]");

    identify("\"4712");
    EXPECT_PRED2(contains, submit_in_vain(step), "identificacao.typ");
    EXPECT_EQ(inside("LC_ALL=C ls dist/*.zip"), "dist/relatorio.zip\n");
    EXPECT_EQ(ready_files(), step_without_report);
}

}  // namespace
