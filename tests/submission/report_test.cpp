// A file that holds a report has the name to be sent only if that report has its authors, and shows what
// today's programs do.
#include <gtest/gtest.h>

#include <string>
#include <utility>

#include "tests/submission/submission.hpp"

namespace {

using handin::Submission;
using support::contains;

TEST_F(Submission, ACaveThatContradictsItsReportIsADraft) {
    edit("relatorio/dados/caverna-entrada.txt", "s/: 50$/: 150/");
    const std::string said = submit_in_vain("submission-dungeon_dp");
    EXPECT_EQ(ready_files(), "\n");
    EXPECT_PRED2(contains, said, "    build/dungeon_dp dungeon_dp/examples/");
    EXPECT_PRED2(contains, said, "Expected:\n    HP left: 150\n");
    EXPECT_PRED2(contains, said, "Came:\n    HP left: 50\n");
    EXPECT_PRED2(contains, last_words(said), "relatorio/dados/caverna-entrada.txt does not print");
    EXPECT_PRED2(contains, said, "undo the change.\nIf it was meant, run `make relatorio-runs`");
}

TEST_F(Submission, ARunThatBorrowsAnothersFileOrHoldsNoCommandIsADraft) {
    sandbox.write("it's a tree/relatorio/dados/a.txt", "$ build/roguelike_step 5 ....@.... >left.txt\n");
    sandbox.write("it's a tree/relatorio/dados/b.txt", "$ cat left.txt\n...\n.@.\n...\n");
    inside(R"(echo '#execucao([Um passo], "b.txt")' >>relatorio/capitulos/roguelike_step/testes.typ)");
    EXPECT_PRED2(contains, last_words(submit_in_vain(step)), "relatorio/dados/b.txt");
    EXPECT_EQ(ready_files(), "golf.cpp golf.md\n");

    sandbox.write("it's a tree/relatorio/dados/b.txt", "");
    EXPECT_PRED2(contains, last_words(submit_in_vain(step)), "relatorio/dados/b.txt não tem nenhum comando");
    EXPECT_EQ(ready_files(), step_without_report);
}

#if defined(__x86_64__) && defined(__linux__)
TEST_F(Submission, TheReportGivesTheSizesOfTodaysGolfEntries) {
    inside("printf '   ' >>roguelike_step/golf.c");
    edit("roguelike_step/golf.s", "s/^done:/done: nop/");
    edit("tests/golf/main.cpp", "s/, 80,/, 83,/; s/, 44,/, 45,/");
    EXPECT_PRED2(contains, last_line(submit(step)), "Next: run `make relatorio-runs`");
    EXPECT_EQ(ready_files(), step_without_report);

    inside("make relatorio-runs && make " + step);
    EXPECT_EQ(ready_files(), whole_step);
    const std::string report =
        inside("unzip -p dist/roguelike_step.zip relatorio.pdf | pdftotext - - | tr '\\n' ' '");
    for (const char* size : {"45 bytes", "83 bytes"}) EXPECT_PRED2(contains, report, size);
    for (const char* size : {"44 bytes", "80 bytes"}) EXPECT_FALSE(contains(report, size)) << size;
}
#endif

TEST_F(Submission, WithoutTypstOnlyThisProblemsReportPassesAndOnlyIfItIsNewerThanEachSource) {
    const std::string without_typst = step + " TYPST=absent";
    const std::string export_report = "typst compile --root . relatorio/roguelike_step.typ";
    EXPECT_PRED2(contains, last_line(submit(without_typst)), "Next: install Typst");
    EXPECT_EQ(ready_files(), step_without_report);

    inside(export_report + " && touch relatorio/capitulos/dungeon_dp/metodo.typ relatorio/dados/cave.csv");
    EXPECT_FALSE(contains(submit(without_typst), "Next"));
    EXPECT_EQ(ready_files(), whole_step);

    const std::string as_the_report = "touch -r relatorio/roguelike_step.pdf ";
    const std::string as_an_old_copy = "touch -t 202001010000 ";
    for (const auto& [date, source] : {std::pair(as_the_report, "relatorio/identificacao.typ"),
                                       {as_the_report, "relatorio/dados/golf.csv"},
                                       {as_the_report, "roguelike_step/step.cpp"},
                                       {as_an_old_copy, "roguelike_step/step.cpp"}}) {
        inside(export_report);
        inside(date + source);
        const std::string said = submit(without_typst);
        EXPECT_TRUE(said.ends_with("is not newer than " + std::string(source) + ".\n" + last_line(said)))
            << said;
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

    identify("4712");
    inside(R"(echo '  (nome: "Outro", matricula: "2"),' >>relatorio/identificacao.typ)");
    EXPECT_PRED2(contains, last_line(submit_in_vain(step)),
                 "em identificacao.typ, a linha 4 está fora de um #let");
    EXPECT_EQ(ready_files(), step_without_report);

    identify("\"4712");
    EXPECT_PRED2(contains, last_line(submit_in_vain(step)), "identificacao.typ:3:");
    EXPECT_EQ(inside("LC_ALL=C ls dist/*.zip"), "dist/relatorio.zip\n");
    EXPECT_EQ(ready_files(), step_without_report);
}

}  // namespace
